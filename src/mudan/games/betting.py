"""No-limit betting, street by street. The numbered rules are those of docs/rules.md."""

from abc import abstractmethod
from bisect import bisect_right
from typing import TYPE_CHECKING, Any

from mudan.cards import Card
from mudan.games.actions import Action, Call, Check, Compare, Look, Raise
from mudan.games.events import (
    BoardDealt,
    Burnt,
    Called,
    Checked,
    Collected,
    Dealt,
    Folded,
    Post,
    Posted,
    Pot,
    Raised,
    Returned,
    Street,
)
from mudan.games.hand import Hand, Refusal
from mudan.games.legal import Legal
from mudan.games.pots import split_pots

if TYPE_CHECKING:
    from mudan.games.rules import Holdem, ShortDeck

STREETS: tuple[Street, ...] = ("preflop", "flop", "turn", "river")
RIVER = 3
# Where each street's cards lie among those left after the hole cards; a burn comes before each.
BOARD_PLACES = {1: slice(1, 4), 2: slice(5, 6), 3: slice(7, 8)}


class BettingHand(Hand):
    """A hand of Hold'em or Short Deck up to its showdown."""

    game: "Holdem | ShortDeck"

    def __init__(
        self,
        game: "Holdem | ShortDeck",
        stacks: tuple[int, ...],
        deck: tuple[Card, ...],
        posts: tuple[Post, ...],
    ) -> None:
        super().__init__(stacks, deck, posts, each=2)
        self.game = game
        self._street = 0
        self._bets = [0] * len(stacks)
        self._dead = [0] * len(stacks)
        self._pots: tuple[Pot, ...] = ()
        self._bet = 0  # the street total that a caller must reach
        self._step = game.least_bet  # what a full raise adds
        self._acted_at: dict[int, int] = {}  # by seat, the bet as that seat last left it
        self._raiser: int | None = None
        self._all_in_street = -1
        opener = self._post(posts)
        self._events.append(Dealt(self._cards, False))
        # With chips, and still in: those who can yet be asked to act.
        self._active = [seat for seat in self._in if self._stacks[seat]]
        self._waiting = self._round_from(opener - 1)
        self._next_turn()

    def call_price(self, seat: int) -> int:
        return min(self._bet - self._bets[seat], self._stacks[seat])

    @abstractmethod
    def _begin_showdown(self) -> None:
        """Takes over when the betting ends with two or more still in."""

    def _post(self, posts: tuple[Post, ...]) -> int:
        """Takes the forced bets, and returns the seat that opens."""
        game, stacks, opener = self.game, self._stacks, 0
        for post in posts:
            seat, kind = post.seat, post.kind
            paid = min(post.amount, stacks[seat])
            stacks[seat] -= paid
            if paid:
                self._events.append(Posted(seat, kind, paid, not stacks[seat]))
            if kind == "dead":
                self._dead[seat] += paid
            elif kind != "ante":
                self._bets[seat] += paid
                # Rule 6: a short blind does not lower the price.
                full = game.full_blind if kind in ("big_blind", "button_blind") else 0
                self._bet = max(self._bet, self._bets[seat], post.amount, full)
                if kind != "late_blind":
                    opener = seat + 1
        self._step = max(self._step, self._bet)
        self._bet = max(self._bet, game.entry_price)
        return opener if game.opener == "after_blinds" else 0

    def _round_from(self, seat: int) -> list[int]:
        """The active seats from the left of `seat`, last first so that turns pop off the end."""
        place = bisect_right(self._active, seat)
        return (self._active[place:] + self._active[:place])[::-1]

    def _play(self, seat: int, action: Action, price: int) -> None:
        kind = type(action)
        if kind is Check:
            self._events.append(Checked(seat))
        elif kind is Call:
            self._events.append(Called(seat, price, self._pay(seat, price)))
        elif kind is Raise:
            all_in = self._pay(seat, price)
            to = self._bets[seat]
            self._events.append(Raised(seat, to, price, all_in, not self._bet))
            self._step = max(self._step, to - self._bet)  # rules 3 and 4
            self._bet, self._raiser = to, seat
            self._waiting = self._round_from(seat)[0 if all_in else 1 :]
        else:
            self._events.append(Folded(seat))
            self._in.remove(seat)
            self._active.remove(seat)
        self._acted_at[seat] = self._bet
        self._next_turn()

    def _pay(self, seat: int, amount: int) -> bool:
        """Moves chips into a bet, and says whether they were the last."""
        self._bets[seat] += amount
        self._stacks[seat] -= amount
        if self._stacks[seat]:
            return False
        self._active.remove(seat)
        self._all_in_street = self._street
        return True

    def _next_turn(self) -> None:
        if len(self._in) == 1:
            self._return_unmatched()
            self._award(0, self.pot, {self._in[0]: None})
            self._pots = ()
            self._end(settled=True)
            return
        if self._waiting:
            seat = self._waiting.pop()
            # Rule 7: the only player with chips acts only to answer a larger bet.
            if len(self._active) > 1 or any(self._bets[s] > self._bets[seat] for s in self._in):
                self.to_act, self.legal = seat, self._offer(seat)
                return
        self._collect()
        if self._street == RIVER or len(self._active) < 2:
            self._begin_showdown()
            return
        self._deal_street()
        self._step, self._acted_at, self._raiser = self.game.least_bet, {}, None
        self._waiting = self._active[::-1]
        self._next_turn()

    def _offer(self, seat: int) -> Legal:
        bet, stack = self._bets[seat], self._stacks[seat]
        owed = self._bet - bet
        limited = self.game.short_call == "river" and self._street != RIVER
        if owed >= stack:
            can_call = owed == stack or not limited
            return Legal(True, False, can_call, stack if can_call else 0)
        if self._raise_bar(seat):
            return Legal(True, not owed, owed > 0, owed)
        most = bet + stack
        least = min(self._bet + self._step, most)
        if limited:
            most = self._shortest_total()
        prices = range(least - bet, most + 1 - bet)
        return Legal(True, not owed, owed > 0, owed, range(least, most + 1), prices)

    def _raise_bar(self, seat: int) -> str | None:
        """The code of the rule, if any, that keeps `seat` from raising whatever its stack."""
        if len(self._active) < 2:
            return "raise_unanswerable"
        if seat in self._acted_at and self._bet - self._acted_at[seat] < self._step:
            return "raise_not_reopened"
        if not self._street and self.game.entry_price:
            return "raise_fixed_entry"
        return None

    def _shortest_total(self) -> int:
        return min([self._bets[seat] + self._stacks[seat] for seat in self._active])

    def _explain(self, seat: int, action: Action) -> Refusal:
        match action:
            case Check():
                return "check_facing_bet", {"owed": self._bet - self._bets[seat]}
            case Call():
                return "nothing_to_call" if self.legal.can_check else "short_call", {}
            case Raise(to):
                most = self._bets[seat] + self._stacks[seat]
                if bar := self._raise_bar(seat):
                    return bar, {}
                if to > most:
                    return "raise_too_large", {"to": int(to), "most": most}
                if most <= self._bet:
                    return "raise_unaffordable", {}
                if to < (least := min(self._bet + self._step, most)):
                    return "raise_too_small", {"to": int(to), "least": least}
                return "raise_uncallable", {"to": int(to), "most": self._shortest_total()}
            case Look() | Compare():
                return "zhajinhua_only", {}
        return "not_at_showdown", {}

    def _return_unmatched(self) -> None:
        """Rule 8: gives back what nobody can win, and clears the street's bets."""
        matched = self._matched()
        ceiling = sorted(matched)[-2]
        # A player who takes the pot while holding chips could have matched any of it.
        if len(self._in) > 1 or not self._active:
            ceiling = min(ceiling, max([matched[seat] for seat in self._in]))
        elif matched[self._in[0]] <= ceiling:
            ceiling = max(matched)
        for seat, paid in enumerate(matched):
            if paid > ceiling:
                self._stacks[seat] += paid - ceiling
                self._events.append(Returned(seat, paid - ceiling))
        self._bets = [0] * len(matched)
        self._bet = 0

    def _collect(self) -> None:
        if len(self._active) == len(self._in):  # nobody is all in, so every bet is matched
            self._bets = [0] * len(self._bets)
            self._bet = 0
            self._pots = (Pot(self.pot, tuple(self._in)),)
        else:
            self._return_unmatched()
            self._pots = split_pots(self._matched(), sum(self._dead), self._in)
        self._events.append(Collected(self._pots))

    def _matched(self) -> list[int]:
        seats = zip(self._start, self._stacks, self._dead, strict=True)
        return [start - stack - dead for start, stack, dead in seats]

    def _deal_street(self) -> None:
        self._street += 1
        rest, places = self.deck[2 * len(self._start) :], BOARD_PLACES[self._street]
        self._board += rest[places]
        self._events += (
            Burnt(rest[places.start - 1]),
            BoardDealt(STREETS[self._street], rest[places]),
        )

    def _public_state(self) -> dict[str, Any]:
        return {
            "street": STREETS[self._street],
            "board": self._board,
            "bets": tuple(self._bets),
            "pots": self._pots,
        }
