"""The features of a question and a sentence."""
