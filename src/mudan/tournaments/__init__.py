"""Tournaments over one table or several, online or with real cards. It does no I/O."""
