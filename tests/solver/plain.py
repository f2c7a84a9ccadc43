"""Values a subgame's strategies the slow way: every pair of hands, every card, and no symmetry."""

from functools import cache

import numpy as np

from mudan.cards import DECK
from mudan.solver.engine.game import DEAL, FOLD, SHOWDOWN


class Plain:
    def __init__(self, subgame, board):
        ranges, self.subgame, self.board = subgame.ranges, subgame, board
        self.ranking, self.live = ranges.ranking, ranges.live
        self.hands = [
            [{DECK[card] for card in hand} for hand in ranges.shape.hands[live]]
            for live in self.live
        ]
        apart = np.array([[not one & other for other in self.hands[1]] for one in self.hands[0]])
        self.deals = apart * np.outer(*(ranges.weights[p, self.live[p]] for p in (0, 1)))
        self.free, self.signs = cache(self._free), cache(self._signs)

    def _free(self, card):
        return np.outer(*([card not in hand for hand in hands] for hands in self.hands))

    def _signs(self, board):
        one, other = (
            np.array([0 if hand & board else self.ranking.strength([*hand, *board]) for hand in hs])
            for hs in self.hands
        )
        return np.sign(one[:, None] - other)

    def value(self, player, best_response=False):
        """In chips, counted from an even split of the starting pot."""
        values = self.values(self.subgame.find([]), self.board, self.deals, player, best_response)
        return values.sum() / self.deals.sum()

    def exploitability(self):
        return (self.value(0, best_response=True) + self.value(1, best_response=True)) / 2

    def values(self, at, board, deals, player, best):
        subgame, kind = self.subgame, self.subgame.player(at)
        if kind in (FOLD, SHOWDOWN):
            signs = self.signs(frozenset(board)) if kind == SHOWDOWN else 1
            won = (deals * signs).sum(axis=1 - player) * subgame.tree.nodes[at.node].stake
            return -won if player else won
        if kind == DEAL:
            cards = [card for card in self.ranking.deck if card not in board]
            return sum(
                self.values(subgame.find([c], at), (*board, c), deals * self.free(c), player, best)
                for c in cards
            ) / (len(cards) - 4)
        values, mix = [], subgame.mix(at)[:, self.live[kind]]
        for move, chances in zip(subgame.moves(at), mix, strict=True):
            after = deals if kind == player else deals * np.expand_dims(chances, player)
            values.append(self.values(subgame.find([move], at), board, after, player, best))
        if kind != player:
            return sum(values)
        return np.max(values, axis=0) if best else (mix * values).sum(axis=0)
