"""The shipped models, a directory each."""
