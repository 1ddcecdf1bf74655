"""Read and write question files in every supported format and layout."""
