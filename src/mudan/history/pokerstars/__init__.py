"""PokerStars' layout of text, which GGPoker, other rooms and converters write too."""
