"""InferSent sentence encoders."""
