"""Hold'em and Short Deck: one kind of hand, with different data."""
