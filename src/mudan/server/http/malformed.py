"""Refusals of bodies, queries and messages that do not fit their types, in the client's words."""

import re

import msgspec

from mudan.errors import MudanError
from mudan.text import Phrase, word

# msgspec reports a fault only as English text. Any that is not known here is just "invalid".
_PROBLEMS = {
    "missing": r"Object missing required field `(?P<name>.*)`",
    "unknown": r"Object contains unknown field `(?P<name>.*)`",
    "too_short": r"Expected `\w+` of length >= (?P<limit>\d+)",
    "too_long": r"Expected `\w+` of length <= (?P<limit>\d+)",
    "too_small": r"Expected `\w+` >= (?P<limit>-?\d+)",
    "too_large": r"Expected `\w+` <= (?P<limit>-?\d+)",
    "wrong_type": r"Expected `[^`]+`, got `\w+`",
}
_LONGEST_FIELD = 80


def malformed(
    code: str, problem: str, field: str | None = None, limit: int | None = None
) -> MudanError:
    """`why` is for the client to word, and `cause` is the same in English."""
    subject = field or Phrase("malformed.whole")
    why = Phrase(f"malformed.{problem}", {"field": subject, "limit": limit})
    return MudanError(code, field=field, problem=problem, limit=limit, why=why, cause=word(why))


def undecodable(code: str, error: Exception) -> MudanError:
    """A type may refuse its own values, as a game does impossible rules, in words of its own."""
    if isinstance(error.__cause__, MudanError):
        return error.__cause__
    if isinstance(error, OverflowError):
        return malformed(code, "huge_number")
    if not isinstance(error, msgspec.ValidationError):
        return malformed(code, "not_json")
    text, *place = re.split(r" - at `\$\.?([^`]*)`\Z", str(error))
    for problem, pattern in _PROBLEMS.items():
        if found := re.fullmatch(pattern, text, re.DOTALL):
            name, limit = map(found.groupdict().get, ("name", "limit"))
            return malformed(code, problem, _field(*place, name), int(limit) if limit else None)
    return malformed(code, "invalid", _field(*place))


def _field(*parts: str | None) -> str | None:
    return ".".join(filter(None, parts))[:_LONGEST_FIELD] or None
