"""One hand of Zhajinhua."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from mudan.cards import Card
from mudan.games.actions import Action, Call, Check, Compare, Fold, Look, Raise
from mudan.games.events import (
    Called,
    Challenged,
    Compared,
    Dealt,
    Folded,
    Looked,
    Posted,
    Raised,
    Revealed,
    RoundBegan,
    ShowdownBegan,
    TripsBeaten,
)
from mudan.games.hand import Hand, Refusal
from mudan.games.legal import Legal, seats
from mudan.ranking import HandValue

if TYPE_CHECKING:
    from mudan.games.rules import Zhajinhua


class ZhajinhuaHand(Hand):
    __slots__ = ("_compares", "_knockouts", "_looked", "_losers", "_round", "_told", "_unit")

    game: "Zhajinhua"

    def __init__(
        self,
        game: "Zhajinhua",
        stacks: tuple[int, ...],
        deck: tuple[Card, ...],
        losers: Iterable[int],
    ) -> None:
        super().__init__(stacks, deck, game.posts(len(stacks)), each=3)
        self.game = game
        self._round = 0
        self._unit = game.ante
        self._looked = [False] * len(stacks)
        self._losers = list(losers)
        self._compares: list[tuple[int, int]] = []
        self._knockouts: list[tuple[int, int]] = []  # (who stayed in, who went out)
        self._told: set[tuple[int, int]] = set()  # (whose cards, to whom)
        for seat in self._in:
            self._events.append(Posted(seat, "ante", game.ante, self._pay(seat, game.ante)))
        self._events.append(Dealt(self._cards, True))
        self._next_turn(self._in[-1])

    def _owed(self, seat: int) -> int:
        return self._price(seat, self._unit)

    def _price(self, seat: int, chips: int) -> int:
        """What `chips` cost this seat: twice that if seen, and never past the cap."""
        return min(chips * (2 if self._looked[seat] else 1), self._below_cap(seat))

    def _below_cap(self, seat: int) -> int:
        return self.game.cap * self.game.ante - (self._start[seat] - self._stacks[seat])

    def _higher_units(self) -> list[int]:
        ante = self.game.ante
        return [step * ante for step in self.game.units if step * ante > self._unit]

    def _may_look(self, seat: int) -> bool:
        return not self._looked[seat] and self._round > self.game.blind_rounds

    def _out_of_turn(self, seat: int) -> Legal:
        return Legal(can_look=self._may_look(seat))

    def _offer(self, seat: int) -> Legal:
        stack = self._stacks[seat]
        prices = {unit: self._price(seat, unit) for unit in self._higher_units()}
        raises = {unit: price for unit, price in prices.items() if price <= stack}
        compare_price = self._price(seat, self._unit * self.game.compare_cost)
        can_compare = self._round >= self.game.compare_from and compare_price <= stack
        return Legal(
            can_fold=True,
            can_call=True,
            call_price=self.call_price(seat),
            raise_to=tuple(raises),
            raise_prices=tuple(raises.values()),
            compare_with=self._opponents(seat) if can_compare else (),
            compare_price=compare_price if can_compare else 0,
            can_look=self._may_look(seat),
        )

    def _explain(self, seat: int, action: Action) -> Refusal:
        match action:
            case Check():
                return "no_check", {}
            case Look() if self._looked[seat]:
                return "already_looked", {}
            case Look():
                return "look_too_early", {"round": self.game.blind_rounds + 1}
            case Raise(to) if to in self._higher_units():
                return "raise_unaffordable", {}
            case Raise(to):
                return "not_a_higher_unit", {"to": int(to), "unit": self._unit}
            case Compare() if self._round < self.game.compare_from:
                return "compare_too_early", {"round": self.game.compare_from}
            case Compare(other) if other not in self._opponents(seat):
                return "compare_not_an_opponent", {"player": seats(int(other))}
            case Compare():
                return "compare_unaffordable", {}
        return "not_at_showdown", {}

    def _opponents(self, seat: int) -> tuple[int, ...]:
        return tuple([other for other in self._in if other != seat])

    def _pay(self, seat: int, amount: int) -> bool:
        self._stacks[seat] -= amount
        return not self._stacks[seat]

    def _play(self, seat: int, action: Action, price: int) -> None:
        is_short = price < self._owed(seat)
        all_in = self._pay(seat, price)
        match action:
            case Look():
                self._looked[seat] = True
                self._events.append(Looked(seat))
                self._reveal(seat, seat)
                if seat == self.to_act:
                    self.legal = self._offer(seat)
                return
            case Fold():
                self._events.append(Folded(seat))
                self._put_out(seat)
            case Call() if is_short:
                self._challenge_all(seat, price)
            case Call():
                self._events.append(Called(seat, price, all_in))
            case Raise(to):
                self._unit = int(to)
                self._events.append(Raised(seat, self._unit, price, all_in, False))
            case Compare(other):
                self._compare(seat, int(other), price)
        if not self.is_over:
            self._next_turn(seat)

    def _compare(self, seat: int, other: int, price: int) -> None:
        won = self._beats_all(seat, (other,))
        loser = None if won is None else other if won else seat
        self._events.append(Compared(seat, other, price, loser))
        self._settle_challenge(seat, (other,), won)

    def _challenge_all(self, seat: int, price: int) -> None:
        opponents = self._opponents(seat)
        won = self._beats_all(seat, opponents)
        self._events.append(Challenged(seat, opponents, price, won))
        self._settle_challenge(seat, opponents, won)

    def _beats_all(self, seat: int, opponents: tuple[int, ...]) -> bool | None:
        """Whether a challenge wins. Where cards are unknown, only the history can say."""
        mine = self._value_at(seat)
        results = [
            self.game.ranking.beats(mine, theirs) if mine and theirs else None
            for theirs in map(self._value_at, opponents)
        ]
        if False in results or None not in results:
            return all(results)
        return self._losers.pop(0) != seat if self._losers else None

    def _settle_challenge(self, seat: int, opponents: tuple[int, ...], won: bool | None) -> None:
        self._compares += [(seat, other) for other in opponents]
        if won is None:
            self._end(settled=False)
            return
        self._knockouts += [(seat, other) if won else (other, seat) for other in opponents]
        for loser in opponents if won else (seat,):
            self._put_out(loser)

    def _put_out(self, seat: int) -> None:
        self._in.remove(seat)
        self._reveal(seat, seat)

    def _next_turn(self, after: int) -> None:
        following = next((seat for seat in self._in if seat > after), None)
        if len(self._in) == 1:
            self._finish({self._in[0]: None})
        elif not self._below_cap(after):
            self._showdown("cap")
        elif following is None and self._round == self.game.max_rounds:
            self._showdown("rounds")
        else:
            if following is None:
                following = self._in[0]
                self._round += 1
                self._events.append(RoundBegan(self._round))
            self.to_act, self.legal = following, self._offer(following)

    def _showdown(self, reason: Literal["rounds", "cap"]) -> None:
        self._events.append(ShowdownBegan(reason))
        for seat in self._in:
            self._show(seat)
        values = [value for seat in self._in if (value := self._value_at(seat))]
        if len(values) < len(self._in):
            self._end(settled=False)
            return
        for seat in self._in:
            for other in self._opponents(seat):
                self._tell_upset(seat, other, None)
        self._finish({self._in[i]: values[i] for i in self.game.ranking.winners(values)})

    def _finish(self, winners: dict[int, HandValue | None]) -> None:
        for seat in self._in:
            self._reveal(seat, seat)
        for seat, other in self._compares:
            self._reveal(seat, other)
            self._reveal(other, seat)
        for seat, other in self._knockouts:
            self._tell_upset(seat, other, (seat, other))
        self._award(0, self.pot, winners)
        self._end(settled=True)

    def _tell_upset(self, seat: int, other: int, to: tuple[int, ...] | None) -> None:
        mine, theirs = self._value_at(seat), self._value_at(other)
        if mine and theirs and self.game.ranking.upsets(mine, theirs):
            self._events.append(TripsBeaten(seat, other, to))

    def _reveal(self, seat: int, to: int) -> None:
        if seat not in self._shown and (seat, to) not in self._told:
            self._told.add((seat, to))
            self._events.append(Revealed(seat, self._cards[seat], self._value_at(seat), (to,)))

    def _value_at(self, seat: int) -> HandValue | None:
        return self._value(self._cards[seat])

    def _public_state(self) -> dict[str, Any]:
        return {"round": self._round, "unit": self._unit, "looked": tuple(self._looked)}
