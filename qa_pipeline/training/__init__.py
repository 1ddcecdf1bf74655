"""Training of every shipped model."""
