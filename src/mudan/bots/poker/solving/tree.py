"""The tree of one betting round: the line that was really played, and a menu of moves round it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mudan.bots.poker.solving.betting import (
    CALL,
    FOLD,
    NOBODY,
    STATE,
    State,
    called_pot,
    can_call,
    play,
    price,
    raise_limits,
)
from mudan.jit.cache import kernel
from mudan.odds.evaluation.masks import Floats, Integers, count_bits

MOST_MOVES = 10
SHORT_STACK = 12
"""In blinds. With no more than this, the only raise before the flop is all in."""
_LIMP_ODDS = 0.35  # of the pot: the most that the first player in may pay without raising
_OFF_LINE = -1


class Menu(NamedTuple):
    """Raises and entrants are counted from where play leaves the real line."""

    bets: Floats
    """In pots, for the first bet after the flop."""
    raises: Floats
    """In pots, for the first raise. Before the flop they scale the usual size."""
    sized_raises: int
    """After this many, the only raise is all in."""
    most_raises: int
    entrants: int
    """After this many have put chips in, the others check or fold."""
    shove: float
    """All in is offered beside the sizes when it adds at most this many pots."""
    jitter: Floats = np.ones(1)
    """Scales the sizes of each node in turn, so that training meets unusual ones."""
    same_size: float = 0.2
    """A size gives way to the one really used if they differ by no more than this share of it."""


class Tree(NamedTuple):
    """A node's children stand together, after it. The root is node 0."""

    states: NDArray[Any]
    first: Integers
    children: Integers
    """How many; 0 where the round is over."""
    moves: Floats
    """The move that leads to a node."""
    line: Integers
    """The nodes of the real line, from the root."""


def build(root: State, line: Floats, menu: Menu, most_nodes: int) -> Tree | None:
    """None if the tree needs more nodes."""
    room = most_nodes + MOST_MOVES
    first, count, nodes = (np.zeros(size, np.int64) for size in (room, room, len(line) + 1))
    tree = Tree(np.empty(room, STATE), first, count, np.zeros(room), nodes)
    tree.states[0] = root
    size = _grow(tree, line, menu, most_nodes)
    if not size:
        return None
    return Tree(tree.states[:size], first[:size], count[:size], tree.moves[:size], nodes)


@kernel
def _grow(tree: Tree, line: Floats, menu: Menu, most_nodes: int) -> int:
    states = tree.states
    # By node: its place on the real line, and since leaving that the raises, the entrants, and
    # the player whose real raise was then standing, who may always answer.
    notes = np.zeros((len(states), 4), np.int64)
    moves = np.empty(MOST_MOVES)
    node, size = 0, 1
    while node < size:
        state = states[node]
        place, raises, entrants, bettor = notes[node]
        if place != _OFF_LINE:
            bettor = 1 << state.raiser if state.raises else 0
            tree.line[place] = node
        is_full = count_bits(entrants) >= menu.entrants
        while is_full and state.to_act != NOBODY and not (entrants | bettor) >> state.to_act & 1:
            play(state, FOLD if price(state) else CALL)
        if state.to_act != NOBODY:
            count = offer(state, menu, raises, menu.jitter[node % len(menu.jitter)], moves)
            is_played = place != _OFF_LINE and place < len(line)
            if is_played:
                count = _include(state, line[place], menu.same_size, moves, count)
            tree.first[node], tree.children[node] = size, count
            for move in moves[:count]:
                states[size], tree.moves[size] = state, move
                play(states[size], move)
                is_real = is_played and move == line[place]
                enters = not is_real and states[size].pot > state.pot
                notes[size, 0] = place + 1 if is_real else _OFF_LINE
                notes[size, 1] = raises + (enters and move > 0)
                notes[size, 2] = entrants | enters << state.to_act
                notes[size, 3] = bettor
                size += 1
            if size > most_nodes:
                return 0
        node += 1
    return size


@kernel
def _include(state: State, real: float, same_size: float, moves: Floats, count: int) -> int:
    """Adds the move that was really made to the menu's."""
    all_in, kept = raise_limits(state)[1], 0
    added = min(real, all_in) - state.bet
    for move in moves[:count]:
        is_near = move > 0 and real > 0 and abs(move - state.bet - added) <= same_size * added
        if move != real and not is_near:
            moves[kept] = move
            kept += 1
    moves[kept] = real
    return kept + 1


@kernel
def offer(state: State, menu: Menu, raises: int, scale: float, moves: Floats) -> int:
    """Fills in the menu's moves, in rising order, and counts them."""
    seat, owed, count = state.to_act, price(state), 0
    least, all_in = raise_limits(state)
    is_preflop = state.street == 0
    is_short = is_preflop and all_in <= SHORT_STACK * state.blind
    is_first_in = is_preflop and owed > 0 and not state.entered and all_in > 0
    if owed:
        moves[count] = FOLD
        count += 1
    if can_call(state) and not (is_first_in and (is_short or owed > _LIMP_ODDS * state.pot)):
        moves[count] = CALL
        count += 1
    if not all_in or raises >= menu.most_raises or _would_lead(state):
        return count

    pot = called_pot(state)
    shoves = is_short or raises >= menu.sized_raises
    if not shoves:
        sizes = menu.raises if state.bet or is_preflop else menu.bets
        scale *= _usual_size(state, seat) if is_preflop else 1.0
        for share in sizes[: 1 if raises else len(sizes)]:
            total = np.rint((state.bet + scale * share * pot) / state.chip) * state.chip
            total = max(total, least)
            # A raise that leaves too little to fold with is an all-in that has not said so.
            if total > (0.4 if is_preflop else 0.65) * all_in:
                shoves = True
            elif not count or total > moves[count - 1]:
                moves[count] = total
                count += 1
    if shoves or all_in - state.bet <= menu.shove * pot:
        moves[count] = all_in
        count += 1
    return count


@kernel
def _would_lead(state: State) -> bool:
    """Betting into the raiser on the flop gains almost nothing, so the tree leaves it out."""
    is_unopened = state.street == 1 and not state.bet and state.raiser != NOBODY
    return bool(is_unopened and state.raiser > state.to_act and state.waiting >> state.raiser & 1)


@kernel
def _usual_size(state: State, seat: int) -> float:
    """In pots, for a raise before the flop: more when it is cheap to call or out of position."""
    if not state.raises:
        return 0.9 if state.entered or price(state) <= _LIMP_ODDS * state.pot else 0.55
    acts_first = seat < state.raiser
    if state.raises == 1:
        return 1.3 if acts_first else 0.9
    return 0.65 if acts_first else 0.55
