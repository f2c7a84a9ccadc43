"""Works out a turn of Hold'em or Short Deck."""
