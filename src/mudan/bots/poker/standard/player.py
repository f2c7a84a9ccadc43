"""A club player with the usual leaks: one bet size, too little betting and too much calling."""

import math
from collections.abc import Mapping

from mudan.bots.poker.sizing import give_up, own_seat, pot_raise, stay_in, tidy_size
from mudan.bots.poker.standard.action_values import action_value
from mudan.bots.poker.standard.opponent_model import CHARACTERS
from mudan.bots.poker.standard.ranges import Reading
from mudan.bots.policies import Policy, policy_of
from mudan.games import Action, Fold, Raise, View, Zhajinhua

# By street: its bet in pots, what a bet seems worth beyond its price in pots, and the share of a
# call's price that it overlooks.
_SIZE = (0.75, 0.5, 0.5, 0.5)
_AGGRESSION = (-0.05, -0.3, -0.25, -0.2)
_CURIOSITY = (0.05, 0.3, 0.35, 0.35)
# What a table of six or more adds to that. It plays too many hands there, as club players do.
_CROWD_CURIOSITY = (0.35, 0.12, 0.12, 0.12)
_CURIOUS_UP_TO = 20  # stakes
# In pots: an action worth this much less than another is taken 1/e times as often.
_MIXING = 0.08
_SIZE_MIXING = 0.06
_SHORT_STACK = 15  # big blinds, at which going all in before the flop is always an option


def policy(view: View) -> Policy:
    values = _appraise(view)
    raises: dict[Action, float] = {a: v for a, v in values.items() if isinstance(a, Raise)}
    if not raises:
        return _softmax(values, _MIXING)
    # The size is settled first, so that having two sizes does not make raising likelier.
    weights = []
    for size, share in _softmax(raises, _SIZE_MIXING).items():
        left = {a: value for a, value in values.items() if a == size or a not in raises}
        weights += [(a, share * chance) for a, chance in _softmax(left, _MIXING).items()]
    return policy_of(weights)


def _appraise(view: View) -> dict[Action, float]:
    """What each action that it considers seems worth, in pots."""
    game, legal, seat = view.game, view.legal, own_seat(view)
    assert not isinstance(game, Zhajinhua)
    if not (legal.can_check or legal.can_call):
        return {Fold(): 0.0}
    table = Reading(view, CHARACTERS)
    prospects = table.prospects(view.cards)
    price, pot = legal.call_price, max(view.pot, 1)
    capped = bool(game.entry_price) and not table.street

    values: dict[Action, float] = {give_up(view): 0.0}
    staying = action_value(table, prospects, seat, price, None, capped)
    crowd = min(len(view.stacks) - 2, 4) / 4
    curiosity = _CURIOSITY[table.street] + crowd * _CROWD_CURIOSITY[table.street]
    overlooked = curiosity * min(price, _CURIOUS_UP_TO * game.stake)
    values[stay_in(view)] = (staying + overlooked) / pot
    for total in _sizes(view, table.street):
        added = total - view.bets[seat] - price
        raising = action_value(table, prospects, seat, price, added, capped)
        values[Raise(total)] = raising / pot + _AGGRESSION[table.street]
    return values


def _sizes(view: View, street: int) -> list[int]:
    if not view.legal.raise_to:
        return []
    seat, least, most = own_seat(view), view.legal.raise_to[0], view.legal.raise_to[-1]
    deepest = max([view.bets[s] + view.stacks[s] for s in view.in_hand if s != seat])
    all_in = max(min(most, deepest), least)
    size = tidy_size(view, pot_raise(view, _SIZE[street]))
    # A raise that leaves only scraps behind is an all-in that has not said so.
    if size > 0.6 * all_in:
        return [all_in]
    is_short = not street and all_in <= _SHORT_STACK * view.game.stake
    return [size, all_in] if is_short or all_in <= pot_raise(view, 1) else [size]


def _softmax(values: Mapping[Action, float], mixing: float) -> Policy:
    best = max(values.values())
    return policy_of((a, math.exp((value - best) / mixing)) for a, value in values.items())
