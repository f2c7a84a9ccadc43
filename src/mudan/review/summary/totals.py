"""Adding hands' tallies up."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from msgspec import Struct

from mudan.games import GAMES, GameName
from mudan.review.results import GRADES, Grade
from mudan.review.summary.habits import Chance, HabitName
from mudan.review.summary.tallies import Mark, Tally

LEAST_SAMPLE = 20
"""A figure from fewer decisions than this is marked, and nothing is concluded from it."""
_Z = 1.96


class CostlyDecision(Struct, frozen=True):
    hand: int
    """Its place among the tallies, from 0."""
    move: int
    grade: Grade
    loss: float


class Leak(Struct, frozen=True):
    """The graded decisions of one street or position."""

    name: str
    graded: int
    accuracy: float
    cost: float
    is_small_sample: bool


class Habit(Struct, frozen=True):
    name: HabitName
    chances: int
    taken: int
    strong: float
    """The share of the same chances that the strong AI would take."""
    verdict: Literal["small_sample", "too_often", "too_seldom", "in_line"]


class GameSummary(Struct, frozen=True):
    """Amounts are in `unit`."""

    game: GameName
    unit: Literal["big_blind", "ante"]
    hands: int
    net: float
    cost: float
    """Of the inaccuracies, mistakes and blunders."""
    all_ins: int
    luck: float | None
    """How much of `net` the all-ins won above their equity. None for a game with no board."""
    streets: tuple[Leak, ...]
    """The costliest first, as are `positions`."""
    positions: tuple[Leak, ...]
    habits: tuple[Habit, ...]


class Summary(Struct, frozen=True):
    hands: int
    decisions: int
    graded: int
    accuracy: float | None
    """The share of the graded decisions that were best or good."""
    is_small_sample: bool
    grades: dict[Grade, int]
    costliest: tuple[CostlyDecision, ...]
    games: tuple[GameSummary, ...]
    """The most played first."""


def summarise(tallies: Iterable[Tally], costliest: int = 10) -> Summary:
    """`costliest` is how many of the costliest decisions to list."""
    hands = list(tallies)
    marks = [mark for hand in hands for mark in hand.marks]
    graded = [mark for mark in marks if mark.grade]
    counts = Counter(mark.grade for mark in graded)
    faults = (
        CostlyDecision(place, mark.move, mark.grade, mark.loss)
        for place, hand in enumerate(hands)
        for mark in hand.marks
        if mark.grade and mark.is_fault
    )
    played = Counter(hand.game for hand in hands).most_common()
    return Summary(
        hands=len(hands),
        decisions=len(marks),
        graded=len(graded),
        accuracy=_accuracy(graded) if graded else None,
        is_small_sample=len(graded) < LEAST_SAMPLE,
        grades={grade: counts[grade] for grade in GRADES},
        costliest=tuple(heapq.nlargest(costliest, faults, key=lambda fault: fault.loss)),
        games=tuple(_game(game, [h for h in hands if h.game == game]) for game, _ in played),
    )


def _accuracy(graded: Sequence[Mark]) -> float:
    return sum(mark.is_sound for mark in graded) / len(graded)


def _cost(marks: Iterable[Mark]) -> float:
    """A good decision's small loss is within the grader's error, so it is not added."""
    return round(sum(mark.loss for mark in marks if mark.is_fault), 2)


def _game(game: GameName, hands: Sequence[Tally]) -> GameSummary:
    graded = [mark for hand in hands for mark in hand.marks if mark.grade]
    lucks = [hand.luck for hand in hands if hand.luck is not None]
    chances: dict[HabitName, list[Chance]] = {name: [] for name in get_args(HabitName)}
    for hand in hands:
        for chance in hand.chances:
            chances[chance.habit].append(chance)
    return GameSummary(
        game=game,
        unit="big_blind" if "big_blind" in GAMES[game].__struct_fields__ else "ante",
        hands=len(hands),
        net=round(sum(hand.net or 0 for hand in hands), 2),
        cost=_cost(graded),
        all_ins=len(lucks),
        luck=round(sum(lucks), 2) if GAMES[game].has_board else None,
        streets=_leaks((mark.street, mark) for mark in graded),
        positions=_leaks((mark.position, mark) for mark in graded),
        habits=tuple(_habit(name, found) for name, found in chances.items() if found),
    )


def _leaks(named: Iterable[tuple[str, Mark]]) -> tuple[Leak, ...]:
    groups: defaultdict[str, list[Mark]] = defaultdict(list)
    for name, mark in named:
        groups[name].append(mark)
    leaks = [
        Leak(name, len(marks), _accuracy(marks), _cost(marks), len(marks) < LEAST_SAMPLE)
        for name, marks in groups.items()
    ]
    return tuple(sorted(leaks, key=lambda leak: (-leak.cost, -leak.graded)))


def _habit(name: HabitName, chances: Sequence[Chance]) -> Habit:
    """A habit differs if the gap is more than chance would make, one time in twenty."""
    count, taken = len(chances), sum(chance.taken for chance in chances)
    strong = sum(chance.strong for chance in chances) / count
    if count < LEAST_SAMPLE:
        return Habit(name, count, taken, strong, "small_sample")
    # One decision is allowed on top, or one slip would be a habit where the AI never slips.
    gap = taken - strong * count
    if abs(gap) <= _Z * math.sqrt(count * strong * (1 - strong)) + 1:
        return Habit(name, count, taken, strong, "in_line")
    return Habit(name, count, taken, strong, "too_often" if gap > 0 else "too_seldom")
