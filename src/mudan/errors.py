"""Errors with stable codes. The text of each is the catalogue's `error.<code>`."""

from typing import Any

from mudan.text import Phrase, word

__all__ = ["IllegalAction", "InvalidCards", "InvalidRules", "MudanError"]


class MudanError(Exception):
    """Anything that Mudan refuses. `code` names the cause, and `params` holds its details."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"error.{self.code}", self.params)

    def message(self, lang: str = "en") -> str:
        return word(self.phrase, lang)

    def __str__(self) -> str:
        return self.message()


class InvalidCards(MudanError):
    """Cards that cannot be read, or cannot be in the game together."""


class InvalidRules(MudanError):
    """A game or a deal that cannot be played."""


class IllegalAction(MudanError):
    """An action against the rules. The hand is as it was."""


def quoted(value: object) -> str:
    """Bad input as an error shows it: short, and with no control characters."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
