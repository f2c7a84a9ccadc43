"""The question that was asked, checked: who may hold what, and which cards are known."""

from collections.abc import Iterable
from itertools import chain
from math import comb
from numbers import Real
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mudan.cards import Card, Cards, parse_cards
from mudan.errors import InvalidCards, MudanError
from mudan.games import Game
from mudan.odds.evaluation.masks import Floats, Integers, Masks, mask_of
from mudan.odds.evaluation.shape import shape_of
from mudan.odds.ranges import cards_in, check_hand, parse_range
from mudan.ranking import Ranking

Holding: TypeAlias = Cards | NDArray[np.floating[Any]] | Iterable[float]
"""A hand, `random` or a range as text; a hand's cards; or a weight for each of `hands(game)`."""

# Ten lighter hands' weights, multiplied together and squared, would round to zero.
_LIGHTEST = 1e-15


class Range(NamedTuple):
    """The hands that one player may hold, given the known cards."""

    seat: int
    masks: Masks
    weights: Floats
    is_random: bool


class Question:
    def __init__(self, game: Game, players: Iterable[Holding], board: Cards, dead: Cards) -> None:
        self.ranking = ranking = game.ranking
        self.shape = shape = shape_of(ranking)
        given = [players] if isinstance(players, str) else list(players)
        self.players = len(given)
        if not 2 <= self.players <= game.most_players:
            raise MudanError("player_count", count=self.players, most=game.most_players)
        shared, gone = (parse_cards(cards or "", deck=ranking.deck) for cards in (board, dead))
        if shared and not shape.board:
            raise InvalidCards("zhajinhua_has_no_board")
        if len(shared) > shape.board:
            raise InvalidCards("odds_board_size", count=len(shared))

        read = [_read(ranking, player) for player in given]
        held = [cards if isinstance(cards, tuple) else () for cards in read]
        known = parse_cards(chain(shared, gone, *held))
        needed = self.players * shape.hole + shape.board
        if needed > len(shape.deck) - len(gone):
            raise InvalidCards("too_many_dead_cards", need=needed, have=len(shape.deck) - len(gone))

        self.board = mask_of(shared)
        self.to_come = shape.board - len(shared)
        self.held: Integers = np.array([mask_of(cards) for cards in held], np.int64)
        """Each player's cards, or 0 for one who has a range."""
        self.unseen = shape.deck_mask & ~mask_of(known)
        ranges = [
            self._range(seat, weights)
            for seat, weights in enumerate(read)
            if not isinstance(weights, tuple)
        ]
        self.ranges = sorted(ranges, key=lambda some: len(some.masks))
        """Narrowest first, as those are the hardest to fit."""

    def blank_deals(self, count: int) -> Masks:
        """Room for deals, by seat and then by deal, with the known hands filled in."""
        deals = np.empty((self.players, count), np.int64)
        deals[:] = self.held[:, None]
        return deals

    def _range(self, seat: int, weights: Floats) -> Range:
        if not weights.any():
            raise MudanError("empty_range", player=seat + 1)
        live = (weights > 0) & (self.shape.masks & ~self.unseen == 0)
        if not live.any():
            raise MudanError("range_blocked", player=seat + 1)
        weights = np.maximum(weights[live] / weights[live].max(), _LIGHTEST)
        every_hand = len(weights) == comb(self.unseen.bit_count(), self.shape.hole)
        return Range(seat, self.shape.masks[live], weights, every_hand and weights.min() == 1)


def weights_of(ranking: Ranking, holding: Holding) -> Floats:
    """The weight that one hand, or a range, gives to each of the game's hands."""
    read = _read(ranking, holding)
    if isinstance(read, tuple):
        return np.equal(shape_of(ranking).masks, mask_of(read)).astype(np.float64)
    return read


def _read(ranking: Ranking, player: Any) -> tuple[Card, ...] | Floats:
    shape = shape_of(ranking)
    if isinstance(player, str):
        cards = cards_in(ranking, player)
        return cards if len(cards) == shape.hole else parse_range(ranking, player)
    if isinstance(player, Iterable) and not isinstance(player, np.ndarray):
        player = list(player)
    if isinstance(player, list | np.ndarray) and len(player) and isinstance(player[0], Real):
        return _checked_weights(player, len(shape.hands))
    cards = parse_cards(player, deck=ranking.deck)
    check_hand(ranking, cards)
    return cards


def _checked_weights(given: Any, count: int) -> Floats:
    try:
        weights = np.asarray(given, np.float64)
    except (TypeError, ValueError):
        raise MudanError("bad_weights", count=count) from None
    if weights.shape != (count,) or not (weights.min() >= 0 and np.isfinite(weights.max())):
        raise MudanError("bad_weights", count=count)
    return weights
