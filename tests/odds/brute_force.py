"""Odds the slow and obvious way: every deal, put to the ranking."""

from itertools import combinations, product
from math import prod

import numpy as np

from mudan import Zhajinhua, odds, parse_cards
from mudan.cards import DECK


def brute_force(game, players, board="", dead=""):
    ranking, count = game.ranking, len(players)
    board, dead = parse_cards(board), parse_cards(dead)
    to_come = 0 if isinstance(game, Zhajinhua) else 5 - len(board)
    sums = {name: np.zeros(count) for name in ("equity", "win", "tie", "compare")}
    sums["compare_with"] = np.zeros((count, count))
    sums["classes"] = np.zeros((count, len(ranking.categories)))
    total = 0
    for deal in product(*(holdings(game, text) for text in players)):
        used = [*board, *dead, *(card for hand, _ in deal for card in hand)]
        if len(set(used)) < len(used):
            continue
        weight = prod(weight for _, weight in deal)
        for runout in combinations([card for card in ranking.deck if card not in used], to_come):
            values = [ranking.value_of([*hand, *board, *runout]) for hand, _ in deal]
            winners = ranking.winners(values)
            total += weight
            for seat in winners:
                sums["equity"][seat] += weight / len(winners)
                sums["win" if len(winners) == 1 else "tie"][seat] += weight
            for seat, value in enumerate(values):
                sums["classes"][seat, ranking.categories.index(value.category)] += weight
                if isinstance(game, Zhajinhua):
                    wins = [ranking.beats(value, other) for other in values]
                    sums["compare_with"][seat] += weight * np.array(wins)
                    sums["compare"][seat] += weight * (sum(wins) == count - 1)
    return {name: values / total for name, values in sums.items()}


def holdings(game, text):
    weights = odds.weights(game, text)
    return [([DECK[n] for n in odds.hands(game)[at]], weights[at]) for at in weights.nonzero()[0]]


def assert_exact(game, players, board="", dead=""):
    expected = brute_force(game, players, board, dead)
    result = odds.equity(game, players, board, dead, classes=True)
    assert (result.exact, result.trials, max(result.standard_error)) == (True, None, 0)
    names = ["equity", "win", "tie"]
    if isinstance(game, Zhajinhua):
        names += ["compare", "compare_with"]
    for name in names:
        np.testing.assert_allclose(getattr(result, name), expected[name], atol=1e-12, err_msg=name)
    made = [[classes[name] for name in game.ranking.categories] for classes in result.classes]
    np.testing.assert_allclose(made, expected["classes"], atol=1e-12)
