"""The HTTP API. Each module exports `routes`."""
