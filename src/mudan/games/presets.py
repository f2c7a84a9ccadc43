"""Games by name, and named sets of house rules."""

from collections.abc import Mapping
from typing import Any

import msgspec

from mudan.errors import InvalidRules, quoted
from mudan.games.rules import Game, GameName, Holdem, ShortDeck, Zhajinhua


class Preset(msgspec.Struct, frozen=True):
    game: GameName
    rules: dict[str, Any]
    seats: int | None = None


GAMES: Mapping[str, type[Game]] = {
    "zhajinhua": Zhajinhua,
    "holdem": Holdem,
    "short-deck": ShortDeck,
}

PRESETS: Mapping[str, Preset] = {
    "casual-club": Preset(
        "holdem", {"opener": "left_of_button", "short_call": "river", "mucking": False}
    ),
    "fixed-entry": Preset("short-deck", {"fixed_entry": 3}, seats=9),
}


def make_game(name: str, /, preset: str | None = None, **rules: Any) -> Game:
    """The game called `name`, under a preset if one is named, and then under `rules`.

    >>> from mudan import make_game
    >>> make_game("short-deck", "fixed-entry", ante=5).house_rules
    {'fixed_entry': 3}
    """
    if not isinstance(name, str) or name not in GAMES:
        raise InvalidRules("unknown_game", name=quoted(name), allowed=list(GAMES))
    game = GAMES[name]
    if preset is not None:
        offered = [key for key, value in PRESETS.items() if value.game == name]
        if preset not in offered:
            allowed = [f"{key} ({value.game})" for key, value in PRESETS.items()]
            raise InvalidRules("unknown_preset", name=quoted(preset), game=name, allowed=allowed)
        rules = PRESETS[preset].rules | rules
    for rule in rules:
        if rule not in game.options():
            allowed = list(game.options())
            raise InvalidRules("unknown_rule", name=quoted(rule), game=name, allowed=allowed)
    return game(**rules)
