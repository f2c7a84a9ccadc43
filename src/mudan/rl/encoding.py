"""A `View` as an environment would show it, and an action's number as an `Action`."""

from typing import Any, SupportsIndex

from numpy.typing import NDArray

from mudan.cards import UNKNOWN
from mudan.errors import MudanError, quoted
from mudan.games import Action, View
from mudan.games.events import Began
from mudan.games.legal import NOTHING
from mudan.rl.moves import Moves, mask_of, moves, pick
from mudan.rl.observation import Observer


def encode(view: View) -> dict[str, NDArray[Any]]:
    """The `observation` and the `action_mask` that an environment gives for this view.

    >>> from mudan import Holdem, rl
    >>> seen = rl.encode(Holdem().deal([10_000] * 2, seed=1).view(1))
    >>> seen["observation"].shape, seen["action_mask"].tolist()
    ((239,), [1, 1, 1, 0, 1, 1, 1])
    """
    seat, began = _seat(view), view.events[0]
    if UNKNOWN in view.cards + view.board:
        raise MudanError("bot_unknown_cards")
    assert isinstance(began, Began)
    observer = Observer(view.game, began.stacks)
    observer.follow(view.events)
    observation = observer.observe(seat, view.legal.call_price)
    return {"observation": observation, "action_mask": mask_of(_moves(view))}


def decode(view: View, number: SupportsIndex) -> Action:
    """The action that has this number. A masked one raises `IllegalAction`.

    >>> from mudan import Holdem, rl
    >>> rl.decode(Holdem().deal([10_000] * 2, seed=1).view(1), 4)
    Raise(to=300)
    """
    return pick(_moves(view), number)


def _seat(view: View) -> int:
    if not isinstance(view, View):
        raise MudanError("rl_not_a_view", value=quoted(view))
    if view.seat is None:
        raise MudanError("rl_spectator")
    return view.seat


def _moves(view: View) -> Moves:
    seat = _seat(view)
    legal = view.legal if seat == view.to_act else NOTHING
    return moves(view.game, legal, seat, len(view.stacks), view.pot)
