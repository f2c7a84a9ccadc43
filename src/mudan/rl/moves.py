"""The numbered actions. An action's number is its place in `moves`."""

import numpy as np
from numpy.typing import NDArray

from mudan.errors import IllegalAction, quoted
from mudan.games import Action, Call, Check, Compare, Fold, Game, Legal, Look, Raise, Zhajinhua

POT_SHARES = (0.5, 1.0, 2.0)
Moves = list[Action | None]


def moves(game: Game, legal: Legal, seat: int, players: int, pot: int) -> Moves:
    """Every number's action, or None where `legal` does not offer it."""
    stay_in = Check() if legal.can_check else Call() if legal.can_call else None
    offered: Moves = [Fold() if legal.can_fold else None, stay_in]
    sizes = legal.raise_to
    if isinstance(game, Zhajinhua):
        units = [unit * game.ante for unit in game.units[1:]]
        others = [(seat + step) % players for step in range(1, players)]
        offered.append(Look() if legal.can_look else None)
        offered += [Raise(unit) if unit in sizes else None for unit in units]
        offered += [Compare(other) if other in legal.compare_with else None for other in others]
    elif sizes:
        least, most, price = sizes[0], sizes[-1], legal.call_price
        called = least - legal.raise_prices[0] + price
        # No two numbers mean the same, so a size that is the least or the most is masked.
        offered.append(Raise(least) if least < most else None)
        for share in POT_SHARES:
            total = called + round(share * (pot + price))
            offered.append(Raise(total) if least < total < most else None)
        offered.append(Raise(most))
    else:
        offered += [None] * (len(POT_SHARES) + 2)
    return offered


def mask_of(offered: Moves) -> NDArray[np.int8]:
    return np.array([move is not None for move in offered], np.int8)


def find(offered: Moves, number: object) -> Action | None:
    """The action with this number, which may be NumPy's, or an array with no dimensions."""
    if isinstance(number, np.ndarray | np.generic) and not number.ndim:
        number = number.item()
    return offered[number] if isinstance(number, int) and 0 <= number < len(offered) else None


def pick(offered: Moves, number: object) -> Action:
    move = find(offered, number)
    if move is None:
        allowed = [place for place, legal in enumerate(offered) if legal]
        raise IllegalAction("rl_action", action=quoted(number), allowed=allowed)
    return move
