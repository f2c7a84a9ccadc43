"""Zhajinhua: its house rules, and one hand of it."""
