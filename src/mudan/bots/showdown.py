"""What any bot answers where there is nothing to bet on."""

from mudan.errors import MudanError
from mudan.games import Action, Look, Muck, Show, View
from mudan.games.events import Showed


def without_a_bet(view: View) -> Action:
    """At a showdown, or out of turn."""
    if view.legal.can_show:
        return Muck() if view.legal.can_muck and _is_beaten(view) else Show()
    if view.legal.can_look:
        return Look()
    raise MudanError("bot_has_no_action")


def _is_beaten(view: View) -> bool:
    """Whether a better hand has been shown for every pot that the viewer could win."""
    if view.hand is None or len(view.board) < 5:
        return False
    better = {
        event.seat
        for event in view.events
        if isinstance(event, Showed) and event.hand and event.hand.strength > view.hand.strength
    }
    return all(better.intersection(pot.seats) for pot in view.pots if view.seat in pot.seats)
