"""The `mudan` command: one thin module for each subcommand."""
