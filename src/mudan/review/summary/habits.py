"""The usual figures, such as the 3-bet, each as a chance that a player took or let go.

The strong AI's figure is its own frequency at those very turns, with the same cards. So the two
differ by the play alone, whatever the table's size and whatever was dealt.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from mudan.games import Call, Compare, Fold, Look, Muck, Raise, Show
from mudan.games import events as ev
from mudan.history import History
from mudan.history.record import move_of
from mudan.review.results import Decision

HabitName = Literal[
    "vpip",
    "preflop_raise",
    "three_bet",
    "fold_to_three_bet",
    "continuation_bet",
    "fold_to_continuation_bet",
    "early_look",
    "compare_behind",
    "compare_ahead",
    "fold",
]
EARLY_ROUNDS = 2

_TAKEN_BY: dict[HabitName, tuple[type, ...]] = {
    "vpip": (Call, Raise),
    "preflop_raise": (Raise,),
    "three_bet": (Raise,),
    "fold_to_three_bet": (Fold,),
    "continuation_bet": (Raise,),
    "fold_to_continuation_bet": (Fold,),
    "early_look": (Look,),
    "compare_behind": (Compare,),
    "compare_ahead": (Compare,),
    "fold": (Fold,),
}


class Chance(NamedTuple):
    habit: HabitName
    taken: bool
    strong: float
    """How often the strong AI would have taken it."""


class _Betting(NamedTuple):
    """What came before a move. The raisers are seats, in order."""

    has_moved: bool
    preflop: tuple[int, ...]
    this_street: tuple[int, ...]


def chances(history: History, seat: int, decisions: Sequence[Decision]) -> Iterator[Chance]:
    """A turn with no options counts for neither side, and nor does an action that was not legal."""
    before = list(_betting(history, seat))
    for decision in decisions:
        if history.game.has_board:
            habits = _in_poker(decision, seat, before[decision.move])
        else:
            habits = _in_zhajinhua(decision)
        for habit in habits:
            kinds = _TAKEN_BY[habit]
            if ways := [o.frequency for o in decision.options if isinstance(o.action, kinds)]:
                yield Chance(habit, isinstance(decision.action, kinds), min(1, sum(ways)))


def _betting(history: History, seat: int) -> Iterator[_Betting]:
    """One for each move."""
    streets: list[list[int]] = [[]]
    has_moved = False
    for event in history.events:
        if type(event) is ev.BoardDealt:
            streets.append([])
        elif (move := move_of(event)) and not isinstance(move[1], Show | Muck):
            yield _Betting(has_moved, tuple(streets[0]), tuple(streets[-1]))
            has_moved = has_moved or move[0] == seat
            if type(move[1]) is Raise:
                streets[-1].append(move[0])


def _in_poker(decision: Decision, seat: int, before: _Betting) -> Iterator[HabitName]:
    raisers = before.preflop
    if decision.street == "preflop":
        if not before.has_moved:
            yield from ("vpip", "preflop_raise")
        if len(raisers) == 1:
            yield "three_bet"
        elif len(raisers) == 2 and raisers[0] == seat:
            yield "fold_to_three_bet"
    elif decision.street == "flop" and raisers:
        if not before.this_street and raisers[-1] == seat:
            yield "continuation_bet"
        elif before.this_street == raisers[-1:]:
            yield "fold_to_continuation_bet"


def _in_zhajinhua(decision: Decision) -> Iterator[HabitName]:
    if decision.street == "blind":
        if decision.round <= EARLY_ROUNDS:
            yield "early_look"
        return
    yield "fold"
    if decision.equity is not None:
        # A hand is ahead if it has more than an even share among those still in.
        is_ahead = decision.equity * (len(decision.ranges) + 1) > 1
        yield "compare_ahead" if is_ahead else "compare_behind"
