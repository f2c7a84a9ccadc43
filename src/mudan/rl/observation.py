"""A View as numbers from 0 to 1. The layout is a promise, and docs/bots.md gives it."""

import numpy as np
from numpy.typing import NDArray

from mudan.bots.poker.sizing import own_seat
from mudan.cards import DECK, Card
from mudan.games import View, Zhajinhua
from mudan.games.events import BoardDealt, Called, Compared, Raised, RoundBegan

STREETS = 4
ROUNDS = 10
"""Zhajinhua's rounds after this one are counted with it."""


def observation(view: View, stack: int) -> NDArray[np.float32]:
    """`stack` is what everyone began with. Seats are listed clockwise from the viewer's."""
    game, players = view.game, len(view.stacks)
    seats = np.roll(np.arange(players), -own_seat(view))
    stages = ROUNDS if isinstance(game, Zhajinhua) else STREETS
    paid, raises = np.zeros((2, stages, players))
    beaten = np.zeros((players, players))
    stage = 0
    for event in view.events:
        if isinstance(event, BoardDealt):
            stage += 1
        elif isinstance(event, RoundBegan):
            stage = min(event.round, ROUNDS) - 1
        elif isinstance(event, Called | Raised | Compared):
            paid[stage, event.seat] += event.amount
            raises[stage, event.seat] += isinstance(event, Raised)
        if isinstance(event, Compared) and event.loser is not None:
            beaten[event.seat + event.other - event.loser, event.loser] = 1

    parts = [
        _cards(view.cards),
        seats == players - 1,
        np.isin(seats, view.in_hand),
        np.array(view.stacks)[seats] / (stack * players),
        np.array(view.paid)[seats] / stack,
        [view.legal.call_price / stack],
        np.arange(stages) == stage,
        paid[:, seats] / stack,
        (raises / (raises + 1))[:, seats],
    ]
    if isinstance(game, Zhajinhua):
        unit = np.array(game.units) * game.ante == view.unit
        parts += [np.array(view.looked)[seats], unit, beaten[np.ix_(seats, seats)]]
    else:
        board = view.board
        parts += [_cards(board[:3]), _cards(board[3:4]), _cards(board[4:])]
        parts.append(np.array(view.bets)[seats] / stack)
    return np.concatenate([np.ravel(part) for part in parts], dtype=np.float32)


def _cards(cards: tuple[Card, ...]) -> NDArray[np.float64]:
    held = np.zeros(len(DECK))
    held[[card.number for card in cards]] = 1
    return held
