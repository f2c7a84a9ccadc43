import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from mudan import Call, Fold, Look, Zhajinhua
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.ranges.buckets import buckets_of
from mudan.bots.zhajinhua.ranges.choices import HIDDEN_LAYERS
from mudan.bots.zhajinhua.ranges.reading import follow
from mudan.bots.zhajinhua.training import selfplay, tables

pytestmark = pytest.mark.slow


def test_the_gradient_is_that_of_the_network_which_plays():
    game, weights = Zhajinhua(), files.shipped_policy()
    view = game.deal([10_000] * 5, seed=1).view(0)
    pushes = np.random.default_rng(1).normal(size=(2, 1, weights.shape[-1])).astype(np.float32)

    def signals(weights):
        return follow(game, view, weights)[1]["signals"][:, None]

    def lean(weights):
        return (signals(weights)[HIDDEN_LAYERS + 1 :] * pushes).sum()

    for layer, slope in enumerate(selfplay.gradient(weights, signals(weights), pushes)):
        nudged = weights.copy()
        nudged[layer] += 0.01 * slope / (slope**2).sum()
        assert lean(nudged) - lean(weights) == pytest.approx(0.01, rel=0.05)


class OneRound(selfplay.Learner):
    """Three seats, one round and no raises."""

    learning_rates = 5e-3, 1e-4

    def deal(self, rng):
        hands = tables.public(rng, np.full(128, 3))
        hands.tables["max_rounds"], hands.tables["top_step"] = 1, 0
        return hands


def test_self_play_learns_the_values_and_the_bets_of_a_small_game():
    learner = OneRound(seed=1, planned=400)
    with threadpool_limits(1):
        while learner.iterations < learner.planned:
            learner.iterate()
    game = Zhajinhua(max_rounds=1, units=(1,))

    def strategy(*actions):
        hand = game.deal([10_000] * 3, seed=1)
        for action in actions:
            hand.act(hand.to_act, action)
        return follow(game, hand.view(hand.to_act), learner.average)[1]

    # Against a blind hand, the last player pays 2 for a pot of 6, and so needs one chance in three.
    last = strategy(Fold(), Call(), Look())
    equity = buckets_of(game.ranking).shares @ buckets_of(game.ranking).wins
    assert last["chances"][0, equity < 0.2].min() > 0.9
    assert last["chances"][0, equity > 0.5].max() < 0.1
    # The middle player's best hands win the pot of 3 and whatever the last player adds, 1 or 2.
    middle = strategy(Fold(), Look())
    assert 3 < middle["values"][1, -1] < 5
    assert middle["values"][1, 1] < 0
