"""Resumable jobs that answer a table of questions, locally or on a Dask cluster."""
