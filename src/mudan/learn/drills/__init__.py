"""Decisions to practise: ready-made ones, and a player's own, dealt again and played on."""
