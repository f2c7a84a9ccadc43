"""Searches for the Zhajinhua rote that wins most from a given player."""

from __future__ import annotations

import statistics
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mudan.bots.arena.rotes import BUILD_AND_BLUFF, NEVER, Cues, Rote, notice
from mudan.bots.players import Bot, fallback
from mudan.games import Action, Game

TRIES = 1500
# A rote is scored on this many separate sets of deals, and dropped once it is clearly behind.
HEATS = 8

_RATINGS = 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.98, 1
_GROWTHS = 0, 0.25, 0.5, 1, 2, 3, 5
_STEPS = 1, 2, 3, 4
FAMILY: dict[str, tuple[float, ...]] = {
    "looks_in_round": (1, 2, 3, 4, 5, 6, 7, 8, 10, NEVER),
    "looks_at_pressure": (1, 2, 3, NEVER),
    "looks_at_step": (*_STEPS, NEVER),
    "compares_in_round": (2, 3, 4, 6, 8, NEVER),
    "raises_in_round": (1, 2, 3, 4, 5, 7, NEVER),
    "blind_step": _STEPS,
    "caution": _GROWTHS,
    "crowding": _GROWTHS,
    "doubt": _GROWTHS,
    "raises_above": _RATINGS,
    "value_step": _STEPS,
    "calls_above": _RATINGS,
    "compares_above": _RATINGS,
    "picks_biggest_spender": (False, True),
    "bluffs_below": (0, 0.1, 0.3, 0.6, 1),
    "bluffs_from_round": (1, 2, 3, 4, 5, 6, 8),
    "bluffs_up_to_pressure": (0, 1, 2, NEVER),
    "bluffs_up_to_rivals": (1, 2, 3, NEVER),
    "bluffs_in_a_row": (1, 2, 3, NEVER),
    "bluff_step": (0, *_STEPS),
}


Scorer = Callable[[Rote, int], float]
"""What a rote wins in one heat. Every rote must meet the same deals in that heat."""


def search(score: Scorer, tries: int, rng: Random) -> Rote:
    """Climbs twice, because staying blind and looking at once are separate hills."""
    leaps = [len(FAMILY)] * (tries // 10)
    steps = [rng.choice((1, 1, 2, 2, 3)) for _ in range((tries - len(leaps)) // 2)]
    tops = _climb(score, BUILD_AND_BLUFF, steps, rng), _climb(score, Rote(), leaps + steps, rng)
    return max(tops)[1]


def _climb(score: Scorer, best: Rote, moves: list[int], rng: Random) -> tuple[float, Rote]:
    """Each move draws that many of the best rote's numbers afresh."""
    record = [score(best, heat) for heat in range(HEATS)]
    for changes in moves:
        drawn = {name: rng.choice(FAMILY[name]) for name in rng.sample(list(FAMILY), changes)}
        rote = Rote(*{**best._asdict(), **drawn}.values())
        leads: list[float] = []
        while len(leads) < HEATS and not _is_behind(leads):
            leads.append(score(rote, len(leads)) - record[len(leads)])
        # A change that makes no difference yet is kept, since the next one may build on it.
        if sum(leads) >= 0:
            best = rote
            record = [old + lead for old, lead in zip(record, leads, strict=True)]
    return sum(record), best


def _is_behind(leads: list[float]) -> bool:
    return len(leads) > 1 and sum(leads) + statistics.stdev(leads) < 0


class _Turn(NamedTuple):
    """A turn of the rote's seat, and what each action that has been tried there led to."""

    before: tuple[Action, ...]
    cues: Cues
    after: dict[Action, _Turn | int]


class Rehearsal:
    """Real hands against copies of `target`.

    Most rotes play a given deal alike, so each line of each deal is played only once.
    """

    def __init__(self, game: Game, stacks: list[int], target: Bot, deals: int, seed: int) -> None:
        self._game, self._stacks, self._target, self._seed = game, stacks, target, seed
        self._starts = [self._play_on(deal, ()) for deal in range(deals)]

    def score(self, rote: Rote, heat: int) -> float:
        won = 0
        for deal in range(heat, len(self._starts), HEATS):
            turn = self._starts[deal]
            while isinstance(turn, _Turn):
                action = rote.answer(turn.cues)
                if action not in turn.after:
                    turn.after[action] = self._play_on(deal, (*turn.before, action))
                turn = turn.after[action]
            won += turn
        return won

    def _play_on(self, deal: int, before: tuple[Action, ...]) -> _Turn | int:
        """The rote's next turn, or else the chips that it won."""
        shuffle = Random(f"rote search {self._seed} {deal}").getrandbits(63)
        hand = self._game.deal(self._stacks, seed=shuffle)
        own, actions = deal // HEATS % len(self._stacks), list(before)
        while (seat := hand.to_act) is not None and actions:
            hand.act(seat, actions.pop(0))
        while (seat := hand.to_act) is not None and own in (view := hand.view(seat)).in_hand:
            if seat == own:
                return _Turn(before, notice(view), {})
            try:
                hand.act(seat, action := self._target.choose(view))
            except (Exception, SystemExit):  # The match itself reports a bot's faults.
                hand.act(seat, action := fallback(view))
            before += (action,)
        return hand.view(own).stacks[own] - self._stacks[own]
