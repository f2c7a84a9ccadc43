"""The plain facts of a turn, which need no model of anyone."""

from typing import Any

from mudan.games import Holdem, View
from mudan.games.events import Began
from mudan.review.results import Position


def own_seat(view: View) -> int:
    assert view.seat is not None
    return view.seat


def facts(view: View) -> dict[str, Any]:
    """Those fields of `Advice`."""
    stake, price, pot = view.game.stake, view.legal.call_price, winnable_pot(view)
    return {
        "street": view.street or ("seen" if view.cards else "blind"),
        "round": view.round,
        "position": position(view),
        "unit": "big_blind" if isinstance(view.game, Holdem) else "ante",
        "pot": round(pot / stake, 2),
        "price": round(price / stake, 2),
        "pot_odds": round(price / (pot + price), 2) if price else None,
    }


def winnable_pot(view: View) -> int:
    """In chips, before the call. Zhajinhua has no side pots, so there it is the whole pot."""
    if not view.game.has_board:
        return view.pot
    seat = own_seat(view)
    reach = view.bets[seat] + view.legal.call_price
    return view.pot - sum([max(bet - reach, 0) for bet in view.bets])


def position(view: View) -> Position:
    seat, seats, began = own_seat(view), len(view.stacks), view.events[0]
    assert isinstance(began, Began)
    behind = seats - 1 - seat
    posted = {post.kind for post in began.posts if post.seat == seat}
    if not behind:
        return "button"
    if "big_blind" in posted:
        return "big_blind"
    if "small_blind" in posted:
        return "small_blind"
    if not seat:
        return "early"
    return "cutoff" if behind == 1 else "middle" if behind <= 2 + (seats >= 8) else "early"
