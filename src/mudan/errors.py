"""Errors with stable codes. The text of each is the catalogue's `error.<code>`."""

from typing import Any

from mudan.text import Phrase, word

__all__ = ["IllegalAction", "InvalidCards", "InvalidRules", "MudanError"]


class MudanError(Exception):
    """Anything that Mudan refuses. `code` names the cause, and `params` holds its details.

    >>> from mudan import Card, MudanError
    >>> try:
    ...     Card("1x")
    ... except MudanError as error:
    ...     print(error.code)
    unreadable_card
    """

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code)
        self.code = code
        self.params = params

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"error.{self.code}", self.params)

    def message(self, lang: str = "en") -> str:
        """The cause in words, in `en`, `ja` or `zh`."""
        return word(self.phrase, lang)

    def __str__(self) -> str:
        return self.message()


class InvalidCards(MudanError):
    """Cards that cannot be read, or cannot be in the game together.

    >>> from mudan import parse_cards
    >>> parse_cards("As As")
    Traceback (most recent call last):
    mudan.errors.InvalidCards: Duplicate card: As appears twice, and a deck has one of each.
    """


class InvalidRules(MudanError):
    """A game or a deal that cannot be played.

    >>> from mudan import Holdem
    >>> Holdem(small_blind=200, big_blind=100)
    Traceback (most recent call last):
    mudan.errors.InvalidRules: The small blind (200) cannot be more than the big blind (100).
    """


class IllegalAction(MudanError):
    """An action against the rules. The hand is as it was.

    >>> from mudan import Check, Holdem
    >>> Holdem().deal([10_000] * 2).act(1, Check())
    Traceback (most recent call last):
    mudan.errors.IllegalAction: Cannot check while owing 50. ...
    """


def quoted(value: object) -> str:
    """Bad input as an error shows it: short, and with no control characters."""
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
