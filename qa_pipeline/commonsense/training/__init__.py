"""MPFN training."""
