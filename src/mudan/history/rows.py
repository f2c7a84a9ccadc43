"""Hands as a table, for pandas, Polars or a CSV file.

Each column has one type and is never None, because Polars judges a column by its first rows.
"""

import math
import os
from collections.abc import Callable, Iterable, Iterator
from io import IOBase
from typing import Any, Literal, cast

from mudan.cards import UNKNOWN, Card
from mudan.errors import MudanError, quoted
from mudan.games import Action, Raise, View
from mudan.games.positions import position_names
from mudan.history.decisions import dealt_again
from mudan.history.figures import figures
from mudan.history.files import Source, read
from mudan.history.record import History, began

Row = dict[str, Any]

_OF_A_SEAT = "hand game stake player hero seat position cards result stack"
COLUMNS = {
    "decision": f"{_OF_A_SEAT} street round board pot price action amount all_in".split(),
    "player": f"{_OF_A_SEAT} board vpip preflop_raise showdown".split(),
}


def rows(
    hands: History | Source | Iterable[History | Source],
    by: Literal["decision", "player"] = "decision",
) -> list[Row]:
    """A row for each decision, or for each player's hand. Each file is read as by `read`.

    >>> from mudan import Fold, Holdem, history
    >>> hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    >>> _ = hand.act(1, Fold())
    >>> (row,) = history.rows(history.History.from_hand(hand, ["Ann", "Bob"]))
    >>> [row[column] for column in ("player", "cards", "pot", "price", "action", "result")]
    ['Bob', '7c2d', 150.0, 50.0, 'fold', -50.0]
    """
    if by not in (allowed := list(MAKERS)):
        raise MudanError("rows_by", by=quoted(by), allowed=allowed)
    numbered = enumerate(_histories(hands), 1)
    return [row for number, hand in numbered for row in MAKERS[by](hand, number)]


def _histories(hands: object) -> Iterator[History]:
    if isinstance(hands, History):
        yield hands
    elif isinstance(hands, str | os.PathLike | IOBase):
        yield from read(cast(Source, hands))
    elif isinstance(hands, Iterable):
        for each in hands:
            yield from _histories(each)
    else:
        raise MudanError("not_a_history", value=quoted(hands))


def decision_rows(history: History, number: int) -> Iterator[Row]:
    seats, scale = list(_seat_rows(history, number)), 10**history.places
    hand, moves = dealt_again(history)
    for seat, action in moves:
        view, who = hand.view(seat), seats[seat]
        paid = view.legal.price(action)
        yield who | {
            "stack": _stack(history, view),
            "street": view.street or ("seen" if view.looked[seat] else "blind"),
            "round": view.round,
            "board": _known(view.board),
            "pot": view.pot / scale,
            "price": hand.call_price(seat) / scale,
            "action": _verb(view, action),
            "amount": paid / scale,
            "all_in": 0 < paid == view.stacks[seat],
        }
        hand.act(seat, action)


def player_rows(history: History, number: int) -> Iterator[Row]:
    for who, own in zip(_seat_rows(history, number), figures(history.events), strict=True):
        yield who | {
            "board": _known(history.board),
            "vpip": bool(own.vpip or own.rounds),
            "preflop_raise": bool(own.preflop_raise),
            "showdown": bool(own.showdown),
        }


MAKERS: dict[str, Callable[[History, int], Iterator[Row]]] = {
    "decision": decision_rows,
    "player": player_rows,
}


def _seat_rows(history: History, number: int) -> Iterator[Row]:
    game, nets, stacks = history.game, history.nets, history.starting_stacks
    positions = position_names(game, len(history.players), began(history).posts)
    for seat, position in enumerate(positions):
        yield {
            "hand": number,
            "game": game.name,
            "stake": game.stake / 10**history.places,
            "player": history.players[seat],
            "hero": seat == history.hero,
            "seat": seat,
            "position": position,
            "cards": _known(history.cards[seat]),
            "result": math.nan if nets is None else float(nets[seat]),
            "stack": float(stacks[seat]) if math.isfinite(stacks[seat]) else math.nan,
        }


def _stack(history: History, view: View) -> float:
    assert view.seat is not None
    behind = history.behind[view.seat] if history.behind else 0
    return math.nan if behind is None else (view.stacks[view.seat] + behind) / 10.0**history.places


def _known(cards: tuple[Card, ...]) -> str:
    return "" if set(cards) == {UNKNOWN} else "".join(cards)


def _verb(view: View, action: Action) -> str:
    opens = isinstance(action, Raise) and bool(view.bets) and not any(view.bets)
    return "bet" if opens else type(action).__name__.lower()
