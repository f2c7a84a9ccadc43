"""Solves the round before the flop at random tables, and keeps their decisions as examples."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.poker.holdings import Weights
from mudan.bots.poker.solving import cfr
from mudan.bots.poker.solving.betting import (
    CALL,
    FOLD,
    NOBODY,
    State,
    after,
    called_pot,
    can_call,
    first_round,
    price,
    raise_limits,
)
from mudan.bots.poker.solving.clusters import Clusters
from mudan.bots.poker.solving.tree import Tree
from mudan.bots.poker.strong import charts
from mudan.bots.poker.strong.effort import future, menus, richest_tree
from mudan.games import Holdem, ShortDeck
from mudan.games.events import Began

ITERATIONS = 70
_SEATS = {2: 10, 3: 4, 4: 1.5, 5: 1.2, 6: 2.2, 7: 0.4, 8: 0.4, 9: 0.8, 10: 0.2}
_FULL_SHARE = 0.22  # of the tables, which get a large tree
_FULL_NODES, _ROUGH_NODES = 9_000, 900
# One table in so many is the usual one, with six even stacks and no house rules.
_USUAL_EVERY, _USUAL_WEIGHT = 40, 3
_USUAL_DEPTHS = (100, 100, 40, 100, 10, 200, 100, 22)
_KEPT = 500  # decisions from one table
_FLATTENING = 0.4  # a decision weighs its chance to this power
_LINE_CHANCE = 0.02  # that a decision on an odd line is taken to have


class Examples(NamedTuple):
    features: Weights
    offered: NDArray[np.bool_]
    """By slot."""
    chances: NDArray[np.float16]
    """By slot and kind of hand."""
    presence: NDArray[np.float16]
    """By kind of hand, how much of it the player brings here, where the most is one."""
    weights: Weights
    """How much each example matters."""


class Table(NamedTuple):
    game: Holdem | ShortDeck
    stacks: tuple[int, ...]
    is_usual: bool


def draw_table(number: int, short_deck: bool, rng: Random) -> Table:
    turn, place = divmod(number, _USUAL_EVERY)
    if not place:
        usual = ShortDeck() if short_deck else Holdem()
        return Table(usual, (_USUAL_DEPTHS[turn % len(_USUAL_DEPTHS)] * usual.stake,) * 6, True)
    game = _random_game(short_deck, rng)
    seats = min(rng.choices(list(_SEATS), list(_SEATS.values()))[0], game.most_players)
    return Table(game, _stacks(seats, game.stake, rng), False)


def _random_game(short_deck: bool, rng: Random) -> Holdem | ShortDeck:
    def sometimes(chance: float, *amounts: int) -> int:
        return rng.choice(amounts) if rng.random() < chance else 0

    if short_deck:
        ante = 100 - sometimes(0.06, 50, 100)
        return ShortDeck(
            ante=ante,
            button_blind=100 + sometimes(0.2, 100, 100, 200),
            trips_beat_straight=rng.random() < 0.3,
            fixed_entry=sometimes(0.08, 1, 2, 3, 3, 5),
        )
    is_club = rng.random() < 0.06
    return Holdem(
        small_blind=50 + sometimes(0.08, -50, -10, 50),
        ante=sometimes(0.15, 10, 12, 25, 50, 100),
        big_blind_ante=sometimes(0.12, 100),
        straddle=sometimes(0.08, 200),
        opener="left_of_button" if is_club else "after_blinds",
        short_call="river" if is_club else "any",
    )


def solve_table(table: Table, clusters: Clusters, rng: Random) -> Examples | None:
    """None if the forced bets leave nothing to decide."""
    game, seats = table.game, len(table.stacks)
    root = first_round(game, Began(table.stacks, game.posts(seats)))
    if root["to_act"] == NOBODY:
        return None
    is_full = table.is_usual or rng.random() < _FULL_SHARE
    line = [] if is_full and rng.random() < 0.6 else _odd_line(root, rng)
    odd_sizes = 0.35 * (not table.is_usual and rng.random() < 0.6)
    jitter = [2 ** rng.uniform(-1.3, 2.2) if rng.random() < odd_sizes else 1 for _ in range(499)]
    rich = menus(0)[0]._replace(jitter=np.array(jitter, float))
    choices = [rich._replace(entrants=entrants) for entrants in (seats, 4, 3, 2)]
    nodes = _FULL_NODES if is_full else _ROUGH_NODES
    tree, menu = richest_tree(root, np.array(line, float), choices, nodes)
    sizes = np.bincount(clusters.of, minlength=clusters.size).astype(np.float32)
    solution = cfr.solve(tree, clusters, np.tile(sizes, (seats, 1)), future(0), ITERATIONS)
    kinds = int(clusters.of.max()) + 1
    examples = _examples(tree, solution.chances[:, :kinds], sizes[:kinds], rng)
    examples.features[:, charts.IS_ROUGH] = menu.entrants < min(seats, 3)
    examples.features[:, charts.TRIPS_BEAT_STRAIGHT] = game.ranking.trips_beat_straight
    examples.weights[:] *= _USUAL_WEIGHT if table.is_usual else 1
    return examples


def _stacks(seats: int, stake: int, rng: Random) -> tuple[int, ...]:
    depth = 100 if rng.random() < 0.35 else 2 ** rng.uniform(1.8, 8.3)
    spread = rng.choice((0, 0, 0.4, 1.2))
    return tuple(round(stake * max(depth * 2 ** rng.gauss(0, spread), 1.2)) for _ in range(seats))


def _odd_line(state: State, rng: Random) -> list[float]:
    """The start of a hand as people play it, with limps, cold calls and sizes of every kind."""
    folding, raising, line = rng.uniform(0.1, 0.7), rng.choice((0.05, 0.3, 0.6)), []
    for _ in range(rng.randint(1, state["seats"] + 3)):
        least, most = raise_limits(state)
        if not can_call(state) or (price(state) and rng.random() < folding):
            move = FOLD
        elif most and rng.random() < raising:
            pots = rng.choice((0, 0.6, 0.8, 1, 1, 2 ** rng.uniform(-1, 3), 1_000))
            move = min(max(round(state["bet"] + pots * called_pot(state)), least), most)
        else:
            move = CALL
        state = after(state, float(move))
        if state["to_act"] == NOBODY:
            break
        line.append(float(move))
    return line


def _examples(tree: Tree, chances: Weights, sizes: Weights, rng: Random) -> Examples:
    """A sample of the decisions, in which the rare ones count for more than their chance."""
    actors, line = tree.states["to_act"].tolist(), set(tree.line.tolist())
    ranges = {0: [sizes / sizes.sum()] * tree.states[0]["seats"]}
    likelihoods = {0: 1.0}
    for node in np.flatnonzero(tree.children).tolist():
        if node not in ranges:
            continue
        seat, first = actors[node], int(tree.first[node])
        for child in range(first, first + tree.children[node]):
            held = ranges[node][seat] * (chances[child] + cfr.TREMBLE * (child in line))
            share = float(held.sum())
            likelihood = max(likelihoods[node] * share, _LINE_CHANCE * (child in line))
            if tree.children[child] and likelihood > 1e-7 and share > 5e-4:
                ranges[child] = [*ranges[node][:seat], held / share, *ranges[node][seat + 1 :]]
                likelihoods[child] = likelihood
    weights = np.array(list(likelihoods.values())) ** _FLATTENING
    # Each is kept with a chance in proportion to its weight, and then weighs that much more.
    least = weights.sum() / _KEPT
    kept = [
        (node, max(weight, least))
        for node, weight in zip(likelihoods, weights, strict=True)
        if rng.random() * least < weight
    ]
    examples = Examples(
        np.zeros((len(kept), charts.FEATURES), np.float32),
        np.zeros((len(kept), charts.SLOTS), np.bool_),
        np.zeros((len(kept), charts.SLOTS, len(sizes)), np.float16),
        np.zeros((len(kept), len(sizes)), np.float16),
        np.array([weight for _, weight in kept], np.float32),
    )
    for at, (node, _) in enumerate(kept):
        state, slots = tree.states[node], np.full(charts.SLOTS, charts.NOT_OFFERED)
        for child in range(tree.first[node], tree.first[node] + tree.children[node]):
            slot = charts.slot_of(state, tree.moves[child])
            slots[slot] = tree.moves[child]
            examples.chances[at, slot] += chances[child]
        charts.describe(state, slots, examples.features[at])
        presence = ranges[node][actors[node]] / sizes
        examples.offered[at] = slots != charts.NOT_OFFERED
        examples.presence[at] = presence / presence.max()
    return examples
