"""The hands that the two players may hold, and the renamings of suits that change nothing."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mudan.cards import Card
from mudan.jit.cache import kernel
from mudan.odds.evaluation.evaluator import Evaluator, evaluator, strength
from mudan.odds.evaluation.masks import CARD_BITS, SUITS, Floats, Integers, Masks
from mudan.odds.evaluation.shape import Shape, shape_of
from mudan.ranking import PokerRanking
from mudan.solver.engine.game import LANES, Hands

Renamings: TypeAlias = tuple[int, ...]
"""Rows of `RENAMED_CARDS`. Row 0 renames nothing."""

RENAMED_CARDS = [
    [card - card % SUITS + suits[card % SUITS] for card in range(len(CARD_BITS))]
    for suits in permutations(range(SUITS))
]
BITS = CARD_BITS.tolist()
# A lighter hand's reach could round to zero in float32.
_LIGHTEST = 1e-9


@cache
def renamed_hands(shape: Shape) -> Integers:
    """By renaming and hand: the hand that it becomes."""
    numbers = np.zeros((len(CARD_BITS),) * 2, np.int64)
    low, high = shape.hands.T
    numbers[low, high] = numbers[high, low] = np.arange(len(low))
    cards = np.array(RENAMED_CARDS)
    images: Integers = numbers[cards[:, low], cards[:, high]]
    return images


class Ranges:
    """The hands that each player may hold on a board, padded as the engine needs them."""

    def __init__(self, ranking: PokerRanking, board: Sequence[Card], weights: ArrayLike) -> None:
        self.ranking, self.shape = ranking, shape_of(ranking)
        self.board = [card.number for card in board]
        self.board_mask = sum([BITS[card] for card in self.board])
        self.weights = np.array(weights, np.float64)
        """By player and by every hand of the game. The board's blocked hands have none."""
        counts = _unblock(self.weights, self.shape.masks, self.board_mask)
        shape = 2, -(-max(counts) // LANES) * LANES
        self.numbers = np.zeros(shape, np.int64)
        """By player and live hand: its place among all the game's hands. `live` has no padding."""
        self.live = self.numbers[0, : counts[0]], self.numbers[1, : counts[1]]
        self.masks: Masks = np.empty(shape, np.int64)
        self.hands = Hands(np.zeros(shape, np.float32), np.zeros((*shape, 2), np.uint8))
        every = self.shape.masks, self.shape.hands
        _pick(self.weights, *every, self.numbers, self.masks, self.hands)

    @property
    def unseen(self) -> list[int]:
        return [card for card in self.shape.deck if card not in self.board]

    def symmetries(self) -> Renamings:
        """The renamings of suits that change neither the board nor a range."""
        board, images = set(self.board), renamed_hands(self.shape)
        return tuple(
            row
            for row, cards in enumerate(RENAMED_CARDS)
            if not row
            or (
                {cards[card] for card in board} == board
                and np.array_equal(self.weights[:, images[row]], self.weights)
            )
        )

    def strengths(self, boards: Masks) -> NDArray[np.int16]:
        """By board, player and hand: 0 if blocked, and otherwise from 1 up."""
        strengths = np.empty((len(boards), *self.masks.shape), np.int16)
        _rank(
            evaluator(self.ranking), boards, self.masks.ravel(), strengths.reshape(len(boards), -1)
        )
        return strengths

    def twins(self, renamings: Renamings) -> NDArray[np.uint16]:
        twins = np.empty(self.numbers.shape, np.uint16)
        twins[:] = np.arange(twins.shape[1])
        if len(renamings) > 1:
            least = renamed_hands(self.shape)[list(renamings)].min(axis=0)
            for player, live in enumerate(self.live):
                twins[player, : len(live)] = live.searchsorted(least[live])
        return twins


@kernel
def _unblock(weights: Floats, masks: Masks, board: int) -> tuple[int, int]:
    """Clears the weights of the hands that the board blocks, and counts each player's others."""
    first = second = 0
    for hand in range(len(masks)):
        if masks[hand] & board:
            weights[0, hand] = weights[1, hand] = 0
        first += weights[0, hand] > 0
        second += weights[1, hand] > 0
    return first, second


@kernel
def _pick(
    weights: Floats,
    every_mask: Masks,
    every_hand: NDArray[np.uint8],
    numbers: Integers,
    masks: Masks,
    hands: Hands,
) -> None:
    for player in range(2):
        heaviest, live = 0.0, 0
        for hand in range(len(every_mask)):
            heaviest = max(heaviest, weights[player, hand])
        for hand in range(len(every_mask)):
            if weights[player, hand]:
                numbers[player, live], masks[player, live] = hand, every_mask[hand]
                hands.weights[player, live] = max(weights[player, hand] / heaviest, _LIGHTEST)
                for card in range(2):
                    hands.cards[player, live, card] = every_hand[hand, card]
                live += 1
        # Padding holds every card, so every board blocks it.
        for padding in range(live, masks.shape[1]):
            masks[player, padding] = -1


@kernel
def _rank(tables: Evaluator, boards: Masks, hands: Masks, strengths: NDArray[np.int16]) -> None:
    for board in range(len(boards)):
        for hand in range(len(hands)):
            blocked = hands[hand] & boards[board]
            strengths[board, hand] = (
                0 if blocked else 1 + strength(tables, hands[hand] | boards[board])
            )
