"""Runs over a data set."""
