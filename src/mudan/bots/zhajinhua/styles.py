"""The casual and standard players: pot odds against the ranges they read, bent by temperament."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from mudan.bots.policies import Policy, policy_of
from mudan.bots.zhajinhua.opponent_model import powers
from mudan.bots.zhajinhua.strengths import bonus_at_stake, percentile
from mudan.games import Action, Call, Compare, Fold, Look, Raise, View, Zhajinhua


@dataclass(frozen=True)
class Style:
    belief: float
    """How far betting is taken at its word: 1 fully, 0 not at all."""
    caution: float
    """Stays in when the chance of winning is this many times the pot odds."""
    curiosity: float
    """The chance of looking, on a turn when nothing calls for it."""
    nerve: float
    """The chance of staying blind, on a turn when something does."""
    blind_raises: float
    bluffs: float
    value_raises: float


CASUAL = Style(
    belief=0.4,
    caution=0.8,
    curiosity=0.4,
    nerve=0.3,
    blind_raises=0.2,
    bluffs=0.07,
    value_raises=0.5,
)
STANDARD = Style(
    belief=0.6,
    caution=1.4,
    curiosity=0.6,
    nerve=0.12,
    blind_raises=0.15,
    bluffs=0.04,
    value_raises=0.7,
)

# Chances of holding the best hand: above the first a player wants a bigger pot, and below the
# second a cheap end to it.
FAVOURITE = 0.72
UNSURE = 0.6
# The bar for staying in wavers by this share either way.
WAVERING = 0.15


def policy(style: Style, game: Zhajinhua, view: View) -> Policy:
    seat, legal, power = view.seat, view.legal, powers(view)
    assert seat is not None
    own, is_seen = power.pop(seat), view.hand is not None
    rivals = sorted(power, key=lambda rival: rival < seat)  # In the order in which they will act.
    strongest, weakest = max(rivals, key=power.__getitem__), min(rivals, key=power.__getitem__)
    field = len(rivals) * (sum(power.values()) / len(rivals)) ** style.belief
    winning = percentile(view) ** field if is_seen else own / (own + field)
    pot_odds = legal.call_price / (view.pot + legal.call_price + bonus_at_stake(view))

    price = min(view.unit * (2 if is_seen else 1), game.cap * game.ante - view.paid[seat])
    if price > view.stacks[seat]:
        # All in settles the hand, so a look costs nothing and pot odds are the whole answer.
        return {Look() if legal.can_look else Call() if winning >= pot_odds else Fold(): 1.0}

    raises = [Raise(to) for to in legal.raise_to[:2]]  # Bluffs and good hands are sized alike.
    if not is_seen:
        pressed = power[strongest] > 2 * own or view.unit > game.ante * max(game.units[:2])
        return _first_of(
            (legal.can_look * (1 - style.nerve if pressed else style.curiosity), [Look()]),
            (0 if pressed else style.blind_raises, raises[:1]),
            (0.3 if legal.compare_with and view.round > 3 else 0, [Compare(weakest)]),
        )

    margin = winning / (pot_odds * style.caution) - 1
    gives_up = min(max(0.5 - margin / (2 * WAVERING), 0), 1)
    bluffs = gives_up * style.bluffs if raises and len(rivals) <= 2 and view.round <= 3 else 0
    return _first_of(
        (bluffs, raises),
        ((gives_up - bluffs) / (1 - bluffs), [Fold()]),
        (style.value_raises if winning > FAVOURITE else 0, raises),
        # Losing to the strongest now is cheaper than losing to them after beating the rest.
        (0.85 if winning < UNSURE and legal.compare_with else 0, [Compare(strongest)]),
    )


def _first_of(*urges: tuple[float, Iterable[Action]]) -> Policy:
    """Each urge in turn has its chance, which its actions share. If none wins, the player calls."""
    weights: list[tuple[Action, float]] = []
    left = 1.0
    for chance, urged in urges:
        if actions := list(urged):
            weights += [(action, left * chance / len(actions)) for action in actions]
            left *= 1 - chance
    return policy_of([*weights, (Call(), left)])
