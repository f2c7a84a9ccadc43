"""No-limit betting, street by street. The numbered rules are those of docs/rules.md."""

from abc import abstractmethod
from bisect import bisect_right
from functools import lru_cache
from operator import sub
from typing import TYPE_CHECKING, Any

from mudan.cards import Card
from mudan.errors import InvalidRules
from mudan.games.actions import Action, Call, Check, Compare, Fold, Look, Raise
from mudan.games.dealer import DealStreet, Manual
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
    RabbitHunted,
    Raised,
    Returned,
    is_bomb_pot,
)
from mudan.games.hand import Hand, Reason
from mudan.games.legal import Legal
from mudan.games.poker.pots import split_pots
from mudan.games.streets import RIVER, STREETS

if TYPE_CHECKING:
    from mudan.games.poker.rules import Holdem, ShortDeck


@lru_cache(maxsize=4096)
def _open_offer(owed: int, bet: int, least: int, most: int) -> Legal:
    """The offer when raising is open. Amounts recur, and finding one is quicker than making it."""
    totals, prices = range(least, most + 1), range(least - bet, most + 1 - bet)
    return Legal(True, not owed, owed > 0, owed, totals, prices)


def _as_antes(posts: tuple[Post, ...], players: int) -> tuple[Post, ...]:
    """A bomb pot's posts are paid, and told, as the antes that they are."""
    is_equal = {(post.kind, post.amount) for post in posts} == {("bomb_ante", posts[0].amount)}
    if not (is_equal and posts[0].amount and sorted(p.seat for p in posts) == [*range(players)]):
        raise InvalidRules("bad_bomb_pot")
    return tuple([Post(post.seat, "ante", post.amount) for post in posts])


class BettingHand(Hand):
    """A hand of Hold'em or Short Deck up to its showdown."""

    __slots__ = (
        "_acted_at",
        "_active",
        "_all_in_street",
        "_bet",
        "_bets",
        "_dead",
        "_entry_fixed",
        "_full_calls_only",
        "_least_bet",
        "_pots",
        "_raiser",
        "_step",
        "_street",
        "_top",
        "_waiting",
    )

    game: "Holdem | ShortDeck"

    def __init__(
        self,
        game: "Holdem | ShortDeck",
        stacks: tuple[int, ...],
        deck: tuple[Card, ...],
        posts: tuple[Post, ...],
        manual: Manual,
    ) -> None:
        super().__init__(stacks, deck, posts, manual, each=2)
        self.game = game
        self._street = 0
        self._top = 2 * len(stacks)  # the place in the deck of the next card
        self._bets = [0] * len(stacks)
        self._dead = [0] * len(stacks)
        self._pots: tuple[Pot, ...] = ()
        self._bet = 0  # the street total that a caller must reach
        self._step = self._least_bet = game.least_bet  # the step is what a full raise adds
        self._entry_fixed = game.entry_price > 0
        self._full_calls_only = game.short_call == "river"
        self._all_in_street = -1
        opener = self._post(posts)
        self._forget_actions()
        self._events.append(Dealt(self._cards, False))
        # With chips, and still in: those who can yet be asked to act.
        self._active = [seat for seat in self._in if self._stacks[seat]]
        self._waiting = [] if opener is None else self._round_from(opener - 1)
        self._next_turn()

    def _owed(self, seat: int) -> int:
        return self._bet - self._bets[seat]

    @abstractmethod
    def _begin_showdown(self) -> None:
        """Takes over when the betting ends with two or more still in."""

    @abstractmethod
    def _show_or_muck(self, seat: int, action: Action) -> None:
        """Plays an action of the showdown."""

    def _post(self, posts: tuple[Post, ...]) -> int | None:
        """Takes the forced bets, and returns the seat that opens. In a bomb pot nobody does."""
        game, stacks, bets = self.game, self._stacks, self._bets
        if is_bomb := is_bomb_pot(posts):
            posts = _as_antes(posts, len(stacks))
        opener = price = 0
        antes: dict[int, int] = {}
        for post in posts:
            seat, kind = post.seat, post.kind
            paid = min(post.amount, stacks[seat])
            stacks[seat] -= paid
            if paid:
                self._events.append(Posted(seat, kind, paid, not stacks[seat]))
            if kind == "dead":
                self._dead[seat] += paid
            elif kind == "ante":
                antes[seat] = antes.get(seat, 0) + post.amount
            else:
                bets[seat] += paid
                # Rule 6: a short blind does not lower the price.
                full = game.full_blind if kind in ("big_blind", "button_blind") else 0
                price = max(price, bets[seat], post.amount, full)
                if kind != "late_blind":
                    opener = seat + 1
        if antes:
            self._deaden_unequal_antes(antes)
        if is_bomb:
            return None
        self._step = max(self._step, price)
        self._bet = max(price, game.entry_price)
        return opener if game.opener == "after_blinds" else 0

    def _deaden_unequal_antes(self, antes: dict[int, int]) -> None:
        """Only as much ante as every seat was to pay can be matched."""
        equal = min(antes.values()) if len(antes) == len(self._stacks) else 0
        for event in self._events:
            if type(event) is Posted and event.kind == "ante" and event.amount > equal:
                self._dead[event.seat] += event.amount - equal

    def _forget_actions(self) -> None:
        # By seat, the bet as that seat last left it: a full step back for one yet to act.
        self._acted_at = [self._bet - self._step] * len(self._bets)
        self._raiser: int | None = None

    def _round_from(self, seat: int) -> list[int]:
        """The active seats in turn order, from the left of `seat`."""
        active = self._active
        place = bisect_right(active, seat)
        return active[place:] + active[:place]

    # The next two methods run for every action, so they avoid calls where a test will do.

    def _play(self, seat: int, action: Action, price: int) -> None:
        kind, all_in = type(action), False
        if price:
            self._bets[seat] += price
            self._stacks[seat] -= price
            if all_in := not self._stacks[seat]:
                self._active.remove(seat)
                self._all_in_street = self._street
        if kind is Call:
            self._events.append(Called(seat, price, all_in))
        elif kind is Check:
            self._events.append(Checked(seat))
        elif kind is Raise:
            to = self._bets[seat]
            self._events.append(Raised(seat, to, price, all_in, not self._bet))
            if to - self._bet > self._step:  # rules 3 and 4
                self._step = to - self._bet
            self._bet, self._raiser = to, seat
            self._waiting = self._round_from(seat)
            if not all_in:
                self._waiting.pop()
        elif kind is Fold:
            self._events.append(Folded(seat))
            self._in.remove(seat)
            self._active.remove(seat)
            if len(self._in) == 1:
                self._take_uncontested()
                return
        else:
            self._show_or_muck(seat, action)
            return
        self._acted_at[seat] = self._bet
        self._next_turn()

    def _next_turn(self) -> None:
        if not self._waiting:
            self._end_street()
            return
        seat = self._waiting.pop(0)
        bet, stack = self._bets[seat], self._stacks[seat]
        alone = len(self._active) == 1
        # Rule 7: the only player with chips acts only to answer a larger bet.
        if alone and all(self._bets[other] <= bet for other in self._in):
            self._end_street()
            return
        self.to_act = seat
        owed = self._bet - bet
        if owed >= stack:
            can_call = owed == stack or not self._full_calls_only
            self.legal = Legal(True, False, can_call, stack if can_call else 0)
        elif alone or self._entry_fixed or self._bet - self._acted_at[seat] < self._step:  # rule 5
            self.legal = Legal(True, not owed, owed > 0, owed)
        else:
            least, most = self._bet + self._step, bet + stack
            if least > most:
                least = most
            if self._full_calls_only:
                most = self._shortest_total()
            self.legal = _open_offer(owed, bet, least, most)

    def _end_street(self) -> None:
        self._collect()
        if self._street == RIVER or len(self._active) < 2:
            self._begin_showdown()
        elif DealStreet in self._manual:
            self._wait_for(DealStreet(*STREETS[self._street + 1], False))
        else:
            self._begin_street()

    def _begin_street(self) -> None:
        self._board += self._deal_street()
        self._step = self._least_bet
        self._forget_actions()
        self._entry_fixed = False
        if self._street == RIVER:
            self._full_calls_only = False
        self._waiting = self._active.copy()
        self._next_turn()

    def _take_uncontested(self) -> None:
        self._return_unmatched()
        self._award(0, self.pot, {self._in[0]: None})
        self._pots = ()
        self._end(settled=True)

    def _shortest_total(self) -> int:
        return min([self._bets[seat] + self._stacks[seat] for seat in self._active])

    def _explain(self, seat: int, action: Action) -> Reason:
        match action:
            case Check():
                return "check_facing_bet", {"owed": self._owed(seat)}
            case Call():
                return "nothing_to_call" if self.legal.can_check else "short_call", {}
            case Raise(to):
                most = self._bets[seat] + self._stacks[seat]
                if len(self._active) == 1:
                    return "raise_unanswerable", {}
                if self._entry_fixed:
                    return "raise_fixed_entry", {}
                if self._bet - self._acted_at[seat] < self._step:
                    return "raise_not_reopened", {}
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
        return list(map(sub, map(sub, self._start, self._stacks), self._dead))

    def _deal_street(self, run: int = 0) -> tuple[Card, ...]:
        self._street += 1
        street, count = STREETS[self._street]
        burnt = self._top
        self._top += 1 + count
        cards = self.deck[burnt + 1 : self._top]
        self._events.append(Burnt(self.deck[burnt]))
        self._events.append(BoardDealt(street, cards, run))
        return cards

    def _unseen_board(self) -> tuple[Card, ...]:
        is_early = self.is_over and len(self._in) == 1
        if not is_early or any(type(event) is RabbitHunted for event in self._events):
            return ()
        cards: tuple[Card, ...] = ()
        top = self._top
        for _, count in STREETS[self._street + 1 :]:
            cards += self.deck[top + 1 : top + 1 + count]
            top += 1 + count
        return cards

    def _public_state(self) -> dict[str, Any]:
        return {
            "street": STREETS[self._street].street,
            "board": self._board,
            "bets": tuple(self._bets),
            "pots": self._pots,
        }
