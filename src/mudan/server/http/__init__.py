"""The routes: the API, a table's socket and the built client."""
