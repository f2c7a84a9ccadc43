"""The rivals: the casual and standard players, each bent by a few habits that a person can read.

A habit moves some of the level's chances from one kind of action to another. Those that put in
more chips hold only while the price is bearable, so the level still makes the large decisions.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mudan.bots.players import AIPlayer
from mudan.bots.poker import casual
from mudan.bots.poker.sizing import give_up, own_seat, pot_raise, stay_in, tidy_size
from mudan.bots.policies import Policy, draw, policy_of
from mudan.bots.zhajinhua.strengths import percentile
from mudan.games import Action, Call, Check, Compare, Fold, Look, Raise, View
from mudan.games.events import Raised

# In stakes: the most that a call, or Zhajinhua's unit, may be when cheap and when bearable.
_CHEAP, _BEARABLE = 3, 8
# A habit stakes no more than this share of the chips that are left.
_MOST_OF_STACK = 1 / 3


class Moment(NamedTuple):
    """What habits go by, in the same terms for every game."""

    strength: float
    """Roughly, the share of hands that this one beats. A half while it is blind."""
    is_blind: bool
    is_early: bool
    """Before the flop, or in Zhajinhua's first round."""
    is_late: bool
    """On the turn and the river, or from Zhajinhua's third round."""
    is_cheap: bool
    is_bearable: bool
    is_raised: bool
    """An opponent's bet or raise stands, beyond the forced bets."""

    def sees_less_than(self, strength: float) -> bool:
        """Where the rules forbid an early look, nobody gives up cards unseen."""
        return not self.is_blind and self.strength < strength


class Habit(NamedTuple):
    instead_of: tuple[type[Action], ...]
    does: Callable[[View], Action | None]
    """None where it cannot be done."""
    share: float
    when: Callable[[Moment], bool]


def moment_of(view: View) -> Moment:
    price, stake = view.legal.call_price, view.game.stake
    can_pay = price <= _MOST_OF_STACK * view.stacks[own_seat(view)]
    if view.game.has_board:
        strength, is_early, is_late = casual.feel(view), not view.board, len(view.board) > 3
    else:
        strength, is_early, is_late = percentile(view), view.round <= 1, view.round >= 3
        price = view.unit  # What it pays for having looked does not change how the stakes feel.
    raisers = [event.seat for event in view.events if type(event) is Raised]
    return Moment(
        strength=strength,
        is_blind=not view.cards,
        is_early=is_early,
        is_late=is_late,
        is_cheap=can_pay and price <= _CHEAP * stake,
        is_bearable=can_pay and price <= _BEARABLE * stake and view.round <= 6,
        is_raised=price > 0 and bool(raisers) and raisers[-1] != view.seat,
    )


def _raise(pots: float, step: int) -> Callable[[View], Action | None]:
    """By this share of the pot, or in Zhajinhua to this one of the units on offer."""

    def sized(view: View) -> Action | None:
        if not (sizes := view.legal.raise_to):
            return None
        is_poker = view.game.has_board
        action = Raise(tidy_size(view, pot_raise(view, pots)) if is_poker else sizes[:step][-1])
        is_small = view.legal.price(action) <= _MOST_OF_STACK * view.stacks[own_seat(view)]
        return action if is_small else None

    return sized


def _look(view: View) -> Action | None:
    return Look() if view.legal.can_look else None


def _compare(view: View) -> Action | None:
    return Compare(view.legal.compare_with[0]) if view.legal.compare_with else None


_jab, _bet, _overbet = _raise(0.3, 1), _raise(0.65, 1), _raise(1.4, 3)
_LOOKS_AT_ONCE = Habit((Call, Raise, Compare), _look, 1, lambda m: m.is_blind)
_NEVER_BLUFFS = Habit((Raise,), give_up, 1, lambda m: m.strength < 0.5)

HABITS: dict[str, tuple[Habit, ...]] = {
    "rock": (
        _LOOKS_AT_ONCE,
        _NEVER_BLUFFS,
        Habit((Call, Raise), give_up, 0.95, lambda m: m.is_early and m.sees_less_than(0.8)),
    ),
    "bluffer": (
        Habit((Call,), _look, 0.8, lambda m: m.is_blind),
        Habit((Fold, Check), _bet, 0.25, lambda m: m.is_cheap and m.is_early),
        Habit((Fold, Check), _bet, 0.65, lambda m: m.is_cheap and not m.is_early),
    ),
    "daredevil": (
        Habit((Look,), stay_in, 1, lambda m: m.is_bearable),
        Habit((Fold,), stay_in, 1, lambda m: m.is_early and m.is_bearable),
    ),
    "trapper": (
        Habit((Raise,), stay_in, 0.9, lambda m: not m.is_late and m.is_bearable),
        Habit((Call, Check, Compare), _bet, 0.8, lambda m: m.is_late and m.strength > 0.8),
    ),
    "firebrand": (
        Habit((Call, Check, Look), _bet, 0.6, lambda m: m.is_cheap and m.strength >= 0.5),
        Habit((Call,), _bet, 0.5, lambda m: m.is_bearable and m.strength > 0.7),
    ),
    "caller": (
        Habit((Raise, Compare), stay_in, 0.85, lambda m: m.is_bearable),
        Habit((Fold,), stay_in, 0.7, lambda m: m.is_bearable and m.strength > 0.3),
    ),
    "tycoon": (
        Habit((Raise,), _overbet, 0.9, lambda m: m.is_bearable),
        Habit((Call, Check), _overbet, 0.5, lambda m: m.is_bearable and m.strength > 0.85),
    ),
    "worrier": (
        Habit((Call, Raise), _look, 1, lambda m: m.is_blind and m.is_raised),
        Habit(
            (Call, Raise, Compare), give_up, 0.85, lambda m: m.is_raised and m.sees_less_than(0.87)
        ),
    ),
    "sprinter": (
        Habit((Call, Check, Look), _bet, 0.75, lambda m: m.is_early and m.is_cheap),
        Habit((Raise,), stay_in, 0.9, lambda m: not m.is_early and m.strength < 0.9),
    ),
    "fencer": (
        Habit((Call, Raise), _compare, 0.85, lambda m: True),
        Habit((Raise,), _jab, 1, lambda m: m.is_bearable),
        Habit((Check,), _jab, 0.5, lambda m: not m.is_early),
    ),
}
"""In the order in which tables seat them, so that neighbours play differently."""

STYLED_LEVELS = ("casual", "standard")
"""A habit is something to exploit, so `strong` has none."""


class Rival:
    def __init__(self, name: str, level: str, seed: int | None = None) -> None:
        assert level in STYLED_LEVELS
        self._habits = HABITS[name]
        self._level = AIPlayer(level, None, effort=1)
        self._rng = Random(seed)

    def policy(self, view: View) -> Policy:
        policy = self._level.policy(view)
        if not view.legal.can_fold:
            return policy
        moment = moment_of(view)
        for habit in self._habits:
            if habit.when(moment) and (action := habit.does(view)) is not None:
                policy = _shifted(policy, habit, action)
        return policy

    def choose(self, view: View) -> Action:
        return draw(self.policy(view), self._rng)


def _shifted(policy: Policy, habit: Habit, to: Action) -> Policy:
    weights = []
    for action, chance in policy.items():
        moved = chance * habit.share * isinstance(action, habit.instead_of)
        weights += [(action, chance - moved), (to, moved)]
    return policy_of(weights)
