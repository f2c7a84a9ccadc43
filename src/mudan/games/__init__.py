"""One hand of each game: actions in, events out."""

from mudan.games.actions import Action, Call, Check, Compare, Fold, Look, Muck, Raise, Show
from mudan.games.dealer import AskRuns, DealerStep, DealStreet, Judge
from mudan.games.events import Event, Post, Pot, ViewEvent, visible
from mudan.games.hand import Hand
from mudan.games.legal import Legal
from mudan.games.presets import GAMES, PRESETS, make_game
from mudan.games.rules import Game, GameName, Holdem, ShortDeck, Zhajinhua
from mudan.games.view import View

__all__ = [
    "GAMES",
    "PRESETS",
    "Action",
    "AskRuns",
    "Call",
    "Check",
    "Compare",
    "DealStreet",
    "DealerStep",
    "Event",
    "Fold",
    "Game",
    "GameName",
    "Hand",
    "Holdem",
    "Judge",
    "Legal",
    "Look",
    "Muck",
    "Post",
    "Pot",
    "Raise",
    "ShortDeck",
    "Show",
    "View",
    "ViewEvent",
    "Zhajinhua",
    "make_game",
    "visible",
]
