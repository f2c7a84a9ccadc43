"""Reads every player's range from the betting, by Bayes' rule over characters and holdings."""

import numpy as np

from mudan.bots.poker.holdings import Weights, all_holdings
from mudan.bots.poker.standard import opponent_model
from mudan.bots.poker.standard.boards import Prospects, survey
from mudan.bots.poker.standard.opponent_model import Bars, tendencies
from mudan.bots.poker.standard.preflop import starting_hands
from mudan.cards import Card
from mudan.games import View
from mudan.games.events import (
    Began,
    BoardDealt,
    Called,
    Checked,
    Folded,
    Posted,
    Raised,
    Returned,
)
from mudan.jit.cache import kernel
from mudan.ranking import PokerRanking

USUAL_SIZE = 0.75
"""Of the pot: the bet or raise expected of a player who has not made it yet."""
# Even a holding below all of a range has outs, so ranges are blurred with this much of any hand.
_BLUR = 0.25


class Reading:
    """The table as anyone watching would read it. Holdings stand least promising first."""

    def __init__(self, view: View, characters: Weights) -> None:
        began, ranking = view.events[0], view.game.ranking
        assert isinstance(began, Began)
        assert isinstance(ranking, PokerRanking)
        self._ranking = ranking
        self._starting = starting_hands(ranking)
        self._board: tuple[Card, ...] = ()
        count = len(began.stacks)
        self.characters = characters
        self.street = 0
        self.is_raised = False
        self.in_hand = list(range(count))
        self.acted: set[int] = set()
        self.stacks = list(began.stacks)
        self.paid = [0] * count
        self.bets = [0] * count

        self._anything = self._starting.sizes / self._starting.sizes.sum()
        priors = opponent_model.priors(characters, count)
        self.ranges = np.tile(priors[:, None] * self._anything, (count, 1, 1))
        """By seat, character and holding. Each seat's sums to one."""
        self.ahead_of = np.empty((count, len(self._anything)), np.float32)
        """By seat and holding: the chance that the holding is ahead of that seat's."""
        self._rank_all()
        self._follow(view)

    def prospects(self, cards: tuple[Card, ...]) -> Prospects:
        street = survey(self._ranking, self._board) if self._board else self._starting
        return street.prospects(cards)

    def bars_for(self, seat: int, price: int, added: int | None) -> Bars:
        """For a seat that owes `price`, and raises by `added` if it does."""
        price = min(price, self.stacks[seat])
        reach = self.paid[seat] + price
        pot = max(sum([min(paid, reach) for paid in self.paid]), 1)
        size = USUAL_SIZE
        if added is not None:
            deepest = max([self.paid[s] + self.stacks[s] for s in self.in_hand if s != seat])
            size = max(min(added, deepest - reach), 0) / (pot + price)
        return opponent_model.bars(self.street, self.is_raised, price / pot, size)

    def rivals(self, seat: int) -> int:
        """The others still in, a bit for each seat."""
        return sum([1 << other for other in self.in_hand if other != seat])

    def image(self, seat: int, price: int, added: int | None) -> Weights:
        """`ahead_of` as it would stand after an action of `seat`."""
        ranges, ahead_of = self.ranges[seat].copy(), self.ahead_of.copy()
        self._narrow(ranges, ahead_of, seat, price, added)
        return ahead_of

    def _follow(self, view: View) -> None:
        for event in view.events:
            match event:
                case Posted(seat, kind, amount):
                    self._pay(seat, amount, is_live=kind not in ("ante", "dead"))
                case Folded(seat):
                    self.in_hand.remove(seat)
                case Checked(seat):
                    self._act(seat, 0, None)
                case Called(seat, amount):
                    self._act(seat, amount, None)
                case Raised(seat, to, amount):
                    added = to - max(self.bets)
                    self._act(seat, amount - added, added)
                case Returned(seat, amount):
                    self._pay(seat, -amount, is_live=False)
                case BoardDealt(_, cards):
                    self._deal(cards)

    def _pay(self, seat: int, amount: int, is_live: bool) -> None:
        self.stacks[seat] -= amount
        self.paid[seat] += amount
        self.bets[seat] += amount * is_live

    def _act(self, seat: int, price: int, added: int | None) -> None:
        self._narrow(self.ranges[seat], self.ahead_of, seat, price, added)
        self._pay(seat, price + (added or 0), is_live=True)
        self.acted.add(seat)
        self.is_raised |= added is not None

    def _narrow(
        self, ranges: Weights, ahead_of: Weights, seat: int, price: int, added: int | None
    ) -> None:
        bars = self.bars_for(seat, price, added)
        judged = standing(ahead_of, self.rivals(seat))
        calls, raises = tendencies(self.characters, ranges, judged, bars)
        ranges *= calls if added is None else raises
        _rank(ranges, self._anything, ahead_of[seat])

    def _deal(self, cards: tuple[Card, ...]) -> None:
        if self._board:
            before = survey(self._ranking, self._board).holdings
            place_of = np.empty(len(all_holdings(self._ranking)), np.int64)
            place_of[before] = np.arange(len(before))
        else:
            place_of = self._starting.place_of
            self.ranges /= self._starting.sizes
        self._board += cards
        holdings = survey(self._ranking, self._board).holdings
        self.ranges = self.ranges.take(place_of[holdings], axis=2)
        self._anything = np.full(len(holdings), 1 / len(holdings), np.float32)
        self.ahead_of = np.empty((len(self.bets), len(holdings)), np.float32)
        self._rank_all()
        self.street += 1
        self.is_raised, self.acted, self.bets = False, set(), [0] * len(self.bets)

    def _rank_all(self) -> None:
        for seat in self.in_hand:
            _rank(self.ranges[seat], self._anything, self.ahead_of[seat])


@kernel(fastmath=True)
def _rank(ranges: Weights, anything: Weights, ahead_of: Weights) -> None:
    """Scales one seat's range to sum to one, and fills in its row of `Reading.ahead_of`."""
    characters, holdings = ranges.shape
    total = np.float32(0)
    for character in range(characters):
        for holding in range(holdings):
            total += ranges[character, holding]
    scale, least = np.float32(1 / total), np.float32(1e-12)
    for holding in range(holdings):
        ahead_of[holding] = np.float32(_BLUR) * anything[holding]
    for character in range(characters):
        for holding in range(holdings):
            # The floor keeps a long raising war from driving weights down to nothing.
            ranges[character, holding] = max(ranges[character, holding] * scale, least)
            ahead_of[holding] += np.float32(1 - _BLUR) * ranges[character, holding]
    below = np.float32(0)
    for holding in range(holdings):
        weight = ahead_of[holding]
        ahead_of[holding] = min(below + np.float32(0.5) * weight, np.float32(1))
        below += weight


@kernel(fastmath=True)
def standing(ahead_of: Weights, rivals: int) -> Weights:
    """Each holding's chance of being ahead of all of `rivals`, which has a bit for each seat."""
    chance = np.ones(ahead_of.shape[1], np.float32)
    for seat in range(len(ahead_of)):
        if rivals >> seat & 1:
            for holding in range(len(chance)):
                chance[holding] *= ahead_of[seat, holding]
    return chance
