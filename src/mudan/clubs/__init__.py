"""A club's rules, with no I/O: who may do what, places, points and standings."""
