"""The heads-up solver's tree restates the rules, so it is held to the engine."""

import random

import pytest

from mudan import Call, Compare, Fold, Look, Raise, Zhajinhua
from mudan.bots.zhajinhua import solution, tree
from mudan.bots.zhajinhua.training import graph

# Seat 0 has the better, equal and worse cards, in the order of an End.
DECKS = ["As Kh Ad Kd 2c 3c", "As Ah Ks Kh 2c 2d", "Kh As Kd Ad 3c 2c"]


def offered(legal):
    flagged = [(Fold(), legal.can_fold), (Call(), legal.can_call), (Look(), legal.can_look)]
    return {
        *(action for action, allowed in flagged if allowed),
        *map(Raise, legal.raise_to),
        *map(Compare, legal.compare_with),
    }


def replay(game, deck, actions):
    hand = game.deal([game.cap * game.ante] * 2, deck=deck)
    for action in actions:
        hand.act(hand.to_act, action)
    return hand


def check_spot(game, spot, line, actions):
    """Compares one node and its endings with the engine, and returns the nodes below it."""
    view = replay(game, DECKS[0], actions).view(spot.seat)
    assert (view.to_act, view.round, view.looked) == (spot.seat, spot.round, spot.seen)
    assert view.paid == tuple(paid * game.ante for paid in spot.paid)
    assert solution.line_of(game, view) == line
    edges = {solution.action(game, view, move): (move, to) for move, to in tree.options(game, spot)}
    assert set(edges) == offered(view.legal)
    below = []
    for action, (move, after) in edges.items():
        if isinstance(after, tree.Betting):
            below.append((after, tree.extend(line, move), [*actions, action]))
            continue
        ends = [replay(game, deck, [*actions, action]) for deck in DECKS]
        assert all(hand.is_over for hand in ends)
        assert tuple(hand.payoffs[0] / game.ante for hand in ends) == after
    return below


@pytest.mark.parametrize(
    "rules",
    [
        {"max_rounds": 2, "cap": 25},
        {"max_rounds": 3, "units": (1, 3), "cap": 12, "compare_cost": 2, "compare_from": 1},
        {"max_rounds": 3, "units": (1, 2), "blind_rounds": 1, "compare_from": 3},
    ],
)
def test_every_node_of_a_small_tree_matches_the_engine(rules):
    game = Zhajinhua(**rules)
    waiting, lines = [(tree.Betting(), 0, [])], set()
    while waiting:
        node = waiting.pop()
        lines.add(node[1])
        waiting += check_spot(game, *node)
    assert len(lines) == graph.whole(game).nodes


def test_random_lines_of_the_default_tree_match_the_engine():
    game, rng, rounds = Zhajinhua(), random.Random(1), set()
    for _ in range(40):
        below, patience = [(tree.Betting(), 0, [])], rng.random()
        while below:
            calls = [node for node in below if node[2][-1:] == [Call()]]
            node = rng.choice(calls if calls and rng.random() < patience else below)
            rounds.add(node[0].round)
            below = check_spot(game, *node)
    assert rounds == set(range(1, 11))


def test_a_look_out_of_turn_joins_the_line_at_the_lookers_turn():
    game = Zhajinhua()
    early = game.deal([10_000] * 2, seed=1)
    early.act(1, Look())
    assert solution.line_of(game, early.view(0)) == 0
    early.act(0, Call())
    in_turn = replay(game, DECKS[0], [Call(), Look()])
    assert solution.line_of(game, early.view(1)) == solution.line_of(game, in_turn.view(1)) != 0
