"""The named feature sets."""
