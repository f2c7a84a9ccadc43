"""Takes the luck out of all-in pots, by paying each at the players' equity."""

from mudan.games import Hand
from mudan.games.events import BoardDealt, Collected, Dealt, ShowdownBegan, Won

# Sampling is unbiased, and its noise is small beside that of the cards dealt.
_TRIALS = 2_000


def expected_payoffs(hand: Hand, seed: int) -> list[float]:
    """By seat, a finished hand's payoff averaged over the cards that came after the betting."""
    events, payoffs = hand.events, [float(chips) for chips in hand.payoffs]
    showdown = next((at for at, e in enumerate(events) if type(e) is ShowdownBegan), len(events))
    before, after = events[:showdown], events[showdown:]
    if not any(type(event) is BoardDealt for event in after):
        return payoffs
    from mudan.odds import equity  # Loads Numba.

    board = [card for event in before if type(event) is BoardDealt for card in event.cards]
    cards = next(event.cards for event in before if type(event) is Dealt)
    for event in after:
        if type(event) is Won:
            payoffs[event.seat] -= event.amount
    for pot in [event.pots for event in before if type(event) is Collected][-1]:
        shares = [1.0]
        if len(pot.seats) > 1:
            hands = [cards[seat] for seat in pot.seats]
            dead = [card for seat, own in enumerate(cards) if seat not in pot.seats for card in own]
            trials = None if board else _TRIALS
            shares = list(equity(hand.game, hands, board, dead, trials, seed, threads=1).equity)
        for seat, share in zip(pot.seats, shares, strict=True):
            payoffs[seat] += pot.amount * float(share)
    return payoffs
