"""The solver restates no-limit betting, so every line of its trees is played through `games`."""

from fractions import Fraction

import pytest

from mudan import Call, Check, Fold, Holdem, Raise, ShortDeck
from mudan.solver.betting import ALL_IN, FOLD, Betting, Sizes, State
from mudan.solver.engine import game as engine


def flop_of(game, pot, stack):
    """A heads-up hand as its flop begins, with this pot and these stacks."""
    hand = game.deal([stack + pot // 2] * 2, seed=1)
    hand.act(hand.to_act, Raise(to=pot // 2 - game.ante))
    hand.act(hand.to_act, Call())
    assert (hand.pot, len(hand.view(0).board), hand.to_act) == (pot, 3, 0)
    return hand


def expected_raises(hand, sizes):
    view, legal = hand.view(hand.to_act), hand.legal
    if not legal.raise_to:
        return []
    bet, totals = max(view.bets), set()
    for share in sizes.raises if bet else sizes.bets:
        total = legal.raise_to[-1]
        if share != ALL_IN:
            added = Fraction(str(share)) * (hand.pot + legal.call_price)
            total = min(max(bet + int(added + Fraction(1, 2)), legal.raise_to[0]), total)
        totals.add(total)
    return sorted(totals)


@pytest.mark.parametrize(
    ("game", "pot", "stack", "sizes"),
    [
        (Holdem(small_blind=1, big_blind=2), 100, 400, [Sizes((0.5, 1), (1,))] * 3),
        (Holdem(small_blind=1, big_blind=2), 100, 90, [Sizes((0.145,), (0.05, ALL_IN))] * 3),
        (Holdem(small_blind=10, big_blind=20), 80, 75, [Sizes((0.01, 0.33), (0.1,))] * 3),
        (Holdem(small_blind=10, big_blind=20), 80, 7, [Sizes((0.01,), (1,))] * 3),
        (
            ShortDeck(ante=5),
            50,
            333,
            [Sizes((0.25,), ()), Sizes((), (1,)), Sizes((0.75, ALL_IN), (0.6,))],
        ),
    ],
)
def test_every_line_is_what_the_rules_allow(game, pot, stack, sizes):
    tree = Betting(State(pot, stack), sizes, game.least_bet).tree()
    lines, ends = [(0, ())], 0
    while lines:
        at, line = lines.pop()
        hand, node, child = flop_of(game, pot, stack), tree.nodes[at], tree.first_child[at]
        for action in line:
            hand.act(hand.to_act, action)
        if node.kind == engine.DEAL:
            lines.append((child, line))
        elif node.kind == engine.FOLD:
            assert hand.payoffs[0] == node.stake
            ends += 1
        elif node.kind == engine.SHOWDOWN:
            assert len(hand.view(0).board) == 5
            assert abs(hand.payoffs[0]) == node.stake
            ends += 1
        else:
            view = hand.view(hand.to_act)
            assert (hand.to_act, len(view.board) - 3) == (node.kind, tree.states[at].street)
            raises = expected_raises(hand, sizes[len(view.board) - 3])
            calm = [Check()] if hand.legal.can_check else [Fold(), Call()]
            assert node.moves == (*[FOLD, max(view.bets)][-len(calm) :], *raises)
            actions = calm + [Raise(to=to) for to in raises]
            lines += [(child + move, (*line, action)) for move, action in enumerate(actions)]
    assert ends == sum(node.kind > engine.DEAL for node in tree.nodes) > 10
