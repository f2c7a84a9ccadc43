"""Turns a hand's events into what its viewers are sent, with the time allowed for showing each."""

from collections.abc import Iterable, Mapping, Sequence

from mudan.cards import UNKNOWN, Card
from mudan.games import Event, Game, ViewEvent, visible
from mudan.games import events as e
from mudan.room.messages import (
    Chances,
    DealtIn,
    HandEvent,
    Holding,
    Name,
    NewHand,
    Played,
    Player,
    Room,
    Setup,
    Snapshot,
)
from mudan.room.settings import Settings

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
}
_SUSPENSE_MS = 1_400


class Story:
    """One hand's telling so far."""

    def __init__(self, opening: NewHand) -> None:
        self.told: list[Told] = [(opening, None)]
        self.board: tuple[Card, ...] = ()
        self.shown: dict[int, tuple[Card, ...]] = {}
        self.chances: Mapping[int, tuple[float | None, ...]] = {}
        self._game = opening.game
        self._held: dict[int, tuple[Card, ...]] = {}
        self._ended = False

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
            if equity := self.chances.get(len(self.board)):
                self.told.append((Chances(len(self.board), equity), None))
        ms = round(ms * pace)
        self.told.append((Played(event, ms, timed_out), to))
        if type(event) is e.Folded:
            self._held.pop(event.seat, None)
        elif type(event) is e.Saw and event.seat == to:
            self._held[to] = event.cards
            self.told.append((holding(self._game, to, event.cards, self.board), to))
        elif type(event) is e.Showed:
            self._held[event.seat] = self.shown[event.seat] = event.cards
        elif type(event) is e.BoardDealt:
            self.board += event.cards
            for seat, cards in self._held.items():
                named = holding(self._game, seat, cards, self.board)
                self.told.append((named, None if seat in self.shown else seat))
        elif type(event) is e.Ended:
            self._ended = True
        return ms


def holding(game: Game, seat: int, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Holding:
    if UNKNOWN in cards + board:
        return Holding(seat, cards, None, None)
    value = game.ranking.value_of(cards + board)
    return Holding(seat, cards, value, value.phrase)


def retell(
    game: Game,
    seats: Sequence[DealtIn | Name],
    events: Iterable[ViewEvent],
    seat: int | None = None,
    chairs: int | None = None,
    number: int = 1,
) -> Snapshot:
    """A hand as a table would have sent it to `seat`, from the events that this seat saw."""
    dealt = tuple(
        who if isinstance(who, DealtIn) else DealtIn(place, f"p{place + 1}", who)
        for place, who in enumerate(seats)
    )
    story = Story(NewHand(number, game, dealt))
    stacks = (0,) * len(dealt)
    for event in events:
        story.add(event, seat if isinstance(event, e.Saw) else None, pace=1)
        if isinstance(event, e.Began):
            stacks = event.stacks
    players = tuple(
        Player(who.player, who.name, who.ai, who.chair, stack, stack)
        for who, stack in zip(dealt, stacks, strict=True)
    )
    settings = Settings(game=game, chairs=chairs or len(dealt), clock=None)
    return Snapshot(
        seq=0,
        you=None if seat is None else dealt[seat].player,
        setup=Setup("practice", None, settings, game.ranking.categories),
        room=Room("playing", players),
        hand=story.seen_by(seat),
    )
