"""One hand at a table: who is dealt in, its turns and clocks, and how it is told."""
