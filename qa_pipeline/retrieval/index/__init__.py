"""The stored index: parsed documents, BM25 counts and embeddings in one memory-mapped file."""
