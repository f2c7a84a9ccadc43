"""Connections: sending without waiting, and dropping clients that stall."""
