"""The `qa-pipeline` command: one thin module a subcommand."""
