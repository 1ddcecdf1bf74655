"""Documents as blocks, and their rendering for the models."""
