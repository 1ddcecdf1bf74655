"""Sentences, words, word vectors and parses."""
