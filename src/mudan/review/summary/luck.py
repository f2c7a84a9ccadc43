"""How far the cards that came after an all-in moved a player's result."""

from mudan.cards import UNKNOWN
from mudan.games import events as ev
from mudan.history import History
from mudan.history.record import final_chips, winnings

# An equity that would take longer than this to count exactly is sampled, with a fixed seed.
_EXACT_SECONDS = 0.5


def all_in_luck(history: History, seat: int) -> float | None:
    """The chips won, less the seat's equity in each pot when the betting ended.

    None unless the seat was in a showdown with cards still to come and every hand in it is known.
    Running the board twice leaves the equity as it is, so only the winnings count the runs.
    """
    events = history.events
    showdown = next((n for n, e in enumerate(events) if type(e) is ev.ShowdownBegan), len(events))
    before, after = events[:showdown], events[showdown:]
    if not any(type(event) is ev.BoardDealt for event in after) or final_chips(history) is None:
        return None
    pots = [event.pots for event in before if type(event) is ev.Collected][-1]
    shown = {other: history.cards[other] for pot in pots for other in pot.seats}
    board = [card for event in before if type(event) is ev.BoardDealt for card in event.cards]
    if seat not in shown or any(UNKNOWN in cards for cards in (board, *shown.values())):
        return None
    from mudan.odds.calculate import equity_within  # Loads Numba.

    expected = 0.0
    for pot in pots:
        if pot.seats == (seat,):
            expected += pot.amount
        elif seat in pot.seats:
            hands = [shown[other] for other in pot.seats]
            dead = [card for other in shown if other not in pot.seats for card in shown[other]]
            odds = equity_within(_EXACT_SECONDS, history.game, hands, board, dead, 0, threads=1)
            expected += pot.amount * float(odds.equity[pot.seats.index(seat)])
    return winnings(after, len(history.players))[seat] - expected
