"""Turns an intention into a legal action."""

from mudan.games import Action, Call, Check, Fold, Raise, View


def own_seat(view: View) -> int:
    assert view.seat is not None, "a spectator is offered no action"
    return view.seat


def stay_in(view: View) -> Action:
    """Checks or calls. `short_call="river"` can leave a short stack nothing but a fold."""
    if view.legal.can_check:
        return Check()
    return Call() if view.legal.can_call else Fold()


def give_up(view: View) -> Action:
    return Check() if view.legal.can_check else Fold()


def pot_raise(view: View, share: float) -> int:
    """The street total that calls and then adds `share` of the pot."""
    price = view.legal.call_price
    return view.bets[own_seat(view)] + price + round(share * (view.pot + price))


def nearest_size(view: View, total: int) -> int:
    sizes = view.legal.raise_to
    return max(sizes[0], min(total, sizes[-1]))


def tidy_size(view: View, total: int) -> int:
    """A legal size near `total` that a person might type: a multiple of half a stake."""
    chip = max(view.game.stake // 2, 1)
    return nearest_size(view, (total + chip // 2) // chip * chip)


def raise_to(view: View, total: int) -> Action:
    """Raises as near to `total` as the rules allow, and stays in where they allow no raise."""
    return Raise(nearest_size(view, total)) if view.legal.raise_to else stay_in(view)


def pot_odds(view: View) -> float:
    """The share of the pot that a call must win to pay for itself."""
    price = view.legal.call_price
    if not price:
        return 0.0
    reach = view.paid[own_seat(view)] + price
    return price / (price + sum([min(paid, reach) for paid in view.paid]))
