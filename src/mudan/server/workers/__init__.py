"""Child processes for the AI players and the calculator."""
