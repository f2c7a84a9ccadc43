"""The cards still to come, with mirror images merged."""

from typing import NamedTuple

import numpy as np

from mudan.solver.engine.game import Boards
from mudan.solver.hands import BITS, RENAMED_CARDS, Ranges, Renamings

FULL_BOARD = 5
_HELD = 4  # the cards in the two hands


class Board(NamedTuple):
    parent: int
    mask: int
    chance: float
    renamings: Renamings
    """Those that change nothing on this board."""
    followers: dict[int, int]
    """The board that each card leads to. A card is left out if another mirrors it."""


class Runouts:
    """Every board that can follow the first."""

    def __init__(self, ranges: Ranges) -> None:
        self._ranges = ranges
        self._deals = deals = FULL_BOARD - len(ranges.board)
        self.boards: list[Board] = []
        self.counts = [1] + [0] * deals
        """How many boards each street has."""
        renamings, unseen = (ranges.symmetries(), ranges.unseen) if deals else ((0,), [])
        self._add(Board(-1, ranges.board_mask, 1, renamings, {}), unseen, 0)

    def _add(self, board: Board, unseen: list[int], street: int) -> None:
        number = len(self.boards)
        self.boards.append(board)
        if street == self._deals:
            return
        chance, renamings, copies = 1 / (len(unseen) - _HELD), board.renamings, 1
        for card in unseen:
            if len(board.renamings) > 1:
                images = [RENAMED_CARDS[row][card] for row in board.renamings]
                if min(images) < card:
                    continue
                renamings = tuple(
                    row for row in board.renamings if RENAMED_CARDS[row][card] == card
                )
                copies = len(set(images))
            board.followers[card] = len(self.boards)
            self.counts[street + 1] += 1
            follower = Board(number, board.mask | BITS[card], chance * copies, renamings, {})
            if street + 1 == self._deals:
                self.boards.append(follower)
            else:
                self._add(follower, [other for other in unseen if other != card], street + 1)

    def arrays(self) -> Boards:
        ranges = self._ranges
        parents, masks, chances, renamings, _ = zip(*self.boards, strict=True)
        strengths = ranges.strengths(np.array(masks))
        presence = (strengths > 0).astype(np.float32)
        presence[0] = ranges.hands.weights
        kinds = {kind: row for row, kind in enumerate(dict.fromkeys([(0,), *renamings]))}
        return Boards(
            np.array(parents),
            np.array(chances, np.float32),
            presence,
            strengths,
            np.array([kinds[kind] for kind in renamings]),
            np.array([ranges.twins(kind) for kind in kinds]),
        )
