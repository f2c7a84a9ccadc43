"""The table of ranges restates the rules, so it is held to the engine."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from mudan import Call, Compare, Fold, Look, Raise, Zhajinhua
from mudan.bots.zhajinhua import files
from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, buckets_of
from mudan.bots.zhajinhua.ranges.network import think
from mudan.bots.zhajinhua.ranges.reading import action_of, follow
from mudan.cards import DECK

pytestmark = pytest.mark.slow


def any_game(rng):
    return Zhajinhua(
        ante=rng.choice([2, 100]),
        units=rng.choice([(1, 2, 4, 6, 10), (1, 2, 4, 6, 10), (1,), (1, 30), tuple(range(1, 13))]),
        max_rounds=rng.choice([10, 1, 2, 4]),
        cap=rng.choice([100, 100, 13, 40]),
        compare_from=rng.choice([2, 1, 4]),
        compare_cost=rng.choice([1, 1, 2]),
        blind_rounds=rng.choice([0, 0, 2]),
    )


def replay(game, stacks, seed, actions):
    hand = game.deal(stacks, seed=seed)
    for action in actions:
        hand.act(hand.to_act, action)
    return hand


def offered(legal):
    flagged = [(Fold(), not legal.can_look), (Call(), True), (Look(), legal.can_look)]
    return {
        *(action for action, allowed in flagged if allowed),
        *map(Raise, legal.raise_to),
        *map(Compare, legal.compare_with),
    }


def check_turn(game, stacks, seed, actions, happened):
    """Gives each seat its real bucket for a range, so that an exact value must be the payoff."""
    hand = replay(game, stacks, seed, actions)
    view, seats = hand.view(hand.to_act), len(stacks)
    now, turn = follow(game, view, files.shipped_policy())
    assert (now["seat"], now["round"]) == (view.seat, view.round)
    assert game.units[now["step"]] * game.ante == view.unit
    assert now["pot"] * game.ante == view.pot
    assert tuple(now["paid"][:seats] * game.ante) == view.paid
    assert tuple(now["stack"][:seats] * game.ante) == view.stacks
    assert tuple(np.flatnonzero(now["live"])) == view.in_hand
    assert tuple(now["seen"][seat] for seat in view.in_hand) == tuple(
        view.looked[seat] for seat in view.in_hand
    )

    buckets, peeking = buckets_of(game.ranking), replay(game, stacks, seed, actions)
    while not peeking.is_over:
        peeking.act(peeking.to_act, Call())
    held = [buckets.of_strength[peeking.view(seat).hand.strength] for seat in range(seats)]
    now["ranges"][:seats], now["beats"][:seats] = np.eye(BUCKETS)[held], buckets.wins[held]
    think(now, np.array(game.units, float), files.shipped_policy(), turn)

    considered = set()
    for choice in np.flatnonzero(turn["open"]):
        action = action_of(game, turn["move"][choice], int(turn["detail"][choice]))
        considered.add(action)
        after = replay(game, stacks, seed, actions)
        events = after.act(view.seat, action)
        kinds = {getattr(event, "reason", type(event).__name__) for event in events}
        happened.update(kinds)
        paid = after.view(view.seat).paid[view.seat] - view.paid[view.seat]
        assert turn["cost"][choice] * game.ante == paid
        if not turn["ends"][choice] and after.is_over:
            assert "Challenged" in kinds or {"Compared", "rounds"} <= kinds
        else:
            assert turn["ends"][choice] == after.is_over
        is_clear = sum(held[seat] == held[view.seat] for seat in view.in_hand) == 1
        if turn["exact"][choice] and is_clear and 0 not in held:
            gained = after.view(view.seat).stacks[view.seat] - view.stacks[view.seat]
            assert turn["values"][choice, held[view.seat]] * game.ante == pytest.approx(gained)

    # It leaves out only a third rival to compare with, a fifth raise, and raises that end alike.
    assert considered <= offered(view.legal)
    for action in offered(view.legal) - considered:
        if isinstance(action, Compare):
            assert any(isinstance(other, Compare) for other in considered)
        else:
            assert isinstance(action, Raise)
            assert len(game.units) > 5 or replay(game, stacks, seed, [*actions, Call()]).is_over
    return sorted(offered(view.legal) | {Fold()}, key=repr)


def test_prices_endings_and_payoffs_match_the_engine_under_any_rules():
    rng, happened = random.Random(1), Counter()
    for seed in range(120):
        game, seats = any_game(rng), rng.choice([2, 3, 3, 5, 5, 10])
        stacks = [int(rng.choice([1, 2.5, 9, 30, 200, 200, 200]) * game.ante) for _ in range(seats)]
        actions = []
        while not replay(game, stacks, seed, actions).is_over:
            legal = check_turn(game, stacks, seed, actions, happened)
            actions.append(rng.choice([*legal, Call(), Call()]))
    assert min(happened[kind] for kind in ("Challenged", "Compared", "cap", "rounds")) > 20


@pytest.mark.parametrize(
    "rules", [{}, {"rule_235": "aces"}, {"rule_235": "off", "a23": "second"}], ids=str
)
def test_the_buckets_beat_each_other_as_their_hands_do(rules):
    ranking = Zhajinhua(**rules).ranking
    buckets = buckets_of(ranking)
    values = [ranking.value_of(cards) for cards in combinations(DECK, 3)]
    counts = Counter(value.strength for value in values)
    examples = {value.strength: value for value in values}
    members = [[s for s in counts if buckets.of_strength[s] == n] for n in range(BUCKETS)]
    sizes = [sum(counts[strength] for strength in bucket) for bucket in members]
    assert buckets.shares == pytest.approx(np.array(sizes) / 22_100)
    assert members[0] == [ranking.strength("2c 3d 5h")]

    def share(one, other):
        return (1 + ranking.beats(one, other) - ranking.beats(other, one)) / 2

    for mine in (0, 1, 17, 29, 30, 31):
        for theirs in range(BUCKETS):
            won = sum(
                counts[a] * counts[b] * share(examples[a], examples[b])
                for a in members[mine]
                for b in members[theirs]
            )
            assert buckets.wins[theirs, mine] == pytest.approx(won / sizes[mine] / sizes[theirs])
    assert (buckets.wins[-1, 0] > 0) == (ranking.rule_235 != "off")
