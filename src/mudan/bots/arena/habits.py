"""Watches the rivals play one another, and counts what a person at the table would notice."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from mudan.bots.players import Bot, usual_stack
from mudan.bots.poker.sizing import own_seat, pot_raise
from mudan.bots.rivals import HABITS, Rival, moment_of
from mudan.games import Action, Compare, Fold, Game, Hand, Look, Raise, View

FIGURES = (
    "enters",
    "looks",
    "raises early",
    "raises later",
    "bluffs",
    "slow-plays",
    "pounces",
    "folds to a raise",
    "raises big",
    "raises small",
    "compares",
)
_Z = 1.96


class Rate(NamedTuple):
    """How often a chance was taken. Only a hand's first counts, so the samples are independent."""

    taken: int
    chances: int

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        weight = self.chances + _Z**2
        middle = (self.taken + _Z**2 / 2) / weight
        spread = self.taken * (self.chances - self.taken) / self.chances + _Z**2 / 4
        margin = _Z * spread**0.5 / weight
        return middle - margin, middle + margin

    def __str__(self) -> str:
        low, high = self.interval
        return f"{100 * self.taken / self.chances:.0f} ± {50 * (high - low):.0f}"


def play(
    game: Game,
    players: Sequence[Bot],
    seed: int,
    watch: Callable[[View, Action], None] | None = None,
) -> Hand:
    hand = game.deal([usual_stack(game) * game.stake] * len(players), seed=seed)
    while (seat := hand.to_act) is not None:
        view = hand.view(seat)
        action = players[seat].choose(view)
        if watch and view.legal.can_fold:
            watch(view, action)
        hand.act(seat, action)
    return hand


def observe(game: Game, level: str, hands: int, seed: int) -> dict[str, dict[str, Rate]]:
    """By rival and figure. Six are drawn for each hand."""
    rng = Random(seed)
    rivals = {name: Rival(name, level, rng.getrandbits(32)) for name in HABITS}
    seen: dict[str, dict[str, list[bool]]] = {name: defaultdict(list) for name in HABITS}
    firsts: dict[tuple[int, str], bool] = {}

    def watch(view: View, action: Action) -> None:
        for figure, is_taken in _chances(view, action):
            firsts.setdefault((own_seat(view), figure), is_taken)

    for _ in range(hands):
        names = rng.sample(list(HABITS), 6)
        play(game, [rivals[name] for name in names], rng.getrandbits(32), watch)
        for (seat, figure), is_taken in firsts.items():
            seen[names[seat]][figure].append(is_taken)
        firsts.clear()
    return {
        name: {figure: Rate(sum(taken), len(taken)) for figure, taken in figures.items()}
        for name, figures in seen.items()
    }


def _chances(view: View, action: Action) -> Iterator[tuple[str, bool]]:
    moment, legal, raises = moment_of(view), view.legal, isinstance(action, Raise)
    if legal.can_look:
        yield "looks", isinstance(action, Look)
    if isinstance(action, Look):
        return
    if moment.is_early and not legal.can_check:
        yield "enters", not isinstance(action, Fold)
    if moment.is_raised:
        yield "folds to a raise", isinstance(action, Fold)
    if legal.compare_with:
        yield "compares", isinstance(action, Compare)
    if legal.raise_to:
        yield "raises early" if moment.is_early else "raises later", raises
        if moment.strength < 0.5:
            yield "bluffs", raises
        elif moment.strength > 0.85 and moment.is_late:
            yield "pounces", raises
        elif moment.strength > 0.85:
            yield "slow-plays", not raises
    if isinstance(action, Raise) and view.game.has_board:
        yield "raises big", action.to > pot_raise(view, 1)
        if view.board:
            yield "raises small", action.to < pot_raise(view, 0.4)
    elif isinstance(action, Raise):
        yield "raises big", action.to not in legal.raise_to[:2]
