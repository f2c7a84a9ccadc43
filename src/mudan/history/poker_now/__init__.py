"""Poker Now's logs: a CSV file with a row for everything that happened, the newest first."""
