"""What a game's own code works out for a turn, and how that becomes options and a grade."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from mudan.games import Action, Fold, View
from mudan.review.results import Grade, LikelyRange, Method, Option
from mudan.review.turns import winnable_pot

# The least loss that earns each grade: so many stakes, and a share of what is being played for,
# which is the pot and the best option's value.
_BARS: dict[Grade, tuple[float, float]] = {
    "blunder": (1.0, 0.2),
    "mistake": (0.2, 0.06),
    "inaccuracy": (0.05, 0.02),
}
# With less than this share of the equity that it needs, a bet is being paid with nothing.
_NOTHING = 0.7
# A bluff that the strategy does not make is taken to be seen through this often.
_SEEN_THROUGH = 0.5


class Estimate(NamedTuple):
    action: Action
    frequency: float
    value: float
    """In stakes."""
    is_exact: bool
    """No betting follows for the player, so the value comes from the equity alone."""


class Appraisal(NamedTuple):
    estimates: list[Estimate]
    equity: float
    ranges: tuple[LikelyRange, ...]
    method: Method
    played_by_ai: Collection[Action]


def bar(grade: Grade, pot: float) -> float:
    stakes, share = _BARS[grade]
    return stakes + share * pot


def has_nothing(view: View, action: Action, equity: float) -> bool:
    """Whether an action pays far more than the hand's equity is worth."""
    price = view.legal.price(action)
    return equity * (winnable_pot(view) + price) < _NOTHING * price


def doubted(view: View, estimate: Estimate, equity: float) -> Estimate:
    """Lowers the value of paying with nothing, where the strategy does not do so.

    Opponents who trust the strategy take such a player for strong, and give up later on. That
    makes nearly any bluff break even, but real opponents are not so trusting.
    """
    if estimate.frequency or estimate.is_exact or not has_nothing(view, estimate.action, equity):
        return estimate
    price = view.legal.price(estimate.action)
    at_showdown = (equity * (winnable_pot(view) + price) - price) / view.game.stake
    lost = _SEEN_THROUGH * max(estimate.value - at_showdown, 0)
    return estimate._replace(value=estimate.value - lost)


def options_of(estimates: Sequence[Estimate], pot: float) -> tuple[Option, ...]:
    """The options from the best, which is always one that the strategy plays.

    Frequencies and values are worked out apart, and near a tie they can point different ways.
    An exact value overrules a frequency. An estimated one does not: where it would put the
    strategy's choice below another option, the two are shown as equal.
    """
    estimates = _with_exact_choice(estimates, pot)
    played = [each for each in estimates if each.frequency]
    favourite = max(played, key=lambda each: each.value)
    top = max([favourite.value, *[each.value for each in estimates if each.is_exact]])
    options = [
        Option(
            each.action,
            round(each.frequency, 2),
            # Adding zero turns a rounded -0.0 into 0.0.
            round(top if each is favourite else min(each.value, top), 2) + 0.0,
        )
        for each in estimates
    ]
    return tuple(sorted(options, key=lambda option: (-option.value, -option.frequency)))


def _with_exact_choice(estimates: Sequence[Estimate], pot: float) -> list[Estimate]:
    """The best exact option takes over the frequency of exact ones that are clearly worse."""
    exact = [each for each in estimates if each.is_exact]
    if not exact:
        return list(estimates)
    best = max(exact, key=lambda each: (each.value, each.frequency))
    margin = bar("mistake", pot) if best.frequency else 0
    beaten = [each for each in exact if each.value < best.value - margin]
    gained = sum(each.frequency for each in beaten)
    return [
        each._replace(frequency=0.0 if each in beaten else each.frequency + gained * (each is best))
        for each in estimates
    ]


def judge(
    view: View, action: Action, appraisal: Appraisal, options: Sequence[Option], pot: float
) -> tuple[Grade, float] | None:
    """The grade and the loss. None where the strategy and the values are far from agreeing."""
    best, taken = options[0], next(option for option in options if option.action == action)
    loss = round(best.value - taken.value, 2)
    pot += best.value
    earned = next((grade for grade in _BARS if loss >= bar(grade, pot)), None)
    if earned == "blunder" and 2 * taken.value > best.value:
        earned = "mistake"  # It still gains most of what there was to gain.
    if taken.frequency or action in appraisal.played_by_ai:
        if earned in ("mistake", "blunder"):
            return None
        is_usual = taken.frequency == max(option.frequency for option in options)
        return "best" if not loss or (is_usual and not earned) else "good", loss
    raw = {each.action: each.value for each in appraisal.estimates}
    if raw[action] - raw[best.action] >= bar("mistake", pot):
        return None
    if loss and not earned and action == Fold() and view.legal.can_check:
        earned = "inaccuracy"
    return earned or "good", loss
