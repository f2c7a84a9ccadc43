"""What can be set in each game, so that the client's forms hold no rules of their own."""

from functools import cache
from typing import Any

from aiohttp.web import Request, Response, get
from msgspec import Struct
from msgspec.structs import replace

from mudan.errors import MudanError
from mudan.games.options import Option
from mudan.games.presets import GAMES, PRESETS, Preset
from mudan.games.rules import Game, GameName
from mudan.room.control.home_options import options_for
from mudan.room.formats.match import MatchFormat
from mudan.room.formats.tournament import TournamentFormat
from mudan.room.settings import (
    BombPot,
    HomeOption,
    Match,
    Settings,
    Tournament,
    check_settings,
    public_settings,
)
from mudan.server.http.web import reply


class RoomPreset(Struct, frozen=True):
    """A named way to set up a friend room: house rules of its game, and others of its settings."""

    rules: dict[str, Any] = {}
    settings: dict[str, Any] = {}


_HOME_GAME = {"run_it_twice": True, "rabbit_hunt": True, "bomb_pot": BombPot(every=10)}
_ROOM_PRESETS = {
    "zhajinhua": {
        "family": RoomPreset(
            {"trips_bonus": 10, "straight_flush_bonus": 5},
            {"match": Match(hands=8), "winner_deals": True, "chairs": 8},
        ),
        "big-hands": RoomPreset({"lowest_rank": 9, "blind_rounds": 1}),
    },
    "holdem": {"home-game": RoomPreset(settings=_HOME_GAME | {"optional_straddle": True})},
    "short-deck": {"home-game": RoomPreset(settings=_HOME_GAME)},
}


class GameForm(Struct):
    game: GameName
    most_players: int
    has_tournament: bool
    options: list[Option]
    presets: dict[str, Preset]
    settings: Settings
    """What a new friend room starts from."""
    home_options: tuple[HomeOption, ...]
    """Those that go with this game."""
    tournament_options: tuple[HomeOption, ...]
    """Those of them that a tournament allows."""
    match_options: tuple[HomeOption, ...]
    room_presets: dict[str, RoomPreset]
    seat_limits: dict[str, dict[str, int]]
    """By rule and choice, the most players, where that is fewer than `most_players`."""


class GameForms(Struct):
    games: list[GameForm]


def _has_tournament(game: Game) -> bool:
    try:
        check_settings(Settings(game=game, tournament=Tournament()))
    except MudanError:
        return False
    return True


def _seat_limits(game: Game) -> dict[str, dict[str, int]]:
    limits: dict[str, dict[str, int]] = {}
    for name, option in game.options().items():
        for choice in option.choices:
            if (most := replace(game, **{name: choice}).most_players) < game.most_players:
                limits.setdefault(name, {})[str(choice)] = most
    return limits


@cache
def _form(name: str) -> GameForm:
    usual = public_settings(name, "beginner")
    presets = {key: preset for key, preset in PRESETS.items() if preset.game == name}
    room_presets = {
        key: RoomPreset(preset.rules, {"chairs": preset.seats} if preset.seats else {})
        for key, preset in presets.items()
    }
    options = options_for(usual.game)
    return GameForm(
        game=usual.game.name,
        most_players=usual.game.most_players,
        has_tournament=_has_tournament(usual.game),
        options=list(usual.game.options().values()),
        presets=presets,
        settings=Settings(game=usual.game, chairs=usual.chairs, chips=usual.chips),
        home_options=options,
        tournament_options=tuple(o for o in options if o in TournamentFormat.home_options),
        match_options=tuple(o for o in options if o in MatchFormat.home_options),
        room_presets={"standard": RoomPreset()} | _ROOM_PRESETS[name] | room_presets,
        seat_limits=_seat_limits(usual.game),
    )


async def _games(request: Request) -> Response:
    return reply(GameForms([_form(name) for name in GAMES]))


routes = [get("/api/games", _games)]
