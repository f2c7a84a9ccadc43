"""Finished hands: saving, finding, sharing and importing them, and their analyses."""
