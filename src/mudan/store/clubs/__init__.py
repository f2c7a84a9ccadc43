"""Clubs. Every write first locks its club's row, so one club's changes happen one at a time."""
