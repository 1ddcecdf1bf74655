"""Passage retrieval over a collection of documents."""
