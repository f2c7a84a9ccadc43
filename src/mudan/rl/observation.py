"""A hand as numbers from 0 to 1. The layout is a promise, and docs/training.md gives it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count, islice
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from mudan.cards import DECK, Card
from mudan.games import Event, Game, ViewEvent, Zhajinhua
from mudan.games import events as ev

STREETS = 4
ROUNDS = 10
"""Zhajinhua's rounds after this one are counted with it."""

_NOT_LIVE = ("ante", "dead")


class _Layout:
    """Where each figure of a whole table is kept, and which of them each seat's observation takes.

    Figures by seat are kept in the order of the seats, and observed clockwise from the viewer's.
    """

    def __init__(self, game: Game, players: int) -> None:
        places, stages = count(), STREETS if game.has_board else ROUNDS
        self.units = [u * game.ante for u in game.units] if isinstance(game, Zhajinhua) else []

        def take(*shape: int) -> NDArray[np.intp]:
            return np.array([*islice(places, int(np.prod(shape)))], np.intp).reshape(shape)

        cards, board = take(players, len(DECK)), take(STREETS - 1, len(DECK))
        button, in_hand, stacks, paid, bets, looked = take(6, players)
        price, stage, unit = take(1), take(stages), take(len(self.units))
        chosen, raises = take(2, stages, players)
        beaten = take(players, players)

        self.observed = []
        for seat in range(players):
            seats = np.roll(np.arange(players), -seat)
            parts = [cards[seat], button[seats], in_hand[seats], stacks[seats], paid[seats]]
            parts += [price, stage, chosen[:, seats], raises[:, seats]]
            if game.has_board:
                parts += [board, bets[seats]]
            else:
                parts += [looked[seats], unit, beaten[np.ix_(seats, seats)]]
            self.observed.append(np.concatenate([part.ravel() for part in parts]))

        self.start = np.zeros(next(places), np.float32)
        self.start[[button[-1], *in_hand, stage[0], *unit[:1]]] = 1
        # Lists, because NumPy is slow at one element.
        self.cards, self.board, self.beaten = cards.tolist(), board.tolist(), beaten.tolist()
        self.in_hand, self.stacks, self.paid = in_hand.tolist(), stacks.tolist(), paid.tolist()
        self.bets, self.looked, self.price = bets.tolist(), looked.tolist(), price.item()
        self.stage, self.unit = stage.tolist(), unit.tolist()
        self.chosen, self.raises = chosen.tolist(), raises.tolist()

    def __deepcopy__(self, _: object) -> Self:
        """It never changes, so the copies that a tree search makes can share it."""
        return self


_layout = lru_cache(maxsize=64)(_Layout)


class Observer:
    """Follows a hand's events, or one viewer's, and changes only the figures that each one moves.

    Chips are shares of the largest starting stack.
    """

    def __init__(self, game: Game, stacks: tuple[int, ...]) -> None:
        self._at = at = _layout(game, len(stacks))
        self._figures = at.start.copy()
        self._cells = self._figures.data  # A memoryview sets one element faster than NumPy does.
        self._stacks, self._scale, self._stage = list(stacks), max(stacks), 0
        self._paid, self._bets = [0] * len(stacks), [0] * len(stacks)
        self._tallies: dict[int, int] = {}
        for seat in range(len(stacks)):
            self._gain(seat, 0)

    def __getstate__(self) -> dict[str, Any]:
        """A memoryview can be neither pickled nor copied, so it is made again."""
        return vars(self) | {"_cells": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._cells = self._figures.data

    def observe(self, seat: int, price: int) -> NDArray[np.float32]:
        self._set(self._at.price, price / self._scale)
        return self._figures.take(self._at.observed[seat])

    def follow(self, events: Iterable[Event | ViewEvent]) -> None:
        at = self._at
        for event in events:
            if type(event) is ev.Called:
                self._choose(event.seat, event.amount)
            elif type(event) is ev.Raised:
                self._choose(event.seat, event.amount)
                self._count_raise(event.seat, event.to)
            elif type(event) is ev.Folded or type(event) is ev.Mucked:
                self._set(at.in_hand[event.seat], 0)
            elif type(event) is ev.Posted:
                self._pay(event.seat, event.amount, is_bet=event.kind not in _NOT_LIVE)
            elif type(event) is ev.Dealt:
                for seat, cards in enumerate(() if event.blind else event.cards):
                    self._mark(at.cards[seat], cards)
            elif type(event) is ev.Showed or type(event) is ev.Saw:
                self._mark(at.cards[event.seat], event.cards)
            elif type(event) is ev.BoardDealt and not event.run:
                self._mark(at.board[self._stage], event.cards)
                self._begin(self._stage + 1)
            elif type(event) is ev.Collected:
                self._clear_bets()
            elif type(event) is ev.Won:
                self._clear_bets()
                self._gain(event.seat, event.amount)
            elif type(event) is ev.Returned:
                self._pay(event.seat, -event.amount, is_bet=False)
            elif at.units:
                self._follow_zhajinhua(event)

    def _follow_zhajinhua(self, event: Event | ViewEvent) -> None:
        at = self._at
        if type(event) is ev.RoundBegan:
            self._begin(min(event.round, ROUNDS) - 1)
        elif type(event) is ev.Looked:
            self._set(at.looked[event.seat], 1)
        elif type(event) is ev.Revealed and event.seat in event.to:
            self._mark(at.cards[event.seat], event.cards)
        elif type(event) is ev.Compared:
            self._choose(event.seat, event.amount)
            if (loser := event.loser) is not None:
                self._set(at.in_hand[loser], 0)
                self._set(at.beaten[event.seat + event.other - loser][loser], 1)
        elif type(event) is ev.Challenged:
            self._pay(event.seat, event.amount, is_bet=False)
            for loser in event.opponents if event.won else (event.seat,):
                self._set(at.in_hand[loser], 0)
        elif type(event) is ev.BonusPaid:
            self._gain(event.seat, -event.amount)
            self._gain(event.winner, event.amount)

    def _set(self, place: int, figure: float) -> None:
        self._cells[place] = figure  # type: ignore[call-overload]

    def _mark(self, places: list[int], cards: tuple[Card, ...]) -> None:
        for card in cards:
            self._set(places[card.number], 1)

    def _begin(self, stage: int) -> None:
        self._set(self._at.stage[self._stage], 0)
        self._set(self._at.stage[stage], 1)
        self._stage = stage

    def _gain(self, seat: int, chips: int) -> None:
        self._stacks[seat] += chips
        self._set(self._at.stacks[seat], self._stacks[seat] / (self._scale * len(self._stacks)))

    def _pay(self, seat: int, chips: int, *, is_bet: bool) -> None:
        self._gain(seat, -chips)
        self._paid[seat] += chips
        self._set(self._at.paid[seat], self._paid[seat] / self._scale)
        if is_bet:
            self._bets[seat] += chips
            self._set(self._at.bets[seat], self._bets[seat] / self._scale)

    def _clear_bets(self) -> None:
        for seat, bet in enumerate(self._bets):
            if bet:
                self._bets[seat] = 0
                self._set(self._at.bets[seat], 0)

    def _tally(self, place: int, more: int) -> int:
        total = self._tallies[place] = self._tallies.get(place, 0) + more
        return total

    def _choose(self, seat: int, chips: int) -> None:
        self._pay(seat, chips, is_bet=True)
        place = self._at.chosen[self._stage][seat]
        self._set(place, self._tally(place, chips) / self._scale)

    def _count_raise(self, seat: int, to: int) -> None:
        place = self._at.raises[self._stage][seat]
        raises = self._tally(place, 1)
        self._set(place, raises / (raises + 1))
        for unit, place in zip(self._at.units, self._at.unit, strict=True):
            self._set(place, unit == to)
