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

    __slots__ = (
        "_manual",
        "_mucked",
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
    ) -> None:
        self._manual = manual_showdown
        self._undecided: list[int] = []  # yet to show or muck, in order
        self._values: dict[int, HandValue | None] = {}
        self._mucked: list[int] = []
        self._to_beat = 0  # the best strength that has been shown by choice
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
            seat = self._undecided[0]
            self._decide(seat, self._is_beaten(seat))
        self._next_to_show()

    def _show_or_muck(self, seat: int, action: Action) -> None:
        self._decide(seat, type(action) is Muck)
        self._next_to_show()

    def _decide(self, seat: int, muck: bool) -> None:
        self._undecided.remove(seat)
        if muck:
            self._events.append(Mucked(seat))
            self._mucked.append(seat)
            if len(self._in) > 1:
                self._in.remove(seat)
        else:
            value = self._values[seat]
            self._show(seat, value)
            if value and value.strength > self._to_beat:
                self._to_beat = value.strength

    def _is_beaten(self, seat: int) -> bool:
        """Whether a sensible player would muck. Where one is all in, everyone shows."""
        mine = self._values[seat]
        nobody_all_in = len(self._active) == len(self._values)
        return mine is not None and mine.strength < self._to_beat and nobody_all_in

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
        results = []
        for pot in self._pots:
            if not (winners := self._winners(pot)):
                self._end(settled=False)
                return
            results.append(winners)
        for index, winners in enumerate(results):
            self._award(index, self._pots[index].amount, winners)
        self._pots = ()
        self._end(settled=True)

    def _winners(self, pot: Pot) -> dict[int, HandValue | None]:
        """Who shares a pot, with their hands if shown. Empty if unknown cards leave that open."""
        claims = [seat for seat in pot.seats if seat not in self._mucked]
        if not claims:  # the last claim to a pot stands even when it is mucked
            return {max(pot.seats, key=self._mucked.index): None}
        winners: dict[int, HandValue | None] = {}
        best = 0
        for seat in claims:
            value = self._values[seat]
            if value is None:
                return {seat: None} if len(claims) == 1 else {}
            if value.strength > best:
                winners, best = {}, value.strength
            if value.strength == best:
                winners[seat] = value
        return winners
