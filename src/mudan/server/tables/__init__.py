"""Running tables: one task for each, which commits a step and then tells its viewers."""
