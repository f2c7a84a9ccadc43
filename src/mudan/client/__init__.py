"""Seats a bot in a friend room, over the protocol. See docs/bots.md."""

from mudan.client.playing import play

__all__ = ["play"]
