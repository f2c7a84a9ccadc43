"""Reads the sizes of bets and raises that a user gives."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from numbers import Real
from typing import Any, TypeAlias

from mudan.errors import MudanError, quoted
from mudan.solver.betting import ALL_IN

STREETS = ("flop", "turn", "river")

_Shares: TypeAlias = float | str | Iterable[float | str]
GivenSizes: TypeAlias = _Shares | Mapping[str, _Shares] | Iterable[_Shares]
"""Shares of the pot for every street, or for each by its name, or for each in turn."""

ALL_IN_WORD = re.compile(r"all[ _-]?in", re.IGNORECASE)


def read_flags(flags: list[str] | None, usual: tuple[float, ...]) -> dict[str, Any]:
    """Sizes as they are typed: `0.5,75%` for every street, and `river=1` for one."""
    given: dict[str, list[str]] = defaultdict(list)
    for flag in flags or ():
        text = unicodedata.normalize("NFKC", flag).lower()
        everywhere, *named = re.split(r"([a-z]+)\s*[=:]", text)
        if everywhere.strip() or not named:
            given[""].append(everywhere)
        for street, sizes in zip(named[::2], named[1::2], strict=True):
            given[street].append(sizes)
    joined = {street: ",".join(parts) for street, parts in given.items()}
    return dict.fromkeys(STREETS, joined.pop("", usual)) | joined


def by_street(name: str, given: Any, streets: tuple[str, ...]) -> list[tuple[float, ...]]:
    """The shares for each of `streets`, which are the last of `STREETS`."""
    if isinstance(given, Mapping):
        for street in given:
            if street not in STREETS:
                raise MudanError("unknown_street", name=name, street=quoted(street))
        shares = {street: _shares(name, some) for street, some in given.items()}
    elif _is_list(given) and any(map(_is_list, given := list(given))):
        if len(given) not in (len(streets), len(STREETS)):
            raise MudanError("street_count", name=name, count=len(given), streets=len(streets))
        shares = dict(zip(STREETS[-len(given) :], (_shares(name, g) for g in given), strict=True))
    else:
        shares = dict.fromkeys(streets, _shares(name, given))
    for street in streets:
        if street not in shares:
            raise MudanError("street_without_sizes", name=name, street=street)
    return [shares[street] for street in streets]


def _is_list(given: object) -> bool:
    return isinstance(given, Iterable) and not isinstance(given, str | bytes)


def _shares(name: str, given: Any) -> tuple[float, ...]:
    if isinstance(given, str):
        text = ALL_IN_WORD.sub("all-in", unicodedata.normalize("NFKC", given))
        given = re.findall(r"[^\s,、;]+", text)
    return tuple(_share(name, size) for size in (given if _is_list(given) else [given]))


def _share(name: str, size: object) -> float:
    share = math.nan
    if isinstance(size, str):
        if ALL_IN_WORD.fullmatch(size.strip()):
            return ALL_IN
        if match := re.fullmatch(r"(\d+\.?\d*|\.\d+)(%?)", size.strip()):
            share = float(match[1]) / (100 if match[2] else 1)
    elif isinstance(size, Real) and not isinstance(size, bool):
        with suppress(OverflowError):
            share = float(size)
    if not 0 < share < math.inf:
        raise MudanError("bad_size", name=name, size=quoted(size))
    return share
