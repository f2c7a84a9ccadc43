"""Reads a View: replays its public events to find every range, and then works out the turn."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.zhajinhua.ranges.buckets import Floats, buckets_of
from mudan.bots.zhajinhua.ranges.choices import CHOICES, TURN, Turn
from mudan.bots.zhajinhua.ranges.network import think
from mudan.bots.zhajinhua.ranges.table import (
    CALL,
    COMPARE,
    FAR,
    FOLD,
    LOOK,
    RAISE,
    Records,
    Table,
    Units,
    new_table,
    play,
    read_bet,
)
from mudan.bots.zhajinhua.strengths import bonus_at_stake
from mudan.games import Action, Call, Compare, Fold, Look, Raise, View, Zhajinhua
from mudan.games.events import Called, Challenged, Compared, Folded, Looked, Raised
from mudan.jit.cache import kernel
from mudan.jit.simd import Vector, load, spread


class Option(NamedTuple):
    action: Action
    chance: float
    value: float
    """What it gains from here on against the strategy, in antes. A fold gains nothing."""


class Reading(NamedTuple):
    """What the network makes of a turn."""

    options: list[Option]
    """For the viewer's own hand. A legal action that the strategy never considers is left out."""
    ranges: Floats
    """By seat, the chance of each bucket, judged by the public actions alone."""
    equity: float
    """The chance that the viewer's hand beats the ranges of everyone still in."""


def read(game: Zhajinhua, view: View, weights: Floats) -> Reading:
    """`view` is that of the seat to act."""
    table, turn = follow(game, view, weights)
    ranges, by_bucket = table["ranges"][: len(view.stacks)], turn["equity"]
    # While blind, every bucket plays alike.
    bucket = buckets_of(game.ranking).of_strength[view.hand.strength] if view.hand else 0
    chances, values = turn["chances"][:, bucket].tolist(), turn["values"][:, bucket].tolist()
    moves, details = turn["move"].tolist(), turn["detail"].tolist()
    options = [
        Option(action_of(game, moves[choice], details[choice]), chances[choice], values[choice])
        for choice, is_open in enumerate(turn["open"].tolist())
        if is_open
    ]
    equity = by_bucket[bucket] if view.hand else by_bucket @ ranges[view.seat]
    if bonus := bonus_at_stake(view):
        options = _with_bonus(options, float(equity) * bonus / game.ante)
    return Reading(options, ranges, float(equity))


def _with_bonus(options: list[Option], expected: float) -> list[Option]:
    """The network knows of no bonus. A fold that is no longer best gives way to what is."""
    options = [o if o.action == Fold() else o._replace(value=o.value + expected) for o in options]
    best = max(options, key=lambda option: option.value).action
    folds = sum(option.chance for option in options if option.action == Fold())
    return [
        Option(action, chance + folds * ((action == best) - (action == Fold())), value)
        for action, chance, value in options
    ]


def follow(game: Zhajinhua, view: View, weights: Floats) -> tuple[Table, Turn]:
    """The table as it now stands, and the turn that is to be taken at it."""
    stacks = [stack + paid for stack, paid in zip(view.stacks, view.paid, strict=True)]
    table = new_table(game, [min(stack, FAR * game.ante) / game.ante for stack in stacks])
    turn = np.zeros(1, TURN)
    units = np.array([min(unit, FAR) for unit in game.units], np.float64)
    moves = np.array(_moves(game, view), np.int64).reshape(-1, 3)
    _replay(table, units, buckets_of(game.ranking).wins, weights, moves, turn)
    return table[0], turn[0]


def action_of(game: Zhajinhua, move: int, detail: int) -> Action:
    if move == RAISE:
        return Raise(game.units[detail] * game.ante)
    if move == COMPARE:
        return Compare(detail)
    return Fold() if move == FOLD else Look() if move == LOOK else Call()


def _moves(game: Zhajinhua, view: View) -> list[tuple[int, int, int]]:
    """Each as `play` takes it. A look out of turn tells nothing, so it waits for its own turn."""
    moves, looked = [], set()
    for event in view.events:
        if isinstance(event, Looked):
            looked.add(event.seat)
        elif isinstance(event, Folded):
            moves.append((FOLD, 0, 0))
        elif isinstance(event, Called | Challenged | Raised | Compared):
            if event.seat in looked:
                looked.remove(event.seat)
                moves.append((LOOK, 0, 0))
            if isinstance(event, Raised):
                moves.append((RAISE, game.units.index(event.to // game.ante), 0))
            elif isinstance(event, Compared):
                moves.append((COMPARE, event.other, event.loser == event.other))
            else:
                moves.append((CALL, 0, 0))
    return [*moves, (LOOK, 0, 0)] if view.seat in looked else moves


@kernel(_nrt=False)
def _replay(
    tables: Records,
    units: Units,
    wins: Floats,
    weights: Floats,
    moves: NDArray[np.int64],
    turns: Records,
) -> None:
    now, turn = tables[0], turns[0]
    for n in range(len(moves)):
        move, detail = moves[n, 0], moves[n, 1]
        if now.seen[now.seat] and move != FOLD:
            think(now, units, weights, turn)
            read_bet(now, wins, likelihood(turn, move, detail))
        play(now, units, wins, move, detail, moves[n, 2] == 1)
    think(now, units, weights, turn)


@kernel(_nrt=False)
def likelihood(turn: Turn, move: int, detail: int) -> Vector:
    """How often each bucket makes a move. One that is not among the choices counts as the nearest.

    That is the raise to the nearest step, or a compare with any rival.
    """
    chance, nearest = spread(0), np.inf
    for choice in range(CHOICES):
        if turn.open[choice] and turn.move[choice] == move:
            distance = abs(turn.detail[choice] - detail)
            distance = min(distance, 1) if move == COMPARE else distance
            if distance < nearest:
                chance, nearest = spread(0), distance
            if distance == nearest:
                chance += load(turn.chances, choice)
    return chance
