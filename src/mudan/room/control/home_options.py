"""Which home-game options go with which game, format and kind of table."""

from typing import get_args

from mudan.errors import MudanError
from mudan.games import Game, Holdem
from mudan.room.formats import format_for
from mudan.room.kinds import Policy
from mudan.room.settings import HomeOption, Settings
from mudan.text import Phrase


def options_for(game: Game) -> tuple[HomeOption, ...]:
    """Those that this game can be played with, in a format that allows them."""
    fits: dict[HomeOption, bool] = {
        "run_it_twice": game.has_board,
        "optional_straddle": "straddle" in game.options(),
        "bomb_pot": game.has_board,
        "rabbit_hunt": game.has_board,
        "winner_deals": not game.has_blinds,
    }
    return tuple(option for option, does in fits.items() if does)


def options_on(settings: Settings) -> tuple[HomeOption, ...]:
    return tuple([option for option in get_args(HomeOption) if getattr(settings, option)])


def require(option: HomeOption, on: tuple[HomeOption, ...]) -> None:
    if option not in on:
        raise MudanError("option_is_off", name=Phrase(f"friends.{option}"))


def check_options(settings: Settings, policy: Policy) -> None:
    for option in options_on(settings):
        name = Phrase(f"friends.{option}")
        if not (policy.is_hosted or policy.is_directed):
            raise MudanError("option_for_friends", name=name, field=option)
        if option not in options_for(settings.game):
            raise MudanError("option_not_for_game", name=name, field=option)
        if option not in format_for(settings, policy.format).home_options:
            raise MudanError("option_not_for_format", name=name, field=option)
    game = settings.game
    if settings.optional_straddle and isinstance(game, Holdem) and game.straddle:
        raise MudanError("straddle_is_fixed", field="optional_straddle")
