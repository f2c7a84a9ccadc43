"""The players of Hold'em and Short Deck."""
