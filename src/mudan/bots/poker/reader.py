"""The standard and strong players: they read the ranges, price each action, and mix."""

import math
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from mudan.bots.poker.boards import Weights
from mudan.bots.poker.habits import BULLY, CALLER, COMMITTED, MANIAC, PATIENT, REGULAR, ROCK, cast
from mudan.bots.poker.ranges import Reading
from mudan.bots.poker.sizing import give_up, own_seat, pot_raise, stay_in, tidy_size
from mudan.bots.poker.worth import worth
from mudan.games import Action, Fold, Raise, ShortDeck, View, Zhajinhua


class Style(NamedTuple):
    characters: Weights
    """Who it believes that an opponent may be."""
    sizes: tuple[tuple[float, ...], ...]
    """By street, the bets and raises that it considers, in pots."""
    shove: float
    """It considers going all in when that adds at most this many pots."""
    mixing: float
    """In pots: an action worth this much less than another is taken 1/e times as often."""
    aggression: tuple[float, ...]
    """By street, in pots: what a bet or raise seems worth beyond its price."""
    curiosity: tuple[float, ...]
    """By street, the share of a call's price that it overlooks."""
    restraint: float
    """How often it slow-plays a good hand, or passes up a bluff with nothing."""
    bluffs: float
    """How often it turns a fold into a raise when that costs little."""
    after_flop: Weights | None = None
    """The same characters in the same order, if they play differently from the flop on."""


STYLES: Mapping[str, Style] = {
    # A club player with the usual leaks: one bet size, too little betting, too much calling.
    "standard": Style(
        characters=cast(REGULAR, CALLER, MANIAC),
        sizes=((0.75,), (0.5,), (0.5,), (0.5,)),
        shove=1.0,
        mixing=0.08,
        aggression=(-0.05, -0.3, -0.25, -0.2),
        curiosity=(0.05, 0.3, 0.35, 0.35),
        restraint=0.0,
        bluffs=0.0,
    ),
    "strong": Style(
        characters=cast(REGULAR, BULLY, CALLER, ROCK, MANIAC),
        sizes=((0.75,), (0.4, 0.8), (0.5, 1.0), (0.4, 0.8, 1.4)),
        shove=3.0,
        mixing=0.025,
        aggression=(0.1, -0.02, 0.0, 0.02),
        curiosity=(0.0, 0.0, 0.0, 0.0),
        restraint=0.25,
        bluffs=0.3,
    ),
}
# Short Deck's starting hands run close together and the antes make a call cheap. So a raise before
# the flop gains less and means more, and a good starting hand is more often played to the end.
SHORT_DECK_STYLES: Mapping[str, Style] = {
    **STYLES,
    "strong": STYLES["strong"]._replace(
        characters=cast(REGULAR, BULLY, CALLER, ROCK, MANIAC, PATIENT, boldness=0.5),
        after_flop=cast(REGULAR, BULLY, CALLER, ROCK, MANIAC, COMMITTED),
        aggression=(-0.15, -0.02, 0.0, 0.02),
        curiosity=(-0.1, 0.0, 0.0, 0.0),
    ),
}
_SIZE_MIXING = 0.06  # pots
_AIR = 0.1  # pots: a hand worth less when checked has nothing
_CURIOUS_UP_TO = 20  # stakes
_TRAP_KEEPS = 0.7  # of a raise's worth, at least
_BLUFF_COSTS = 0.15  # pots, at most
_SHORT_STACK = 15  # big blinds, at which going all in before the flop is always an option


def choose(level: str, view: View, rng: Random) -> Action:
    style = (SHORT_DECK_STYLES if isinstance(view.game, ShortDeck) else STYLES)[level]
    values = appraise(style, view)
    raises: dict[Action, float] = {a: v for a, v in values.items() if isinstance(a, Raise)}
    if not raises:
        return _draw(values, style.mixing, rng)
    # The size is settled first, so that having more sizes does not make raising likelier. It is
    # mixed more widely, so that it says less about the hand.
    size = _draw(raises, _SIZE_MIXING, rng)
    values = {a: value for a, value in values.items() if a == size or a not in raises}
    disguise = _disguise(style, view, values[stay_in(view)], size, values[size], rng.random())
    return disguise or _draw(values, style.mixing, rng)


def _disguise(
    style: Style, view: View, staying: float, size: Action, raising: float, luck: float
) -> Action | None:
    """Pricing each hand alone would make the play easy to read, so a little is paid to vary it."""
    if not view.board:
        return None
    if staying < 0:
        return size if raising > -_BLUFF_COSTS and luck < style.bluffs else None
    could_trap = len(view.board) < 5 and staying > _TRAP_KEEPS * raising
    is_air = view.legal.can_check and staying < _AIR
    return stay_in(view) if (could_trap or is_air) and luck < style.restraint else None


def appraise(style: Style, view: View) -> dict[Action, float]:
    """What each action that the style considers seems worth, in pots."""
    game, legal, seat = view.game, view.legal, own_seat(view)
    assert not isinstance(game, Zhajinhua)
    if not (legal.can_check or legal.can_call):
        return {Fold(): 0.0}
    table = Reading(view, style.characters, style.after_flop)
    prospects = table.prospects(view.cards)
    price, pot = legal.call_price, max(view.pot, 1)
    capped = bool(game.entry_price) and not table.street

    values: dict[Action, float] = {give_up(view): 0.0}
    staying = worth(table, prospects, seat, price, None, capped)
    overlooked = style.curiosity[table.street] * min(price, _CURIOUS_UP_TO * game.stake)
    values[stay_in(view)] = (staying + overlooked) / pot
    for total in _sizes(style, view, table.street):
        added = total - view.bets[seat] - price
        raising = worth(table, prospects, seat, price, added, capped)
        values[Raise(total)] = raising / pot + style.aggression[table.street]
    return values


def _sizes(style: Style, view: View, street: int) -> list[int]:
    if not view.legal.raise_to:
        return []
    seat, least, most = own_seat(view), view.legal.raise_to[0], view.legal.raise_to[-1]
    deepest = max([view.bets[s] + view.stacks[s] for s in view.in_hand if s != seat])
    all_in = max(min(most, deepest), least)
    sizes = {tidy_size(view, pot_raise(view, share)) for share in style.sizes[street]}
    # A raise that leaves only scraps behind is an all-in that has not said so.
    sizes = {all_in if size > 0.6 * all_in else size for size in sizes}
    is_short = not street and all_in <= _SHORT_STACK * view.game.stake
    if is_short or all_in <= pot_raise(view, style.shove):
        sizes.add(all_in)
    return sorted(sizes)


def _draw(values: Mapping[Action, float], mixing: float, rng: Random) -> Action:
    best = max(values.values())
    weights = [math.exp((value - best) / mixing) for value in values.values()]
    return rng.choices(list(values), weights)[0]
