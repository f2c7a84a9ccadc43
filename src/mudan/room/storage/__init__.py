"""A table's log, and the readers of its older versions."""
