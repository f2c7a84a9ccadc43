"""Solves one betting round for any number of players, quickly enough to do at the table."""
