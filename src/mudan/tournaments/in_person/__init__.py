"""A tournament played with real cards: its clock, its seats and its knock-outs. It does no I/O."""
