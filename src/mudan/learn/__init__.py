"""Teaching material, worked out by the rules engine. Private to the server."""
