"""The routes of clubs. `routes` lists them, each with the least role that it needs."""
