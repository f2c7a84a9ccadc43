"""Measures one Zhajinhua player among copies of `strong`, far more precisely than dealt hands can.

A simulated hand carries all 32 buckets of the player along one line of public actions. Endings
and folds count at their exact value, and the network's values take out more noise without adding
any bias. Hands are dealt as if from separate decks, so the arena confirms what is found here.
"""

from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from mudan import Zhajinhua
from mudan.bots.arena import rotes
from mudan.bots.arena.rotes import Rote, blind_wish, seen_wish
from mudan.bots.zhajinhua.ranges import choices
from mudan.bots.zhajinhua.ranges.buckets import BUCKETS, Floats, buckets_of
from mudan.bots.zhajinhua.ranges.choices import CHOICES, TURN, Turn
from mudan.bots.zhajinhua.ranges.network import think
from mudan.bots.zhajinhua.ranges.reading import likelihood
from mudan.bots.zhajinhua.ranges.table import (
    COMPARE,
    FOLD,
    SEATS,
    Records,
    Table,
    Units,
    beats_the_rest,
    is_over,
    new_table,
    play,
    read_bet,
)
from mudan.bots.zhajinhua.training.practice import value_of_endings
from mudan.jit.cache import kernel
from mudan.jit.simd import load, spread, store, total

register_jitable(blind_wish)
register_jitable(seen_wish)

GAME = Zhajinhua()
# A line less likely than this is followed only now and then, and counts for more when it is.
FAINT = 0.03


class Gain(NamedTuple):
    """In antes per 100 hands."""

    mean: float
    margin: float
    """Half of the 95% interval."""

    def __str__(self) -> str:
        return f"{self.mean:+.1f} ± {self.margin:.1f}"


def gain(player: Rote | Floats, target: Floats, seats: int, hands: int, seed: int) -> Gain:
    """What a rote or a network wins from copies of the network `target`, over all seats."""
    by_rote = isinstance(player, Rote)
    rote = Rote._make(map(float, player if by_rote else Rote()))  # One type, compiled once.
    tables = new_table(GAME, [2 * GAME.cap] * seats)
    gains = np.zeros((hands // seats, seats))
    common = np.array(GAME.units, float), buckets_of(GAME.ranking).wins, target
    own = target if isinstance(player, Rote) else player
    _simulate(tables, *common, own, rote, by_rote, np.random.default_rng(seed), gains)
    samples = 100 * gains.mean(axis=1)
    return Gain(samples.mean(), 1.96 * samples.std() / len(samples) ** 0.5)


@kernel
def _simulate(
    start: Records,
    units: Units,
    wins: Floats,
    target: Floats,
    own: Floats,
    rote: Rote,
    by_rote: bool,
    rng: np.random.Generator,
    gains: Units,
) -> None:
    tables, turns, odds = start.copy(), np.zeros(2, TURN), np.zeros(CHOICES)
    plan, bets = np.zeros((CHOICES, BUCKETS), np.float32), np.zeros(SEATS, np.int64)
    dice = np.zeros((2, 12 * SEATS))
    now, read = tables[0], turns[0]
    for sample, hero in np.ndindex(gains.shape):
        tables[0], bets[:], gained = start[0], 0, 0.0
        reach = load(now.random_range, 0)
        # Every hand takes the same number of dice, so that two players meet like luck.
        for n in range(dice.size):
            dice.flat[n] = rng.random()
        for n in range(dice.shape[1]):
            if is_over(now):
                gained += total(reach * beats_the_rest(now, hero, hero)) * now.pot
                break
            seat, turn = now.seat, read
            think(now, units, target, read)
            if seat == hero and by_rote:
                _plan_by_rote(now, turn, rote, bets, plan)
            else:
                if seat == hero:
                    turn = turns[1]
                    think(now, units, own, turn)
                for choice in range(CHOICES):
                    store(plan, choice, load(turn.chances, choice))

            holding = reach if seat == hero else load(now.ranges, seat)
            if seat != hero:
                gained += total(reach * value_of_endings(now, wins, turn, hero))
            odds[:] = 0
            for choice in range(CHOICES):
                if turn.open[choice]:
                    played = holding * load(plan, choice)
                    if seat == hero:
                        gained += total(played * load(turn.values, choice))
                    if not (turn.exact[choice] if seat == hero else turn.ends[choice]):
                        odds[choice] = total(played)

            onward = odds.sum()
            weight = onward if seat == hero else onward * total(reach)
            follows = min(weight / FAINT, 1)
            die = dice[0, n] * onward / follows if weight > 0 else np.inf
            choice = 0
            while choice < CHOICES and die >= odds[choice]:
                die -= odds[choice]
                choice += 1
            if choice == CHOICES:
                break
            move, other = turn.move[choice], turn.detail[choice]
            if seat == hero:
                # What follows takes the place of the network's estimate, which was added above.
                reach = reach * load(plan, choice) * spread(onward / odds[choice] / follows)
                gained -= total(reach * (load(turn.values, choice) + spread(turn.cost[choice])))
                if move == COMPARE and by_rote:
                    other = _picked(now, rote)
            else:
                reach = reach * spread(onward / follows)

            if turn.seen and move != FOLD:
                bets[seat] += 1
                read_bet(now, wins, likelihood(read, move, other))
            won = seat == hero
            if move == COMPARE and hero in (seat, other):
                reach = reach * load(now.beats, seat + other - hero)
            elif move == COMPARE:
                won = dice[1, n] < total(load(now.ranges, seat) * load(now.beats, other))
            play(now, units, wins, move, other, won)
        gains[sample, hero] = gained - 1


@kernel
def _plan_by_rote(
    now: Table, turn: Turn, rote: Rote, bets: NDArray[np.int64], plan: Floats
) -> None:
    pressure = -bets[now.seat]
    for seat in range(now.seats):
        pressure += bets[seat] * now.live[seat]
    plan[:] = 0
    for bucket in range(BUCKETS):
        if turn.seen:
            hand, own = now.beats_random[bucket], bets[now.seat]
            wish = seen_wish(rote, hand, now.round, now.step, pressure, turn.rivals, own)
        else:
            wish = blind_wish(rote, now.round, now.step, pressure)
        choice = choices.CALLS
        if wish in (rotes.FOLDS, rotes.LOOKS):
            choice = choices.DECLINES
        elif wish == rotes.COMPARES:
            choice = choices.COMPARES_STRONGEST
        elif wish > rotes.CALLS:
            choice = choices.FIRST_RAISE + int(wish) - 1
        plan[choice if turn.open[choice] else choices.CALLS, bucket] = 1


@kernel
def _picked(now: Table, rote: Rote) -> int:
    sign, picked = 1 if rote.picks_biggest_spender else -1, -1
    for seat in range(now.seats):
        is_rival = now.live[seat] and seat != now.seat
        if is_rival and (picked < 0 or sign * now.paid[seat] > sign * now.paid[picked]):
            picked = seat
    return picked
