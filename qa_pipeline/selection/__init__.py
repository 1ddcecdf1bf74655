"""Stage one: rank a text's sentences."""
