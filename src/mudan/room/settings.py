"""How a table is set up, and the set-ups of the public and practice tables."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from mudan.errors import MudanError
from mudan.games import Game, Holdem, ShortDeck, Zhajinhua

Kind = Literal["public", "friends", "practice"]
Tier = Literal["beginner", "standard", "high_roller"]
AiLevel = Literal["casual", "standard", "strong"]

# Keeps a whole evening's sums exact in a browser, whose numbers are doubles.
MAX_CHIPS = 1_000_000_000
Chips = Annotated[int, Meta(ge=1, le=MAX_CHIPS)]

STAKES: dict[Tier, int] = {"beginner": 100, "standard": 500, "high_roller": 2_000}
PUBLIC_CHAIRS: dict[str, tuple[int, ...]] = {
    "zhajinhua": (5,),
    "holdem": (6, 9),
    "short-deck": (6,),
}
_PUBLIC_AI: dict[Tier, AiLevel] = {
    "beginner": "casual",
    "standard": "standard",
    "high_roller": "strong",
}
_PUBLIC_CLOCK = 15
# A hand's story and its offers must fit in a message.
_MOST_ROUNDS = 100
_MOST_UNITS = 20


class Tournament(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    level_seconds: Annotated[int, Meta(ge=1, le=7_200)] = 600


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: Game
    """The game, its stakes and its house rules. In a tournament, the first level."""
    chairs: Annotated[int, Meta(ge=2, le=10)] = 6
    chips: Chips = 10_000
    """The starting chips; at a public table, the usual and the largest buy-in."""
    clock: Annotated[int, Meta(ge=5, le=600)] | None = 30
    """Seconds for a turn."""
    time_bank: Annotated[int, Meta(ge=0, le=600)] = 0
    """Extra seconds that each player draws on when the clock runs out."""
    ai_fill: bool = False
    ai_level: AiLevel = "standard"
    tournament: Tournament | None = None


def check_settings(settings: Settings) -> None:
    """Refuse settings whose fields are each in range but cannot be played together."""
    game = settings.game
    if not 2 <= settings.chairs <= game.most_players:
        raise MudanError("bad_chairs", most=game.most_players)
    if settings.tournament and isinstance(game, Zhajinhua):
        raise MudanError("no_such_tournament")
    for value in msgspec.structs.astuple(game):
        numbers = value if isinstance(value, tuple) else (value,)
        if any(isinstance(number, int) and number > MAX_CHIPS for number in numbers):
            raise MudanError("setting_too_large", most=MAX_CHIPS)
    if isinstance(game, Zhajinhua) and (
        game.max_rounds > _MOST_ROUNDS or len(game.units) > _MOST_UNITS
    ):
        raise MudanError("rules_too_long", rounds=_MOST_ROUNDS, units=_MOST_UNITS)
    if settings.chips < game.stake:
        raise MudanError("too_few_chips", need=game.stake)


def stake(game: Game) -> int:
    """The figure that a table is known by: its big blind, or else its ante."""
    return game.stake


def least_stack(kind: Kind, game: Game) -> int:
    """The fewest chips that are dealt in."""
    if isinstance(game, Zhajinhua):
        return game.ante * (game.cap if kind == "public" else 1)
    return 1


def least_buy_in(settings: Settings) -> int:
    """What it takes to sit at a public table."""
    return max(least_stack("public", settings.game), settings.chips // 5)


def public_settings(game: str, tier: Tier, chairs: int | None = None) -> Settings:
    if game not in PUBLIC_CHAIRS:
        raise MudanError("no_such_table_game", games=list(PUBLIC_CHAIRS))
    sizes = PUBLIC_CHAIRS[game]
    if chairs is not None and chairs not in sizes:
        raise MudanError("no_such_table_size", sizes=list(sizes))
    amount = STAKES[tier]
    rules: Game
    if game == "holdem":
        rules, chips = Holdem(small_blind=amount // 2, big_blind=amount), 100 * amount
    else:
        rules = Zhajinhua(ante=amount) if game == "zhajinhua" else ShortDeck(ante=amount)
        chips = 200 * amount
    return Settings(
        game=rules,
        chairs=chairs or sizes[0],
        chips=chips,
        clock=_PUBLIC_CLOCK,
        ai_fill=True,
        ai_level=_PUBLIC_AI[tier],
    )


def practice_settings(game: str) -> Settings:
    beginner = public_settings(game, "beginner")
    return Settings(
        game=beginner.game,
        chairs=beginner.chairs,
        chips=beginner.chips,
        clock=None,
        ai_fill=True,
        ai_level="casual",
    )
