"""The three games. Each is a frozen set of stakes and house rules that deals hands."""

from mudan.games.options import GameName
from mudan.games.poker.rules import Holdem, ShortDeck
from mudan.games.zhajinhua.rules import Zhajinhua

__all__ = ["Game", "GameName", "Holdem", "ShortDeck", "Zhajinhua"]

Game = Zhajinhua | Holdem | ShortDeck
