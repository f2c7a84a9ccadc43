"""One hand of Zhajinhua."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from msgspec.structs import replace

from mudan.cards import Card
from mudan.games.actions import Action, Call, Check, Compare, Fold, Look, Raise
from mudan.games.dealer import DealerStep, Judge, Manual
from mudan.games.events import (
    BonusPaid,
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
from mudan.games.hand import Hand, Reason, Winners
from mudan.games.legal import Legal, seats
from mudan.ranking import HandValue

if TYPE_CHECKING:
    from mudan.games.zhajinhua.rules import Zhajinhua


class ZhajinhuaHand(Hand):
    __slots__ = (
        "_challenge",
        "_compares",
        "_knockouts",
        "_looked",
        "_losers",
        "_round",
        "_told",
        "_unit",
    )

    game: "Zhajinhua"

    def __init__(
        self,
        game: "Zhajinhua",
        stacks: tuple[int, ...],
        deck: tuple[Card, ...],
        losers: Iterable[int],
        manual: Manual,
    ) -> None:
        super().__init__(stacks, deck, game.posts(len(stacks)), manual, each=3)
        self.game = game
        self._round = 0
        self._unit = game.ante
        self._looked = [False] * len(stacks)
        self._losers = list(losers)
        self._challenge: Compared | Challenged | None = None  # paid for, and not yet judged
        self._compares: list[tuple[int, int]] = []
        self._knockouts: list[tuple[int, int]] = []  # (who stayed in, who went out)
        self._told: set[tuple[int, int]] = set()  # (whose cards, to whom)
        for seat in self._in:
            self._events.append(Posted(seat, "ante", game.ante, self._pay(seat, game.ante)))
        self._events.append(Dealt(self._cards, True))
        self._next_turn(self._in[-1])

    def _owed(self, seat: int) -> int:
        return self._prices(seat, self._unit)[0]

    def _prices(self, seat: int, *amounts: int) -> list[int]:
        """What each amount costs this seat: twice that if seen, and never past the cap."""
        times, most = 2 if self._looked[seat] else 1, self._below_cap(seat)
        return [price if (price := chips * times) < most else most for chips in amounts]

    def _below_cap(self, seat: int) -> int:
        return self.game.most_paid - (self._start[seat] - self._stacks[seat])

    def _higher_units(self) -> list[int]:
        ante = self.game.ante
        return [step * ante for step in self.game.units if step * ante > self._unit]

    def _may_look(self, seat: int) -> bool:
        return not self._looked[seat] and self._round > self.game.blind_rounds

    def _out_of_turn(self, seat: int) -> Legal:
        return Legal(can_look=self._may_look(seat) and not self.dealer_step)

    def _offer(self, seat: int) -> Legal:
        stack = self._stacks[seat]
        higher, unit = self._higher_units(), self._unit
        call, compare_price, *prices = self._prices(
            seat, unit, unit * self.game.compare_cost, *higher
        )
        del prices[bisect_right(prices, stack) :]
        can_compare = self._round >= self.game.compare_from and compare_price <= stack
        return Legal(
            can_fold=True,
            can_call=True,
            call_price=min(call, stack),
            raise_to=tuple(higher[: len(prices)]),
            raise_prices=tuple(prices),
            compare_with=self._opponents(seat) if can_compare else (),
            compare_price=compare_price if can_compare else 0,
            can_look=self._may_look(seat),
        )

    def _explain(self, seat: int, action: Action) -> Reason:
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
                self._challenge_with(Challenged(seat, self._opponents(seat), price, None))
                return
            case Call():
                self._events.append(Called(seat, price, all_in))
            case Raise(to):
                self._unit = int(to)
                self._events.append(Raised(seat, self._unit, price, all_in, False))
            case Compare(other):
                self._challenge_with(Compared(seat, int(other), price, None))
                return
        self._next_turn(seat)

    def _challenge_with(self, challenge: Compared | Challenged) -> None:
        seat, opponents = challenge.seat, _challenged(challenge)
        won = self._beats_all(seat, opponents)
        if won is None and self._losers:
            won = self._losers.pop(0) != seat
        if won is None and Judge in self._manual:
            self._challenge = challenge
            self._wait_for(Judge((seat, *opponents), pot=None))
        else:
            self._settle_challenge(challenge, won)

    def _beats_all(self, seat: int, opponents: tuple[int, ...]) -> bool | None:
        """Whether a challenge wins. None where unknown cards leave that open."""
        mine = self._value_at(seat)
        results = [
            self.game.ranking.beats(mine, theirs) if mine and theirs else None
            for theirs in map(self._value_at, opponents)
        ]
        return all(results) if False in results or None not in results else None

    def _settle_challenge(self, challenge: Compared | Challenged, won: bool | None) -> None:
        seat, opponents = challenge.seat, _challenged(challenge)
        self._compares += [(seat, other) for other in opponents]
        if won is None:
            self._events.append(challenge)
            self._end(settled=False)
            return
        losers = opponents if won else (seat,)
        if isinstance(challenge, Compared):
            self._events.append(replace(challenge, loser=losers[0]))
        else:
            self._events.append(replace(challenge, won=won))
        self._knockouts += [(seat, other) if won else (other, seat) for other in opponents]
        for loser in losers:
            self._put_out(loser)
        self._next_turn(seat)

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
        if len(values) == len(self._in):
            self._settle_showdown([self._in[i] for i in self.game.ranking.winners(values)])
        elif Judge in self._manual:
            self._wait_for(Judge(tuple(self._in)))
        else:
            self._settle_showdown([])

    def _settle_showdown(self, winners: Sequence[int]) -> None:
        if not winners:
            self._end(settled=False)
            return
        for seat in self._in:
            for other in self._opponents(seat):
                self._tell_upset(seat, other, None)
        self._finish({seat: self._value_at(seat) for seat in winners})

    def _take_step(self, step: DealerStep, answer: tuple[int, ...]) -> None:
        if challenge := self._challenge:
            self._challenge = None
            self._settle_challenge(challenge, challenge.seat in answer if answer else None)
        else:
            self._settle_showdown(answer)

    def _could_win(self, step: Judge, winners: tuple[int, ...]) -> bool:
        if self._challenge:  # a challenger wins alone or not at all
            return self._challenge.seat not in winners or len(winners) == 1
        if self.game.suits_break_ties and len(winners) > 1:
            return False
        known = {seat: value for seat in step.seats if (value := self._value_at(seat))}
        claimed = [seat for seat in winners if seat in known]
        # An unknown 2-3-5 puts out trips, and unknown trips change nothing for the others.
        fields = [known, {s: value for s, value in known.items() if value.category != "trips"}]
        return not claimed or any(
            claimed == [list(field)[i] for i in self.game.ranking.winners(list(field.values()))]
            for field in fields[: 2 if self.game.ranking.has_235 else 1]
            if field
        )

    def _finish(self, winners: Winners) -> None:
        bonuses = {seat: bonus for seat in winners if (bonus := self._bonus_at(seat))}
        for seat in bonuses.keys() - self._shown:  # a lone winner, with no showdown
            self._show(seat)
            winners[seat] = self._value_at(seat)
        for seat in self._in:
            self._reveal(seat, seat)
        for seat, other in self._compares:
            self._reveal(seat, other)
            self._reveal(other, seat)
        for seat, other in self._knockouts:
            self._tell_upset(seat, other, (seat, other))
        self._award(0, self.pot, winners)
        for winner, bonus in bonuses.items():
            for seat, stack in enumerate(self._stacks):
                if seat not in winners and (amount := min(bonus, stack)):
                    self._stacks[seat] -= amount
                    self._stacks[winner] += amount
                    self._events.append(BonusPaid(seat, winner, amount))
        self._end(settled=True)

    def _bonus_at(self, seat: int) -> int:
        """A hand that earns one is turned up, so one that a history does not give earned none."""
        value = self._value_at(seat) if self.game.bonuses else None
        return self.game.bonuses.get(value.category, 0) if value else 0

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


def _challenged(challenge: Compared | Challenged) -> tuple[int, ...]:
    return (challenge.other,) if isinstance(challenge, Compared) else challenge.opponents
