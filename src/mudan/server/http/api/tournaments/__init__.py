"""The routes of tournaments, online and with real cards."""
