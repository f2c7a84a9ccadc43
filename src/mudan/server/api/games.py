"""What can be set in each game, so that the client's forms hold no rules of their own."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mudan.errors import MudanError
from mudan.games.options import Option
from mudan.games.presets import GAMES, PRESETS, Preset
from mudan.games.rules import Game, GameName
from mudan.room.settings import Settings, Tournament, check_settings, public_settings
from mudan.server.web import reply


class GameForm(Struct):
    game: GameName
    most_players: int
    has_tournament: bool
    options: list[Option]
    presets: dict[str, Preset]
    settings: Settings
    """What a new friend room starts from."""


class GameForms(Struct):
    games: list[GameForm]


def _has_tournament(game: Game) -> bool:
    try:
        check_settings(Settings(game=game, tournament=Tournament()))
    except MudanError:
        return False
    return True


def _form(name: str) -> GameForm:
    usual = public_settings(name, "beginner")
    return GameForm(
        game=usual.game.name,
        most_players=usual.game.most_players,
        has_tournament=_has_tournament(usual.game),
        options=list(usual.game.options().values()),
        presets={key: preset for key, preset in PRESETS.items() if preset.game == name},
        settings=Settings(game=usual.game, chairs=usual.chairs, chips=usual.chips),
    )


async def _games(request: Request) -> Response:
    return reply(GameForms([_form(name) for name in GAMES]))


routes = [Route("/api/games", _games)]
