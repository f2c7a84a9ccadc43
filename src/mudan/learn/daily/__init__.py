"""Today's deals: the same ten hands for everyone, scored against the strong AI player."""
