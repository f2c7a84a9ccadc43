"""A recorded hand."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import wraps
from typing import Any, Literal, NamedTuple, Self, TypeVar, cast

import msgspec

from mudan import drawing
from mudan.cards import UNKNOWN, Card
from mudan.errors import MudanError, quoted
from mudan.games import Action, Call, Check, Compare, Fold, Game, Hand, Look, Muck, Raise, Show
from mudan.games import events as ev
from mudan.games.positions import position_names
from mudan.history.amounts import Amount, all_from_chips, from_chips

UNKNOWN_STACK = Decimal("inf")

AdjustmentKind = Literal["cash_out", "bonus", "bounty"]
_Method = TypeVar("_Method", bound=Callable[..., Any])


class Adjustment(NamedTuple):
    """Chips that a seat gained, or if negative lost, outside the pot."""

    seat: int
    kind: AdjustmentKind
    chips: int


def _with_a_field_called_hand(method: _Method) -> _Method:
    """Lets `hand=` be PHH's hand number where the parameter of that name is given by position."""

    @wraps(method)
    def call(cls: type, /, *args: Any, **fields: Any) -> Any:
        number = {"hand": fields.pop("hand")} if args and "hand" in fields else {}
        history = method(cls, *args, **fields)
        history.fields.update(number)
        return history

    return cast(_Method, call)


class History(msgspec.Struct, frozen=True, kw_only=True):
    """One hand as the rules played it. Seats count from the button's left, as in the engine.

    Its fields count whole chips, and the two stack properties and `nets` count in the file's
    units: with `places` 2, 150 chips are 1.50.

    >>> from mudan import Fold, Holdem, history
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Fold())
    >>> played = history.History.from_hand(hand, ["Ann", "Bob"])
    >>> played.nets, played.seen_by(0).cards[1]
    ((50, -50), (Card('??'), Card('??')))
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
    adjustments: tuple[Adjustment, ...] = ()
    behind: tuple[int | None, ...] = ()
    """By seat, chips that a cap kept out of play, or None for an unknown stack. Often empty."""

    @classmethod
    @_with_a_field_called_hand
    def from_hand(cls, hand: Hand, players: Iterable[str] | None = None, **fields: Any) -> Self:
        """The history of a hand so far, with every card. `seen_by` hides some."""
        count = len(hand.stacks)
        names = unnamed(count) if players is None else tuple(players)
        if len(names) != count or not all(isinstance(name, str) for name in names):
            raise MudanError("bad_names", count=count)
        return cls(game=hand.game, players=names, events=hand.events, fields=fields)

    @property
    def starting_stacks(self) -> tuple[Amount, ...]:
        """By seat, before the forced bets. An unknown stack is infinite."""
        return self._with_behind(began(self).stacks)

    @property
    def finishing_stacks(self) -> tuple[Amount, ...] | None:
        """After the rake. None if the hand stops early, or unknown cards leave it open."""
        chips = final_chips(self)
        return chips and self._with_behind(chips)

    @property
    def nets(self) -> tuple[Amount, ...] | None:
        """By seat, what was won or lost, even where a stack is unknown. None without a result."""
        chips = final_chips(self)
        nets = chips and tuple([a - b for a, b in zip(chips, began(self).stacks, strict=True)])
        return nets and all_from_chips(nets, self.places)

    @property
    def cards(self) -> tuple[tuple[Card, ...], ...]:
        """By seat."""
        return next(event.cards for event in self.events if type(event) is ev.Dealt)

    @property
    def board(self) -> tuple[Card, ...]:
        """The first, where the hand was run more than once."""
        return self.boards[0]

    @property
    def boards(self) -> tuple[tuple[Card, ...], ...]:
        """The whole board of each run."""
        return boards_of(self.events)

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

    def _repr_html_(self) -> str:
        from mudan.history.story import story  # which imports this module

        results = self.nets or ("",) * len(self.players)
        names = position_names(self.game, len(self.players), began(self).posts)
        held = map(drawing.cards, self.cards)
        stacks = ["?" if stack == UNKNOWN_STACK else stack for stack in self.starting_stacks]
        seats = zip(self.players, names, held, stacks, results, strict=True)
        return (
            "".join(drawing.line(drawing.cards(board)) for board in self.boards if board)
            + drawing.table(("Player", "Position", "Cards", "Stack", "Result"), seats)
            + drawing.folded("What happened", story(self))
        )

    def _with_behind(self, stacks: tuple[int, ...]) -> tuple[Amount, ...]:
        if not self.behind:
            return all_from_chips(stacks, self.places)
        return tuple(
            UNKNOWN_STACK if behind is None else from_chips(stack + behind, self.places)
            for stack, behind in zip(stacks, self.behind, strict=True)
        )


def is_named(player: str, name: str) -> bool:
    """Whether someone who typed `name` could mean this player."""
    one, other = (unicodedata.normalize("NFKC", text).casefold().split() for text in (player, name))
    return one == other


def with_hero(history: History, name: str) -> History:
    """The hand as that player's. It is left as it is if they were not in it."""
    seats = [seat for seat, player in enumerate(history.players) if player == name]
    seats = seats or [seat for seat, player in enumerate(history.players) if is_named(player, name)]
    return msgspec.structs.replace(history, hero=seats[0]) if len(seats) == 1 else history


def unnamed(count: int) -> tuple[str, ...]:
    return tuple([f"p{number}" for number in range(1, count + 1)])


def began(history: History) -> ev.Began:
    first = history.events[0]
    assert isinstance(first, ev.Began)
    return first


def final_chips(history: History) -> tuple[int, ...] | None:
    """The stacks in play at the end, after the rake and the adjustments."""
    # A winner may show after the end, so the end need not be last.
    for event in reversed(history.events):
        if type(event) is ev.Ended and event.settled:
            if not history.rake and not history.adjustments:
                return event.stacks
            stacks = list(event.stacks)
            for seat, rake in enumerate(history.rake):
                stacks[seat] -= rake
            for seat, _, chips in history.adjustments:
                stacks[seat] += chips
            return tuple(stacks)
    return None


def check_adjustments(history: History) -> None:
    if min(history.finishing_stacks or [0]) < 0:
        raise MudanError("pays_too_much")


def events_after_rake(history: History) -> list[ev.Event]:
    """The events with what was really paid. A winner's rake is spread over the pots won."""
    events = list(history.events)
    if not history.rake and not history.adjustments:
        return events
    unpaid = winnings(events, len(history.players))
    owed = list(history.rake or [0] * len(unpaid))
    for index, event in enumerate(events):
        if type(event) is ev.Won and event.amount:
            kept = owed[event.seat] * event.amount // unpaid[event.seat]
            owed[event.seat] -= kept
            unpaid[event.seat] -= event.amount
            events[index] = msgspec.structs.replace(event, amount=event.amount - kept)
        elif type(event) is ev.Ended:
            events[index] = ev.Ended(final_chips(history) or event.stacks, event.settled)
    return events


def events_for_watching(history: History) -> list[ev.Event]:
    """`events_after_rake` with whole stacks, and with each run paid before the next is dealt."""
    events: list[ev.Event] = []
    later: dict[int, list[ev.Event]] = {}
    for event in events_after_rake(history):
        if type(event) is ev.BoardDealt and event.run:
            later.setdefault(event.run, []).extend([events.pop(), event])  # with its burnt card
            continue
        if type(event) is ev.Won:
            events += later.pop(event.run, ())
        elif isinstance(event, ev.Began | ev.Ended):
            events += [dealt for run in later.values() for dealt in run]
            behind = history.behind or (0,) * len(event.stacks)
            stacks = [a + (b or 0) for a, b in zip(event.stacks, behind, strict=True)]
            event = msgspec.structs.replace(event, stacks=tuple(stacks))
        events.append(event)
    return events


def winnings(events: Iterable[ev.Event], count: int) -> list[int]:
    """By seat, what was won from the pots, before any rake."""
    won = [0] * count
    for event in events:
        if type(event) is ev.Won:
            won[event.seat] += event.amount
    return won


def refunds(events: Iterable[ev.Event], count: int) -> list[int]:
    """By seat, the uncalled bets that went back."""
    returned = [0] * count
    for event in events:
        if type(event) is ev.Returned:
            returned[event.seat] += event.amount
    return returned


def boards_of(events: Iterable[ev.Event]) -> tuple[tuple[Card, ...], ...]:
    runs: dict[int, tuple[Card, ...]] = {}
    for event in events:
        if type(event) is ev.BoardDealt:
            runs[event.run] = runs.get(event.run, ()) + event.cards
    first, *later = runs.values() or [()]
    return (first, *[first[: 5 - len(cards)] + cards for cards in later])


def shared_board(history: History) -> tuple[Card, ...]:
    """The cards that were out before the runs parted. All of them, if there was one run."""
    own = [c for e in history.events if type(e) is ev.BoardDealt and e.run == 1 for c in e.cards]
    return history.board[: 5 - len(own)]


def was_judged(history: History) -> bool:
    """Whether a showdown has a result although cards that decide it are unknown."""
    shown = [event.cards + history.board for event in history.events if type(event) is ev.Showed]
    is_open = history.game.has_board and any(UNKNOWN in cards for cards in shown)
    return is_open and final_chips(history) is not None


def odd_chips(events: Sequence[ev.Event], count: int) -> list[int]:
    """By seat, how far a site's own way with the odd chips of shared pots can move a share."""
    awards = [event for event in events if type(event) is ev.Won]
    sharers = Counter(award.pot for award in awards)
    slack = [0] * count
    for award in awards:
        slack[award.seat] += sharers[award.pot] - 1
    return slack


def counted_moves(events: Sequence[ev.Event | ev.ViewEvent]) -> list[tuple[int, int, Action]]:
    """Each move's place among the events, its seat and its action. A decision's number is its
    place in this list, which leaves out shows and mucks."""
    return [
        (at, *move)
        for at, event in enumerate(events)
        if (move := move_of(event)) and not isinstance(move[1], Show | Muck)
    ]


def move_of(event: ev.Event | ev.ViewEvent) -> tuple[int, Action] | None:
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
