"""Runs online tournaments: one task for each, with all of its tables."""
