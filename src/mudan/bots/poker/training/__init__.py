"""Rebuilds the files that the poker players ship with."""
