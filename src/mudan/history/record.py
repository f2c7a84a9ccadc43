"""A recorded hand."""

from collections.abc import Iterable
from typing import Any, Self

import msgspec

from mudan.cards import UNKNOWN, Card
from mudan.errors import MudanError, quoted
from mudan.games import Action, Call, Check, Compare, Fold, Game, Hand, Look, Muck, Raise, Show
from mudan.games import events as ev
from mudan.history.amounts import Amount, all_from_chips


class History(msgspec.Struct, frozen=True, kw_only=True):
    """One hand as the rules played it. Seats count from the button's left, as in the engine.

    `game`, `events` and `rake` count whole chips, and the two stack properties count in the
    file's units: with `places` 2, 150 chips are 1.50.
    """

    game: Game
    players: tuple[str, ...]
    events: tuple[ev.Event, ...]
    """A card that the history does not give is `Card.UNKNOWN`."""
    places: int = 0
    rake: tuple[int, ...] = ()
    """By seat, what the site kept of the winnings. Empty if nothing."""
    hero: int | None = None
    """The seat from which the hand was seen."""
    fields: dict[str, Any] = {}
    """PHH fields, such as `event` or a `_user` field, to be written as they are."""

    @classmethod
    def from_hand(cls, hand: Hand, players: Iterable[str] | None = None, **fields: Any) -> Self:
        """The history of a hand so far, with every card. `seen_by` hides some."""
        count = len(hand.stacks)
        names = unnamed(count) if players is None else tuple(players)
        if len(names) != count or not all(isinstance(name, str) for name in names):
            raise MudanError("bad_names", count=count)
        return cls(game=hand.game, players=names, events=hand.events, fields=fields)

    @property
    def starting_stacks(self) -> tuple[Amount, ...]:
        return all_from_chips(began(self).stacks, self.places)

    @property
    def finishing_stacks(self) -> tuple[Amount, ...] | None:
        """After the rake. None if the hand stops early, or unknown cards leave it open."""
        chips = final_chips(self)
        return chips and all_from_chips(chips, self.places)

    @property
    def cards(self) -> tuple[tuple[Card, ...], ...]:
        """By seat."""
        return next(event.cards for event in self.events if type(event) is ev.Dealt)

    @property
    def board(self) -> tuple[Card, ...]:
        return tuple([c for e in self.events if type(e) is ev.BoardDealt for c in e.cards])

    @property
    def actions(self) -> tuple[tuple[int, Action], ...]:
        """Each `(seat, action)` in order, with the shows that the rules made."""
        return tuple([move for event in self.events if (move := move_of(event))])

    def seen_by(self, seat: int | None) -> Self:
        """This hand with only the cards that `seat`, or a spectator, was entitled to see."""
        if seat is not None and seat not in range(len(self.players)):
            raise MudanError("no_such_seat", seat=quoted(seat), last=len(self.players) - 1)
        seen = ev.visible(self.events, seat)
        known = {e.seat: e.cards for e in seen if isinstance(e, ev.Saw | ev.Showed)}
        events: list[ev.Event] = []
        for event in self.events:
            if isinstance(event, ev.Dealt):
                hidden = (UNKNOWN,) * len(event.cards[0])
                cards = tuple([known.get(other, hidden) for other in range(len(self.players))])
                events.append(ev.Dealt(cards, event.blind))
            elif isinstance(event, ev.Burnt):
                events.append(ev.Burnt(UNKNOWN))
            elif ev.visible([event], seat):
                events.append(event)
        # The written actions hold the cards, and another program's own fields might.
        fields = {k: v for k, v in self.fields.items() if k != "actions" and k[:1] != "_"}
        return msgspec.structs.replace(self, events=tuple(events), hero=seat, fields=fields)


def unnamed(count: int) -> tuple[str, ...]:
    return tuple([f"p{number}" for number in range(1, count + 1)])


def began(history: History) -> ev.Began:
    first = history.events[0]
    assert isinstance(first, ev.Began)
    return first


def final_chips(history: History) -> tuple[int, ...] | None:
    # A winner may show after the end, so the end need not be last.
    for event in reversed(history.events):
        if type(event) is ev.Ended and event.settled:
            if not history.rake:
                return event.stacks
            return tuple([s - rake for s, rake in zip(event.stacks, history.rake, strict=True)])
    return None


def events_after_rake(history: History) -> list[ev.Event]:
    """The events with what was really paid. A winner's rake is spread over the pots won."""
    events = list(history.events)
    if not history.rake:
        return events
    owed, unpaid = list(history.rake), winnings(events, len(history.players))
    for index, event in enumerate(events):
        if type(event) is ev.Won and event.amount:
            kept = owed[event.seat] * event.amount // unpaid[event.seat]
            owed[event.seat] -= kept
            unpaid[event.seat] -= event.amount
            events[index] = msgspec.structs.replace(event, amount=event.amount - kept)
        elif type(event) is ev.Ended:
            events[index] = ev.Ended(final_chips(history) or event.stacks, event.settled)
    return events


def winnings(events: Iterable[ev.Event], count: int) -> list[int]:
    """By seat, what was won from the pots, before any rake."""
    won = [0] * count
    for event in events:
        if type(event) is ev.Won:
            won[event.seat] += event.amount
    return won


def move_of(event: ev.Event) -> tuple[int, Action] | None:
    """The action behind an event, if a player's action is."""
    match event:
        case ev.Folded(seat):
            return seat, Fold()
        case ev.Checked(seat):
            return seat, Check()
        case ev.Called(seat) | ev.Challenged(seat):
            return seat, Call()
        case ev.Raised(seat, to):
            return seat, Raise(to)
        case ev.Looked(seat):
            return seat, Look()
        case ev.Compared(seat, other):
            return seat, Compare(other)
        case ev.Showed(seat):
            return seat, Show()
        case ev.Mucked(seat):
            return seat, Muck()
    return None


def hidden_losers(history: History) -> list[int]:
    """Who lost each compare that the history's cards leave open, as `Zhajinhua.deal` takes it."""
    ranking = history.game.ranking
    values = [None if UNKNOWN in cards else ranking.value_of(cards) for cards in history.cards]
    losers = []
    for event in history.events:
        if type(event) is ev.Compared:
            rivals, loser = [values[event.other]], event.loser
        elif type(event) is ev.Challenged and event.won is not None:
            rivals = [values[seat] for seat in event.opponents]
            loser = event.opponents[0] if event.won else event.seat
        else:
            continue
        own = values[event.seat]
        is_beaten = own and any(rival and not ranking.beats(own, rival) for rival in rivals)
        if loser is not None and None in (own, *rivals) and not is_beaten:
            losers.append(loser)
    return losers
