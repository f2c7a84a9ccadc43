"""Which node runs a table, and how sockets on other nodes reach it."""
