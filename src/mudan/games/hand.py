"""What every game's hand has in common: chips, turns, the validator and views."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from operator import sub
from typing import Any, Self

from msgspec.structs import replace

from mudan import games  # a game deals hands, so its type is looked up late
from mudan.cards import UNKNOWN, Card
from mudan.errors import IllegalAction, quoted
from mudan.games.actions import Action, Check, Compare, Fold, Look, Muck, Show
from mudan.games.dealer import AskRuns, DealerStep, DealStreet, Judge, Manual
from mudan.games.events import Began, Ended, Event, Post, RabbitHunted, Saw, Showed, Won, visible
from mudan.games.legal import NOTHING, Legal, is_whole, seats
from mudan.games.view import View
from mudan.ranking import HandValue

Reason = tuple[str, dict[str, Any]]
"""An error's code and parameters."""

Winners = dict[int, HandValue | None]
"""The seats that share a pot, with their hands if shown."""

_SHOW_ONLY = Legal(can_show=True)


class Hand(ABC):
    """One hand, from the deal to the payout. It holds every secret: give players `view(seat)`.

    >>> from mudan import Fold, Holdem
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(hand.to_act, Fold())
    >>> hand.is_over, hand.payoffs
    (True, (50, -50))
    """

    __slots__ = (
        "_actions",
        "_board",
        "_cards",
        "_events",
        "_in",
        "_manual",
        "_paid",
        "_shown",
        "_stacks",
        "_start",
        "dealer_step",
        "deck",
        "game",
        "is_over",
        "is_settled",
        "legal",
        "to_act",
    )

    game: "games.Game"
    deck: tuple[Card, ...]
    """The cards that this hand can use, from the top."""
    dealer_step: DealerStep | None
    """The manual step that the hand waits for. Until it is taken, nobody is to act."""
    to_act: int | None
    legal: Legal
    """For the seat to act."""
    is_over: bool
    is_settled: bool
    """Over, with the pot paid. Only unknown cards can keep a finished hand from that."""

    def __init__(
        self,
        stacks: tuple[int, ...],
        deck: tuple[Card, ...],
        posts: tuple[Post, ...],
        manual: Manual,
        each: int,
    ) -> None:
        count = len(stacks)
        self.deck = deck
        self.dealer_step = self.to_act = None
        self.legal = NOTHING
        self._manual = manual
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
        """By seat, the chips that are not in the middle."""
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

    def run_board(self, times: int) -> list[Event]:
        """Answers `AskRuns`, and returns the new events."""
        step = self.dealer_step
        if not isinstance(step, AskRuns):
            raise _not_due(AskRuns)
        if not (is_whole(times) and 1 <= times <= step.most):
            raise IllegalAction("bad_runs", times=quoted(times), most=step.most)
        return self._answer(step, int(times))

    def deal_street(self) -> list[Event]:
        """Answers `DealStreet`, and returns the new events."""
        if not isinstance(self.dealer_step, DealStreet):
            raise _not_due(DealStreet)
        return self._answer(self.dealer_step, True)

    def skip_board(self) -> list[Event]:
        """Ends an all-in without the rest of its board, for a history that does not give it."""
        step = self.dealer_step
        if not (isinstance(step, DealStreet) and step.all_in):
            raise _not_due(DealStreet)
        return self._answer(step, False)

    def judge(self, winners: Iterable[int]) -> list[Event]:
        """Answers `Judge`, and returns the new events. With no winners the hand ends unsettled."""
        step = self.dealer_step
        if not isinstance(step, Judge):
            raise _not_due(Judge)
        named = list(winners) if isinstance(winners, Iterable) else [None]
        if not all(is_whole(seat) and seat in step.seats for seat in named):
            raise IllegalAction("bad_winners", winners=quoted(winners), seats=seats(*step.seats))
        chosen = tuple([seat for seat in step.seats if seat in named])
        if chosen and not self._could_win(step, chosen):
            raise IllegalAction("impossible_winners", winners=seats(*chosen))
        return self._answer(step, chosen)

    @property
    def can_hunt_rabbit(self) -> bool:
        """Over before the river, and the rest of the board has not been shown yet."""
        return bool(self._unseen_board())

    def hunt_rabbit(self, seat: int) -> list[Event]:
        """Any seat shows everyone the board that would have come. Returns the new events."""
        self._check_seat(seat)
        if not (cards := self._unseen_board()):
            raise IllegalAction("no_rabbit")
        self._events.append(RabbitHunted(int(seat), cards))
        return self._events[-1:]

    def legal_for(self, seat: int) -> Legal:
        """What any seat may do. After the hand, one that has not shown still may."""
        if seat is None and self.to_act is None:
            code = "hand_over" if self.is_over else "dealer_first"
            raise IllegalAction(code, allowed=NOTHING.allowed())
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
        state = "over" if self.is_over else self.dealer_step or f"seat {self.to_act} to act"
        return f"<{type(self.game).__name__} hand, {state}, pot {self.pot}, stacks {self.stacks}>"

    def _repr_html_(self) -> str:
        return replace(self.view(None), known=self._cards)._repr_html_()

    @abstractmethod
    def _owed(self, seat: int) -> int:
        """The whole price of a call, whatever the seat's stack."""

    @abstractmethod
    def _play(self, seat: int, action: Action, price: int) -> None:
        """Carries out a legal action, and moves on to the next turn or the end."""

    @abstractmethod
    def _take_step(self, step: DealerStep, answer: Any) -> None:
        """Goes on from a manual step, with the answer that its method has checked."""

    @abstractmethod
    def _could_win(self, step: Judge, winners: tuple[int, ...]) -> bool:
        """Whether the known cards allow exactly these winners."""

    @abstractmethod
    def _out_of_turn(self, seat: int) -> Legal:
        """What a seat that is still in may do while another is to act."""

    @abstractmethod
    def _explain(self, seat: int, action: Action) -> Reason:
        """Why this game refuses an action of the seat to act."""

    @abstractmethod
    def _public_state(self) -> dict[str, Any]:
        """This game's own fields of a View."""

    def _unseen_board(self) -> tuple[Card, ...]:
        return ()

    def _wait_for(self, step: DealerStep) -> None:
        self.dealer_step, self.to_act, self.legal = step, None, NOTHING

    def _answer(self, step: DealerStep, answer: object) -> list[Event]:
        before = len(self._events)
        self.dealer_step = None
        self._take_step(step, answer)
        return self._events[before:]

    def _refusal(self, seat: int, action: Action) -> Reason:
        """Words for a refusal. It decides nothing: `Legal.quote` has done that."""
        if not isinstance(action, Action):
            return "not_an_action", {"action": quoted(action)}
        if self.to_act is None:
            return "hand_over" if self.is_over else "dealer_first", {}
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

    def _award(self, pot: int, amount: int, winners: Winners, run: int = 0) -> None:
        """Shares a pot. Seats count from the button's left, so the first get the odd chips."""
        if self._paid is None:
            self._paid = self._outlay()
        share, odd = divmod(amount, len(winners))
        for place, (seat, value) in enumerate(winners.items()):
            won = share + (place < odd)
            self._stacks[seat] += won
            self._events.append(Won(seat, won, pot, value, run))

    def _end(self, *, settled: bool) -> None:
        self.to_act, self.legal = None, NOTHING
        self.is_over, self.is_settled = True, settled
        self._events.append(Ended(tuple(self._stacks), settled))


def _not_due(kind: type[DealerStep]) -> IllegalAction:
    return IllegalAction("step_not_due", step=kind.__name__)
