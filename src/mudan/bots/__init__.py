"""AI players. Each sees a View, as a person does, and returns an Action."""

from mudan.bots.players import LEVELS, Bot, create, fallback, warm_up

__all__ = ["LEVELS", "Bot", "create", "fallback", "warm_up"]
