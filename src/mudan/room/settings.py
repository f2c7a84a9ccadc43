"""How a table is set up, and the set-ups of the public and practice tables."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from mudan.errors import MudanError
from mudan.games import Game, Holdem, ShortDeck, Zhajinhua

Kind = Literal["public", "friends", "practice", "tournament"]
FormatName = Literal["ring", "match", "tournament", "practice"]
Tier = Literal["beginner", "standard", "high_roller"]
AiLevel = Literal["casual", "standard", "strong"]
HomeOption = Literal["run_it_twice", "optional_straddle", "bomb_pot", "rabbit_hunt", "winner_deals"]
"""The home-game options, by the names of their settings."""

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


class Match(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    hands: Annotated[int, Meta(ge=1, le=10_000)] = 8


class BombPot(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    every: Annotated[int, Meta(ge=2, le=100)] | None = None
    """Every so many hands. With None, only when the host calls one."""
    ante: Annotated[int, Meta(ge=1, le=100)] = 2
    """What everyone pays, in the game's stake: big blinds, or Short Deck's antes."""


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
    match: Match | None = None

    run_it_twice: bool = False
    optional_straddle: bool = False
    bomb_pot: BombPot | None = None
    rabbit_hunt: bool = False
    winner_deals: bool = False


def check_settings(settings: Settings) -> None:
    """Refuse settings whose fields are each in range but cannot be played together."""
    game = settings.game
    if not 2 <= settings.chairs <= game.most_players:
        raise MudanError("bad_chairs", most=game.most_players, field="chairs")
    if settings.tournament and settings.match:
        raise MudanError("two_formats", field="match")
    if settings.tournament and not game.has_blinds:
        raise MudanError("no_such_tournament", field="tournament")
    for name, value in msgspec.structs.asdict(game).items():
        numbers, field = value if isinstance(value, tuple) else (value,), f"game.{name}"
        if any(isinstance(number, int) and number > MAX_CHIPS for number in numbers):
            raise MudanError("setting_too_large", most=MAX_CHIPS, field=field)
        if len(numbers) > _MOST_UNITS or (name == "max_rounds" and value > _MOST_ROUNDS):
            raise MudanError("rules_too_long", rounds=_MOST_ROUNDS, units=_MOST_UNITS, field=field)
    if settings.chips < game.stake:
        raise MudanError("too_few_chips", need=game.stake, field="chips")


def least_stack(game: Game, *, covers_cap: bool) -> int:
    """The fewest chips that are dealt in. Where a stack covers the cap, nobody runs short."""
    return game.most_paid if covers_cap and game.most_paid else game.least_stack


def least_buy_in(settings: Settings) -> int:
    """What it takes to sit at a public table."""
    return max(least_stack(settings.game, covers_cap=True), settings.chips // 5)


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


def practice_settings(
    game: str, level: AiLevel | None = None, chairs: int | None = None
) -> Settings:
    beginner = public_settings(game, "beginner")
    return Settings(
        game=beginner.game,
        chairs=chairs or beginner.chairs,
        chips=beginner.chips,
        clock=None,
        ai_fill=True,
        ai_level=level or "casual",
    )
