"""A tournament at Mudan's own tables. `Director` runs all of them, and does no I/O."""
