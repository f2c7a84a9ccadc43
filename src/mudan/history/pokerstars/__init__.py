"""The text that the PokerStars client writes, and that trackers read."""
