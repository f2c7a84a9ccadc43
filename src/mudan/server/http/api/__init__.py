"""The HTTP API. Each module exports `routes`, which `http/routes.py` lists."""
