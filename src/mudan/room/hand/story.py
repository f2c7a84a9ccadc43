"""Turns a hand's events into what its viewers are sent, with the time allowed for showing each."""

from collections.abc import Iterable, Mapping

from mudan.cards import UNKNOWN, Card
from mudan.games import Event, Game, ViewEvent, visible
from mudan.games import events as e
from mudan.games.streets import STREETS
from mudan.room.hand.explaining import explain_compares, explain_showdown
from mudan.room.protocol.messages import Chances, HandEvent, Holding, NewHand, Played

Told = tuple[HandEvent, int | None]
"""An event, and the one seat that gets it; None for everyone."""

# Only public events take time, or a pause would tell of a secret. Look takes none: it may come in
# another player's turn, and resets no clock.
_SHOWING_MS: Mapping[type, int] = {
    e.DealtFaceDown: 1_000,
    e.Folded: 300,
    e.Checked: 300,
    e.Called: 300,
    e.Raised: 300,
    e.Compared: 2_000,
    e.Challenged: 2_000,
    e.Returned: 300,
    e.Collected: 400,
    e.BurntFaceDown: 200,
    e.BoardDealt: 600,
    e.ShowdownBegan: 300,
    e.Showed: 500,
    e.Mucked: 300,
    e.Won: 1_200,
    e.BonusPaid: 500,
}
_SUSPENSE_MS = 1_400
CARDS_BEFORE = {now.street: sum(s.cards for s in STREETS[:n]) for n, now in enumerate(STREETS)}
_BOARD_SIZE = sum(street.cards for street in STREETS)


class Story:
    """One hand's telling so far."""

    def __init__(self, opening: NewHand, chances: Mapping[int, tuple[float | None, ...]]) -> None:
        self.told: list[Told] = [(opening, None)]
        self.board: tuple[Card, ...] = ()
        self.shown: dict[int, tuple[Card, ...]] = {}
        self.has_compare = False
        self._chances = chances
        self._game = opening.game
        self._held: dict[int, tuple[Card, ...]] = {}
        self._ended = False
        self._dealt = self._shared = 0  # the board cards of all runs, and those out at the showdown

    def seen_by(self, seat: int | None) -> tuple[HandEvent, ...]:
        return tuple([event for event, to in self.told if to is None or to == seat])

    def tell(self, event: Event, people: Iterable[int], pace: float, timed_out: bool) -> int:
        """Adds an event for spectators and for these seats. Returns its time in milliseconds."""
        public, ms = visible((event,), None), 0
        for seen in public:
            ms += self.add(seen, None, pace, timed_out)
        if type(event) not in e.PUBLIC:
            for seat in people:
                for seen in visible((event,), seat):
                    if seen not in public:
                        self.add(seen, seat, 0)
        return ms

    def add(self, event: ViewEvent, to: int | None, pace: float, timed_out: bool = False) -> int:
        ms = 0 if self._ended else _SHOWING_MS.get(type(event), 0)
        if type(event) is e.BurntFaceDown and self.shown:
            ms = _SUSPENSE_MS
            if equity := self._chances.get(self._dealt):
                run, own = divmod(self._dealt - self._shared, _BOARD_SIZE - self._shared)
                self.told.append((Chances(self._shared + own, equity, run), None))
        ms = round(ms * pace)
        self.told.append((Played(event, ms, timed_out), to))
        if type(event) is e.Folded:
            self._held.pop(event.seat, None)
        elif type(event) is e.Saw and event.seat == to:
            self._held[to] = event.cards
            self.told.append((holding(self._game, to, event.cards, self.board), to))
        elif type(event) is e.Showed:
            self._held[event.seat] = self.shown[event.seat] = event.cards
        elif type(event) is e.ShowdownBegan:
            self._shared = len(self.board)
        elif type(event) is e.BoardDealt:
            self._dealt += len(event.cards)
            # A later run takes the place of the cards from its first street on.
            self.board = self.board[: CARDS_BEFORE[event.street]] + event.cards
            for seat, cards in self._held.items():
                named = holding(self._game, seat, cards, self.board)
                self.told.append((named, None if seat in self.shown else seat))
        elif type(event) is e.Compared or type(event) is e.Challenged:
            self.has_compare = True
        elif type(event) is e.Ended:
            self._ended = True
            if self.has_compare or len(self.shown) > 1:
                self._explain()
        return ms

    def _explain(self) -> None:
        """A compare is explained to each who has seen both hands, and a showdown to everyone."""
        events: list[ViewEvent] = []
        seen: dict[int, dict[int, tuple[Card, ...]]] = {}
        for told, to in self.told:
            if type(told) is Played and to is None:
                events.append(told.event)
            elif type(told) is Played and type(told.event) is e.Saw and to is not None:
                seen.setdefault(to, dict(self.shown))[told.event.seat] = told.event.cards
        public = explain_compares(self._game, events, self.shown)
        for to, known in seen.items() if self.has_compare else ():
            own = explain_compares(self._game, events, known)
            self.told += [(each, to) for each in own if each not in public]
        public += explain_showdown(self._game, events, self.shown)
        self.told += [(each, None) for each in public]


def holding(game: Game, seat: int, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Holding:
    if UNKNOWN in cards + board:
        return Holding(seat, cards, None, None)
    value = game.ranking.value_of(cards + board)
    return Holding(seat, cards, value, value.phrase)
