"""Zhajinhua, Texas Hold'em and Short Deck, exactly by the rules.

`mudan.odds`, `mudan.solver`, `mudan.bots` and `mudan.history` load only when they are imported.
"""

from mudan.cards import Card, parse_cards
from mudan.errors import IllegalAction, InvalidCards, InvalidRules, MudanError
from mudan.games import (
    Action,
    Call,
    Check,
    Compare,
    Fold,
    Game,
    Hand,
    Holdem,
    Legal,
    Look,
    Muck,
    Post,
    Raise,
    ShortDeck,
    Show,
    View,
    Zhajinhua,
    make_game,
)
from mudan.ranking import HandValue

__all__ = [
    "Action",
    "Call",
    "Card",
    "Check",
    "Compare",
    "Fold",
    "Game",
    "Hand",
    "HandValue",
    "Holdem",
    "IllegalAction",
    "InvalidCards",
    "InvalidRules",
    "Legal",
    "Look",
    "Muck",
    "MudanError",
    "Post",
    "Raise",
    "ShortDeck",
    "Show",
    "View",
    "Zhajinhua",
    "make_game",
    "parse_cards",
]
