"""The strong player: solved charts before the flop, and a solve at the table after it."""
