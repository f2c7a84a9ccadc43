"""The poker showdown: who shows, who mucks and who is paid (betting rule 11)."""

from typing import TYPE_CHECKING

from mudan.cards import UNKNOWN, Card
from mudan.games.actions import Action, Muck, Show
from mudan.games.betting import RIVER, BettingHand
from mudan.games.events import Mucked, Post, Pot, ShowdownBegan
from mudan.games.hand import Refusal
from mudan.games.legal import NOTHING, Legal
from mudan.ranking import HandValue

if TYPE_CHECKING:
    from mudan.games.rules import Holdem, ShortDeck


class PokerHand(BettingHand):
    """A whole hand of Hold'em or Short Deck."""

    def __init__(
        self,
        game: "Holdem | ShortDeck",
        stacks: tuple[int, ...],
        deck: tuple[Card, ...],
        posts: tuple[Post, ...],
        manual_showdown: bool,
    ) -> None:
        self._manual = manual_showdown
        self._undecided: list[int] = []  # yet to show or muck, in order
        self._values: dict[int, HandValue | None] = {}
        super().__init__(game, stacks, deck, posts)

    @property
    def default_action(self) -> Action:
        if not self._undecided:
            return super().default_action
        return Muck() if self._is_beaten(self._undecided[0]) else Show()

    def _begin_showdown(self) -> None:
        first = self._raiser if self._street == RIVER and self._raiser in self._in else self._in[0]
        place = self._in.index(first)
        order = self._in[place:] + self._in[:place]
        all_in = len(self._active) < 2 or self._all_in_street == RIVER
        self._events.append(ShowdownBegan("all_in" if all_in else "river"))
        for seat in order:
            # A history may not know a hand, and then only it can say whether that was mucked.
            if (all_in or not self.game.mucking) and UNKNOWN not in self._cards[seat]:
                self._show(seat)
            else:
                self._undecided.append(seat)
        while self._street < RIVER:
            self._deal_street()
        for seat in order:
            self._values[seat] = self._value(self._cards[seat])
        while self._undecided and not self._manual:
            self._decide(self._undecided[0], muck=self._is_beaten(self._undecided[0]))
        self._next_to_show()

    def _play(self, seat: int, action: Action, price: int) -> None:
        if self._undecided:
            self._decide(seat, muck=type(action) is Muck)
            self._next_to_show()
        else:
            BettingHand._play(self, seat, action, price)

    def _decide(self, seat: int, *, muck: bool) -> None:
        self._undecided.remove(seat)
        if muck:
            self._events.append(Mucked(seat))
            # The last claim to a pot stands, so its holder stays in to take that pot alone.
            self._pots = tuple(
                Pot(pot.amount, tuple([s for s in pot.seats if s != seat]) or pot.seats)
                for pot in self._pots
            )
            if not any(seat in pot.seats for pot in self._pots):
                self._in.remove(seat)
        else:
            self._show(seat, self._values[seat])

    def _is_beaten(self, seat: int) -> bool:
        """Whether a sensible player would muck, since a better hand has been shown."""
        mine = self._values[seat]
        if mine is None or len(self._active) < len(self._values):  # beside an all-in, all show
            return False
        shown = [self._values[other] for other in self._shown]
        return any(value is not None and value.strength > mine.strength for value in shown)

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

    def _explain(self, seat: int, action: Action) -> Refusal:
        if not self._undecided:
            return super()._explain(seat, action)
        if not isinstance(action, Show | Muck):
            return "betting_over", {}
        return "must_show" if seat in self._undecided else "already_decided", {}

    def _pay_pots(self) -> None:
        values = self._values
        contested = [seat for pot in self._pots if len(pot.seats) > 1 for seat in pot.seats]
        strengths = {seat: value.strength for seat, value in values.items() if value}
        if not all(seat in strengths for seat in contested):
            self._end(settled=False)
            return
        for index, pot in enumerate(self._pots):
            best = max([strengths.get(seat, 0) for seat in pot.seats])
            winners = {
                seat: values[seat] if seat in self._shown else None
                for seat in pot.seats
                if strengths.get(seat, 0) == best
            }
            self._award(index, pot.amount, winners)
        self._pots = ()
        self._end(settled=True)
