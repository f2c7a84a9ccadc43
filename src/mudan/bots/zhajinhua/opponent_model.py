"""How `casual` and `standard` size up the table: by a rule of thumb, as people do.

They sum up a range in one number, its power: a player with power n is read as holding the best
of n random hands. A hand better than the share x of all hands then beats that player with chance
x ** n. Such a number cannot hold a bluff, which is one reason that these two levels can be beaten.
"""

from __future__ import annotations

from mudan.games import View
from mudan.games.events import Called, Challenged, Compared, Folded, Looked, Raised

# How much a bet made after looking says, and how much more when it is a raise.
TELLING = 2.0
TELLING_RAISE = 2.6
MOST_POWER = 400.0


def powers(view: View) -> dict[int, float]:
    """For each seat that is still in. Everyone starts at 1, and blind bets change nothing."""
    power = dict.fromkeys(range(len(view.stacks)), 1.0)
    pot, looked = len(power) * view.game.stake, set()
    for event in view.events:
        if isinstance(event, Looked):
            looked.add(event.seat)
        elif isinstance(event, Called | Raised | Compared | Challenged):
            pot += event.amount
            if event.seat in looked:
                # The worse its odds, the better its cards must be.
                telling = TELLING_RAISE if isinstance(event, Raised) else TELLING
                field = sum(power.values()) - power[event.seat]
                shown = telling * (1 + field) * (event.amount / pot)
                power[event.seat] = min(power[event.seat] + shown, MOST_POWER)
        if isinstance(event, Compared):
            # The better of a best-of-m and a best-of-n is a best-of-(m + n).
            winner = event.other if event.loser == event.seat else event.seat
            loser = event.seat + event.other - winner
            power[winner] = min(power[winner] + power.pop(loser), MOST_POWER)
        elif isinstance(event, Folded | Challenged):
            del power[event.seat]
    return power
