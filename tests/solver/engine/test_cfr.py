"""The engine on two games whose solutions are known. Neither uses any of the poker code."""

import numpy as np
import pytest

from mudan.solver.engine.cfr import Cfr
from mudan.solver.engine.game import (
    DEAL,
    FOLD,
    LANES,
    SHOWDOWN,
    Boards,
    Game,
    Hands,
    Tree,
    TreeNode,
)

pytestmark = pytest.mark.slow


def limit_tree(sizes, cap):
    """Each player antes 1. A state is the street, its moves so far and what each has paid."""

    def expand(state):
        street, moves, paid = state
        if moves.endswith("f"):
            return TreeNode(FOLD, paid[1] if len(moves) % 2 == 0 else -paid[0])
        if len(moves) > 1 and moves.endswith("c"):
            if street + 1 == len(sizes):
                return TreeNode(SHOWDOWN, paid[0])
            return TreeNode(DEAL, states=((street + 1, "", paid),))
        player, bet = len(moves) % 2, max(paid)
        after = {"f": paid} if paid[player] < bet else {}
        after["c"] = bet, bet
        if moves.count("b") < cap:
            after["b"] = (bet, bet + sizes[street]) if player else (bet + sizes[street], bet)
        states = tuple((street, moves + move, chips) for move, chips in after.items())
        return TreeNode(player, 0, tuple(after), states)

    return Tree((0, "", (1, 1)), expand)


def one_card_game(tree, strengths, chance):
    """`strengths` is by board and card. A hand's second card is one that no other hand has."""
    boards, count = len(strengths), len(strengths[0])
    padded = np.zeros((boards, 2, LANES), np.int16)
    padded[..., :count] = np.array(strengths)[:, None]
    presence = (padded > 0).astype(np.float32)
    cards = np.array([[(card, LANES + card) for card in range(LANES)]] * 2, np.uint8)
    return Game(
        tree,
        Hands(presence[0], cards),
        Boards(
            np.array([-1] + [0] * (boards - 1)),
            np.full(boards, chance, np.float32),
            presence,
            padded,
            np.zeros(boards, np.int64),
            np.tile(np.arange(LANES, dtype=np.uint16), (1, 2, 1)),
        ),
    )


def kuhn():
    return Cfr(one_card_game(limit_tree([1], cap=1), [[1, 2, 3]], 1))


def leduc():
    def strength(card, board):
        return 0 if card == board else 4 if card // 2 == board // 2 else 1 + card // 2

    strengths = [[1] * 6] + [[strength(card, board) for card in range(6)] for board in range(6)]
    return Cfr(one_card_game(limit_tree([2, 4], cap=2), strengths, 1 / 4))


@pytest.mark.parametrize(("game", "gain"), [(kuhn, 11 / 24), (leduc, 2.373611)])
def test_best_responses_to_random_play_gain_the_known_amounts(game, gain):
    assert game().exploitability() == pytest.approx(gain, abs=1e-5)


@pytest.mark.parametrize(("game", "value"), [(kuhn, -1 / 18), (leduc, -0.085606)])
def test_it_finds_the_known_value(game, value):
    cfr = game()
    cfr.iterate(3000)
    assert cfr.exploitability() < 2e-4
    assert cfr.value(0) == pytest.approx(value, abs=5e-5)
    assert cfr.value(1) == pytest.approx(-value, abs=5e-5)


def test_kuhns_strategies_are_the_known_family():
    cfr = kuhn()
    cfr.iterate(5000)
    nodes = {state[1]: node for node, state in enumerate(cfr.game.tree.states)}

    def last_move(moves):
        return cfr.mix(0, nodes[moves])[-1, :3]

    bluffs = last_move("")[0]
    assert bluffs <= 1 / 3 + 0.01
    assert last_move("") == pytest.approx([bluffs, 0, 3 * bluffs], abs=0.01)
    assert last_move("cb") == pytest.approx([0, bluffs + 1 / 3, 1], abs=0.01)
    assert last_move("c") == pytest.approx([1 / 3, 0, 1], abs=0.01)
    assert last_move("b") == pytest.approx([0, 1 / 3, 1], abs=0.01)


def test_iterating_in_parts_changes_nothing():
    whole, parts = leduc(), leduc()
    whole.iterate(30)
    for count in 1, 9, 20:
        parts.iterate(count)
        parts.exploitability()
    assert parts.exploitability() == whole.exploitability()
