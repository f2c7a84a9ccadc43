"""CFR and best responses for any two-player game that `game.Game` can describe."""
