"""The numbered actions. An action's number is its place in `moves`."""

from mudan.bots.poker.sizing import own_seat, pot_raise
from mudan.games import Action, Call, Check, Compare, Fold, Look, Raise, View, Zhajinhua

POT_SHARES = (0.5, 1.0, 2.0)


def moves(view: View) -> list[Action | None]:
    """Every number's action for this viewer, or None where it is not legal."""
    game, sizes = view.game, view.legal.raise_to
    offered: list[Action | None] = [Fold(), Check() if view.legal.can_check else Call()]
    if isinstance(game, Zhajinhua):
        players = len(view.stacks)
        offered.append(Look())
        offered += [Raise(unit * game.ante) for unit in game.units[1:]]
        offered += [Compare((own_seat(view) + step) % players) for step in range(1, players)]
    else:
        least, most = (sizes[0], sizes[-1]) if sizes else (0, 0)
        # No two numbers mean the same, so a size that is the least or the most is masked.
        between = [pot_raise(view, share) for share in POT_SHARES]
        offered.append(Raise(least) if least < most else None)
        offered += [Raise(total) if least < total < most else None for total in between]
        offered.append(Raise(most))
    is_turn = view.seat == view.to_act
    return [move if is_turn and move and view.legal.allows(move) else None for move in offered]
