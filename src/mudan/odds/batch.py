"""The strengths of many hands at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from mudan.cards import DECK
from mudan.errors import MudanError
from mudan.games import Game
from mudan.jit.cache import kernel
from mudan.jit.threads import in_order, thread_count
from mudan.odds.evaluation.evaluator import (
    Evaluator,
    evaluator,
    flush_strength,
    key_of,
    plain_strength,
)
from mudan.odds.evaluation.masks import CARD_BITS, Integers, Masks, count_bits
from mudan.odds.evaluation.shape import Shape, shape_of
from mudan.odds.evaluation.zhajinhua import strengths_by_suit, suit_blind
from mudan.ranking import ZhajinhuaRanking

_ROWS_IN_A_JOB = 1 << 18
_ROWS_IN_A_BLOCK = 256


def strengths(game: Game, cards: ArrayLike, threads: int | None = None) -> NDArray[np.int16]:
    """The strength of each row of cards, as `game.ranking.strength` gives it.

    Higher wins, Zhajinhua's 2-3-5 aside. A row is five to seven cards, or three in Zhajinhua,
    and a card is `4 * rank + suit`, from 2c = 0 to As = 51.

    >>> from mudan import Holdem, odds, parse_cards
    >>> hands = ["As Ks Qs Js Ts", "7c 5d 4h 3s 2c"]
    >>> numbers = [[card.number for card in parse_cards(hand)] for hand in hands]
    >>> odds.strengths(Holdem(), numbers).tolist()
    [7462, 1]
    """
    shape, tables = shape_of(game.ranking), evaluator(suit_blind(game.ranking))
    rows = _as_rows(cards, shape)
    bits = np.zeros(256, np.int64)
    bits[shape.deck] = CARD_BITS[shape.deck]
    values = np.empty(len(rows), np.int16)

    def rank_from(start: int) -> None:
        part = slice(start, start + _ROWS_IN_A_JOB)
        block = np.empty(_ROWS_IN_A_BLOCK, np.int64)
        done = _rank_rows(tables, bits, rows[part].ravel(), rows.shape[1], block, values[part])
        if done < len(values[part]):
            raise _fault(start + done, rows[start + done].tolist(), shape)

    for _ in in_order(rank_from, range(0, len(rows), _ROWS_IN_A_JOB), thread_count(threads)):
        pass
    if isinstance(game.ranking, ZhajinhuaRanking) and game.ranking.suits_break_ties:
        return strengths_by_suit(game.ranking, bits[rows].sum(axis=1))
    return values


def _as_rows(cards: ArrayLike, shape: Shape) -> NDArray[np.uint8]:
    try:
        rows = np.asarray(cards)
    except ValueError:
        rows = np.asarray(cards, dtype=object)
    widths = range(shape.ranked, shape.most + 1)
    if rows.ndim != 2 or rows.shape[1] not in widths or rows.dtype.kind not in "iu":
        found = f"{rows.dtype} {rows.shape}"
        raise MudanError("bad_card_rows", widths=list(widths), found=found)
    if rows.dtype != np.uint8 and (wild := ((rows < 0) | (rows > 255)).any(axis=1)).any():
        row = int(wild.argmax())
        raise _fault(row, rows[row].tolist(), shape)
    return np.ascontiguousarray(rows, np.uint8)


def _fault(row: int, numbers: list[int], shape: Shape) -> MudanError:
    for number in numbers:
        if number not in shape.deck:
            return MudanError("row_outside_deck", row=row, number=number)
    twice = next(number for number in numbers if numbers.count(number) > 1)
    return MudanError("row_repeats_card", row=row, card=str(DECK[twice]))


@kernel
def _rank_rows(
    tables: Evaluator,
    bits: Masks,
    cards: NDArray[np.uint8],
    width: int,
    block: Integers,
    values: NDArray[np.int16],
) -> int:
    """Returns how many rows were ranked: it stops at a repeated or foreign card.

    Three short loops over a block let the processor overlap more rows than one long loop does.
    """
    for start in range(0, len(values), len(block)):
        these, ranked = cards[start * width :], values[start : start + len(block)]
        for row in range(len(ranked)):
            mask = 0
            # The compiler unrolls only a loop whose length it knows.
            if width == 7:
                for column in range(7):
                    mask |= bits[these[np.uint64(7 * row + column)]]
            else:
                for column in range(width):
                    mask |= bits[these[np.uint64(width * row + column)]]
            block[row] = mask
        for row in range(len(ranked)):
            if count_bits(block[row]) != width:
                return start + row
            block[row] = key_of(tables, block[row])
        for row in range(len(ranked)):
            ranked[row] = max(plain_strength(tables, block[row]), flush_strength(block[row]))
    return len(values)
