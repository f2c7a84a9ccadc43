"""A range that knows its game, and so can draw itself."""

from typing import Self

from mudan import drawing
from mudan.cards import DECK
from mudan.errors import MudanError, quoted
from mudan.games import Game, make_game
from mudan.odds.calculate import hands, weights
from mudan.odds.grid import cells
from mudan.ranking import PokerRanking

_HELD = "#7cc576"


class Range(str):
    """A range's text, checked for a game. It goes wherever text does, and a notebook draws it.

    >>> from mudan import Holdem, odds
    >>> opening = odds.Range(Holdem(), "22+, ATs+, AJo+")
    >>> f"{opening.share:.1%}"
    '9.8%'
    """

    game: Game
    share: float
    """Of all hands, each counted for its weight."""

    def __new__(cls, game: Game | str, text: str) -> Self:
        game = make_game(game) if isinstance(game, str) else game
        if not isinstance(text, str):
            raise MudanError(f"unreadable_{game.ranking.family}_range", text=quoted(text))
        self = super().__new__(cls, text)
        self.game, self.share = game, float(weights(game, text).mean())
        return self

    def __getnewargs__(self) -> tuple[Game, str]:  # type: ignore[override]
        return self.game, str(self)

    def _repr_html_(self) -> str:
        ranking, heading = self.game.ranking, drawing.line(f"{self} ({self.share:.1%} of hands)")
        if isinstance(ranking, PokerRanking):
            held = {name: sum(w.values()) / len(w) for name, w in cells(ranking, self).items()}
            bars = {name: ([(share, _HELD)], f"{share:.0%}") for name, share in held.items()}
            return heading + drawing.grid(ranking.deck, bars)
        counts = dict.fromkeys(ranking.categories, 0.0)
        chosen = weights(self.game, self)
        for numbers, weight in zip(hands(self.game).tolist(), chosen, strict=True):
            if weight:
                counts[ranking.value_of(tuple(DECK[n] for n in numbers)).category] += weight
        total = sum(counts.values()) or 1
        rows = [(key.replace("_", " "), round(n), f"{n / total:.1%}") for key, n in counts.items()]
        return heading + drawing.table(("Class", "Hands", "Share"), rows)
