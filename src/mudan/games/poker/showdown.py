"""The poker showdown: who shows, the rest of the board, and who is paid (betting rule 11)."""

from typing import TYPE_CHECKING, Any

from mudan.cards import UNKNOWN, Card
from mudan.games.actions import Action, Muck, Show
from mudan.games.dealer import AskRuns, DealerStep, DealStreet, Judge, Manual
from mudan.games.events import Mucked, Post, Pot, ShowdownBegan
from mudan.games.hand import Reason, Winners
from mudan.games.legal import NOTHING, Legal
from mudan.games.poker.betting import BettingHand
from mudan.games.streets import MOST_RUNS, RIVER, STREETS, cards_after
from mudan.ranking import HandValue

if TYPE_CHECKING:
    from mudan.games.poker.rules import Holdem, ShortDeck

_BOARD_SIZE = sum(street.cards for street in STREETS)


class PokerHand(BettingHand):
    """A whole hand of Hold'em or Short Deck."""

    __slots__ = (
        "_boards",
        "_last_betting",
        "_manual_shows",
        "_mucked",
        "_results",
        "_run",
        "_to_beat",
        "_undecided",
        "_values",
    )

    def __init__(
        self,
        game: "Holdem | ShortDeck",
        stacks: tuple[int, ...],
        deck: tuple[Card, ...],
        posts: tuple[Post, ...],
        manual_showdown: bool,
        manual: Manual = (),
    ) -> None:
        self._manual_shows = manual_showdown
        self._undecided: list[int] = []  # yet to show or muck, in order
        self._mucked: list[int] = []
        self._to_beat = 0  # the best strength that has been shown by choice
        self._last_betting = self._run = 0  # a street, and the run that is being dealt
        self._boards: list[tuple[Card, ...]] = []  # by run
        self._values: list[dict[int, HandValue | None]] = []  # by run, once the boards are out
        self._results: list[Winners] = []  # by run, and within that by pot
        super().__init__(game, stacks, deck, posts, manual)

    @property
    def default_action(self) -> Action:
        if not self._undecided:
            return super().default_action
        return Muck() if self._is_beaten(self._undecided[0]) else Show()

    def _begin_showdown(self) -> None:
        first = self._raiser if self._street == RIVER and self._raiser in self._in else self._in[0]
        place = self._in.index(first)
        all_in = len(self._active) < 2 or self._all_in_street == RIVER
        self._events.append(ShowdownBegan("all_in" if all_in else "river"))
        for seat in self._in[place:] + self._in[:place]:
            # A history may not know a hand, and then only it can say whether that was mucked.
            if (all_in or not self.game.mucking) and UNKNOWN not in self._cards[seat]:
                self._show(seat)
            else:
                self._undecided.append(seat)
        self._last_betting, self._boards = self._street, [self._board]
        if self._street < RIVER and AskRuns in self._manual:
            most = (len(self.deck) - self._top) // cards_after(self._street)
            self._wait_for(AskRuns(tuple(self._in), min(most, MOST_RUNS)))
        else:
            self._run_out()

    def _take_step(self, step: DealerStep, answer: Any) -> None:
        match step:
            case DealStreet(all_in=False):
                self._begin_street()
            case DealStreet() if answer:
                self._deal_to_run()
                self._run_out()
            case DealStreet():
                self._value_hands()
            case AskRuns():
                self._boards *= answer
                self._run_out()
            case Judge() if answer:
                values = self._values[step.run]
                self._results.append({seat: values[seat] for seat in answer})
                self._pay_pots()
            case Judge():
                self._end(settled=False)

    def _run_out(self) -> None:
        while self._street < RIVER or self._run + 1 < len(self._boards):
            if self._street == RIVER:
                self._street, self._run = self._last_betting, self._run + 1
            if DealStreet in self._manual:
                self._wait_for(DealStreet(*STREETS[self._street + 1], True, self._run))
                return
            self._deal_to_run()
        self._value_hands()

    def _deal_to_run(self) -> None:
        self._boards[self._run] += self._deal_street(self._run)
        self._board = self._boards[0]

    def _value_hands(self) -> None:
        value_of = self.game.ranking.value_of
        for board in self._boards:
            values: dict[int, HandValue | None] = {}
            for seat in self._in:
                cards = self._cards[seat] + board
                is_known = len(board) == _BOARD_SIZE and UNKNOWN not in cards
                values[seat] = value_of(cards) if is_known else None
            self._values.append(values)
        while self._undecided and not self._manual_shows:
            seat = self._undecided[0]
            self._decide(seat, self._is_beaten(seat))
        self._next_to_show()

    def _show_or_muck(self, seat: int, action: Action) -> None:
        self._decide(seat, type(action) is Muck)
        if self._values:
            self._next_to_show()

    def _decide(self, seat: int, muck: bool) -> None:
        self._undecided.remove(seat)
        if muck:
            self._events.append(Mucked(seat))
            self._mucked.append(seat)
            if len(self._in) > 1:
                self._in.remove(seat)
        else:
            value = self._values[0][seat] if self._values else None
            self._show(seat, value)
            if value and value.strength > self._to_beat:
                self._to_beat = value.strength

    def _is_beaten(self, seat: int) -> bool:
        """Whether a sensible player would muck. Where one is all in, everyone shows."""
        if not self._values or len(self._active) != len(self._values[0]):
            return False
        mine = self._values[0][seat]
        return mine is not None and mine.strength < self._to_beat

    def _next_to_show(self) -> None:
        if self._undecided:
            self.to_act = self._undecided[0]
            self.legal = self._out_of_turn(self.to_act)
        else:
            self._pay_pots()

    def _out_of_turn(self, seat: int) -> Legal:
        if seat not in self._undecided:
            return NOTHING
        return Legal(can_show=True, can_muck=self.game.mucking)

    def _explain(self, seat: int, action: Action) -> Reason:
        if not self._undecided:
            return super()._explain(seat, action)
        if not isinstance(action, Show | Muck):
            return "betting_over", {}
        return "must_show" if seat in self._undecided else "already_decided", {}

    def _pay_pots(self) -> None:
        """Nothing is paid until every pot of every run has its winners."""
        pots, runs = self._pots, len(self._boards)
        while len(self._results) < runs * len(pots):
            run, index = divmod(len(self._results), len(pots))
            best = self._best_claims(pots[index], self._values[run])
            if len(best) == 1 or None not in best.values():
                self._results.append(best)
            elif Judge in self._manual:
                self._wait_for(Judge(tuple(best), index, run))
                return
            else:
                self._end(settled=False)
                return
        for place, winners in enumerate(self._results):
            run, index = divmod(place, len(pots))
            share, odd = divmod(pots[index].amount, runs)
            self._award(index, share + (run < odd), winners, run)
        self._pots = ()
        self._end(settled=True)

    def _best_claims(self, pot: Pot, values: dict[int, HandValue | None]) -> Winners:
        """The best known hands that claim a pot, and every unknown one."""
        claims = {seat: values[seat] for seat in pot.seats if seat not in self._mucked}
        if not claims:  # the last claim to a pot stands even when it is mucked
            return {max(pot.seats, key=self._mucked.index): None}
        best = max([value.strength for value in claims.values() if value], default=0)
        return {s: value for s, value in claims.items() if not value or value.strength == best}

    def _could_win(self, step: Judge, winners: tuple[int, ...]) -> bool:
        # The known hands among the claims are equal, so they win together or not at all.
        known = [seat for seat in step.seats if self._values[step.run][seat]]
        return len({seat in winners for seat in known}) < 2
