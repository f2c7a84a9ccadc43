"""What a finished hand adds to each player's figures."""

from collections.abc import Sequence

import msgspec

from mudan.games import events as ev


class Figures(msgspec.Struct, gc=False):
    """One seat's. Each is a count, so that many hands add up."""

    net: int = 0
    vpip: int = 0
    """Called or raised before the flop. Posting a blind is neither."""
    preflop_raise: int = 0
    showdown: int = 0
    showdown_won: int = 0
    """Took any part of a pot there."""
    rounds: int = 0
    """Zhajinhua turns that were paid for."""
    blind_rounds: int = 0
    compares: int = 0
    """On either side. An all-in against everyone counts for its maker alone."""
    compares_won: int = 0


def figures(events: Sequence[ev.Event]) -> list[Figures]:
    """By seat."""
    began = events[0]
    assert isinstance(began, ev.Began)
    seats = [Figures() for _ in began.stacks]
    still_in = set(range(len(seats)))
    blind: set[int] = set()
    preflop = zhajinhua = False
    for event in events:
        if type(event) is ev.Dealt:
            zhajinhua, preflop = event.blind, not event.blind
            blind = set(still_in)
        elif type(event) is ev.BoardDealt:
            preflop = False
        elif type(event) is ev.Folded:
            still_in.discard(event.seat)
        elif type(event) is ev.Looked:
            blind.discard(event.seat)
        elif isinstance(event, (ev.Called, ev.Raised, ev.Compared, ev.Challenged)):
            own = seats[event.seat]
            if preflop:
                own.vpip = 1
                own.preflop_raise |= type(event) is ev.Raised
            elif zhajinhua:
                own.rounds += 1
                own.blind_rounds += event.seat in blind
                still_in -= _count_compare(event, seats)
        elif type(event) is ev.ShowdownBegan:
            for seat in still_in:
                seats[seat].showdown = 1
        elif type(event) is ev.Won:
            seats[event.seat].showdown_won = seats[event.seat].showdown
        elif type(event) is ev.Ended:
            for own, start, end in zip(seats, began.stacks, event.stacks, strict=True):
                own.net = end - start
    return seats


def _count_compare(event: ev.Event, seats: list[Figures]) -> set[int | None]:
    """Counts the event if it is a compare, and returns who went out in it."""
    if type(event) is ev.Compared:
        for seat in event.seat, event.other:
            seats[seat].compares += 1
            seats[seat].compares_won += event.loser not in (seat, None)
        return {event.loser}
    if type(event) is ev.Challenged:
        seats[event.seat].compares += 1
        seats[event.seat].compares_won += bool(event.won)
        return set(event.opponents) if event.won else {event.seat}
    return set()


def final_pot(events: Sequence[ev.Event]) -> int:
    return sum([event.amount for event in events if type(event) is ev.Won])
