"""Carries out commands and deadlines by calling on the parts of a table."""
