"""What every game's hand has in common: chips, turns, the validator and views."""

from abc import ABC, abstractmethod
from operator import sub
from typing import TYPE_CHECKING, Any, Self

from mudan.cards import UNKNOWN, Card
from mudan.errors import IllegalAction, quoted
from mudan.games.actions import Action, Check, Compare, Fold, Look, Muck, Show
from mudan.games.events import Began, Ended, Event, Post, Saw, Showed, Won, visible
from mudan.games.legal import NOTHING, Legal, is_whole, seats
from mudan.games.view import View
from mudan.ranking import HandValue

if TYPE_CHECKING:
    from mudan.games.rules import Game

Refusal = tuple[str, dict[str, Any]]
"""An error's code and parameters."""

_SHOW_ONLY = Legal(can_show=True)


class Hand(ABC):
    """One hand, from the deal to the payout. It holds every secret: give players `view(seat)`."""

    __slots__ = (
        "_actions",
        "_board",
        "_cards",
        "_events",
        "_in",
        "_paid",
        "_shown",
        "_stacks",
        "_start",
        "deck",
        "game",
        "is_over",
        "is_settled",
        "legal",
        "to_act",
    )

    game: "Game"
    deck: tuple[Card, ...]
    """The cards that this hand can use, from the top."""
    to_act: int | None
    legal: Legal
    """For the seat to act."""
    is_over: bool
    is_settled: bool
    """Over, with the pot paid. Only unknown cards can keep a finished hand from that."""

    def __init__(
        self, stacks: tuple[int, ...], deck: tuple[Card, ...], posts: tuple[Post, ...], each: int
    ) -> None:
        count = len(stacks)
        self.deck = deck
        self.to_act = None
        self.legal = NOTHING
        self.is_over = self.is_settled = False
        self._start = stacks
        self._stacks = list(stacks)
        self._in = list(range(count))
        self._cards = tuple([deck[seat : each * count : count] for seat in self._in])
        self._board: tuple[Card, ...] = ()
        self._shown: set[int] = set()
        self._paid: tuple[int, ...] | None = None
        self._actions: list[tuple[int, Action]] = []
        self._events: list[Event] = [Began(stacks, posts)]

    @property
    def stacks(self) -> tuple[int, ...]:
        return tuple(self._stacks)

    @property
    def payoffs(self) -> tuple[int, ...]:
        """By seat, what has been won or lost so far."""
        return tuple(map(sub, self._stacks, self._start))

    @property
    def pot(self) -> int:
        """Everything in the middle, this street's bets included."""
        return sum(self._start) - sum(self._stacks)

    @property
    def in_hand(self) -> tuple[int, ...]:
        """The seats that are still in."""
        return tuple(self._in)

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, secrets too."""
        return tuple(self._events)

    @property
    def actions(self) -> tuple[tuple[int, Action], ...]:
        """Each `(seat, action)` that `act` has taken."""
        return tuple(self._actions)

    @property
    def default_action(self) -> Action:
        """What the seat to act does when out of time."""
        return Check() if self.legal.can_check else Fold()

    def act(self, seat: int, action: Action) -> list[Event]:
        """Plays an action and returns the new events. One that is refused changes nothing."""
        if seat is self.to_act and seat is not None:
            legal = self.legal
        else:
            legal = self.legal_for(seat)
            seat = int(seat)
        price = legal.quote(action)
        if price is None:
            code, params = self._refusal(seat, action)
            raise IllegalAction(code, **params, allowed=legal.allowed())
        before = len(self._events)
        self._actions.append((seat, action))
        if self.is_over:
            self._show(seat)
        else:
            self._play(seat, action, price)
        return self._events[before:]

    def legal_for(self, seat: int) -> Legal:
        """What any seat may do. After the hand, one that has not shown still may."""
        if seat is None and self.is_over:
            raise IllegalAction("hand_over", allowed=NOTHING.allowed())
        self._check_seat(seat)
        if self.is_over:
            return NOTHING if seat in self._shown else _SHOW_ONLY
        if seat == self.to_act:
            return self.legal
        return self._out_of_turn(seat) if seat in self._in else NOTHING

    def call_price(self, seat: int) -> int:
        """What a call would cost `seat` if its turn came now."""
        self._check_seat(seat)
        return min(self._owed(seat), self._stacks[seat])

    def view(self, seat: int | None) -> View:
        """What `seat` knows, or with None a spectator."""
        legal = NOTHING if seat is None else self.legal_for(seat)
        events = visible(self._events, seat)
        known: list[tuple[Card, ...]] = [()] * len(self._start)
        for event in events:
            if type(event) is Saw or type(event) is Showed:
                known[event.seat] = event.cards
        cards = () if seat is None else known[seat]
        return View(
            game=self.game,
            seat=seat,
            cards=cards,
            hand=self._value(cards) if cards else None,
            known=tuple(known),
            stacks=self.stacks,
            paid=self._paid or self._outlay(),
            in_hand=self.in_hand,
            pot=self.pot,
            to_act=self.to_act,
            is_over=self.is_over,
            legal=legal,
            events=tuple(events),
            **self._public_state(),
        )

    def __copy__(self) -> Self:
        """A hand that plays on by itself. Its lists are new, and what they hold is frozen."""
        twin = object.__new__(type(self))
        for kind in type(self).__mro__:
            for name in getattr(kind, "__slots__", ()):
                value = getattr(self, name)
                setattr(twin, name, value.copy() if type(value) in (list, set, dict) else value)
        return twin

    def __repr__(self) -> str:
        state = "over" if self.is_over else f"seat {self.to_act} to act"
        return f"<{type(self.game).__name__} hand, {state}, pot {self.pot}, stacks {self.stacks}>"

    @abstractmethod
    def _owed(self, seat: int) -> int:
        """The whole price of a call, whatever the seat's stack."""

    @abstractmethod
    def _play(self, seat: int, action: Action, price: int) -> None:
        """Carries out a legal action, and moves on to the next turn or the end."""

    @abstractmethod
    def _out_of_turn(self, seat: int) -> Legal:
        """What a seat that is still in may do while another is to act."""

    @abstractmethod
    def _explain(self, seat: int, action: Action) -> Refusal:
        """Why this game refuses an action of the seat to act."""

    @abstractmethod
    def _public_state(self) -> dict[str, Any]:
        """This game's own fields of a View."""

    def _refusal(self, seat: int, action: Action) -> Refusal:
        """Words for a refusal. It decides nothing: `Legal.quote` has done that."""
        if not isinstance(action, Action):
            return "not_an_action", {"action": quoted(action)}
        if self.to_act is None:
            return "hand_over", {}
        if seat not in self._in:
            return "not_in_hand", {"player": seats(seat)}
        if seat != self.to_act and not isinstance(action, Look | Show | Muck):
            return "out_of_turn", {"player": seats(seat), "to_act": seats(self.to_act)}
        number = action.seat if isinstance(action, Compare) else getattr(action, "to", 0)
        if not is_whole(number):
            return "not_a_whole_number", {"number": quoted(number)}
        return self._explain(seat, action)

    def _check_seat(self, seat: int) -> None:
        if not (is_whole(seat) and 0 <= seat < len(self._start)):
            raise IllegalAction("no_such_seat", seat=quoted(seat), last=len(self._start) - 1)

    def _outlay(self) -> tuple[int, ...]:
        return tuple(map(sub, self._start, self._stacks))

    def _value(self, cards: tuple[Card, ...]) -> HandValue | None:
        cards += self._board
        return None if UNKNOWN in cards else self.game.ranking.value_of(cards)

    def _show(self, seat: int, value: HandValue | None = None) -> None:
        cards = self._cards[seat]
        self._shown.add(seat)
        self._events.append(Showed(seat, cards, value or self._value(cards)))

    def _award(self, pot: int, amount: int, winners: dict[int, HandValue | None]) -> None:
        """Shares a pot. Seats count from the button's left, so the first get the odd chips."""
        if self._paid is None:
            self._paid = self._outlay()
        share, odd = divmod(amount, len(winners))
        for place, (seat, value) in enumerate(winners.items()):
            won = share + (place < odd)
            self._stacks[seat] += won
            self._events.append(Won(seat, won, pot, value))

    def _end(self, *, settled: bool) -> None:
        self.to_act, self.legal = None, NOTHING
        self.is_over, self.is_settled = True, settled
        self._events.append(Ended(tuple(self._stacks), settled))
