"""Small samples written for this project."""
