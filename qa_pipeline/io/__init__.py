"""Question files, tables, document files and downloads."""
