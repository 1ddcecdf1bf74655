"""Stage two: find the answer span."""
