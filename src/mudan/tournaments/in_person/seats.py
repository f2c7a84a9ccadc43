"""Who sits where at the real tables, and who must move."""

from itertools import count
from random import Random

from mudan.tournaments import seating
from mudan.tournaments.in_person.event import Event
from mudan.tournaments.seating import Layout, Reseating


def draw(event: Event) -> None:
    rng = Random(f"{event.seed} draw {event.revision}")
    event.tables = dict(enumerate(seating.draw(event.people, event.plan.chairs, rng), 1))
    event.moves = []


def seat(event: Event, key: str, wish: tuple[int, int] | None = None) -> None:
    """At the wished chair if it is free, else at the shortest table, else at a new one."""
    tables, size = event.tables, event.plan.chairs
    if wish is None or wish[0] not in tables or wish[1] in tables[wish[0]].chairs:
        wish = seating.free_chair(tables, size)
    number, chair = wish or (next(n for n in count(1) if n not in tables), 0)
    tables.setdefault(number, Layout()).chairs[chair] = key


def unseat(event: Event, key: str) -> tuple[int, int] | None:
    if at := event.seats.get(key):
        del event.tables[at[0]].chairs[at[1]]
    return at


def note_big_blind(event: Event, key: str) -> None:
    number, chair = event.seats[key]
    event.tables[number].blind = chair - 1
    event.moves = []


def plan_moves(event: Event) -> None:
    """Moves that have been announced stand while they still do the job: people may be walking."""
    seats, size = event.seats, event.plan.chairs
    kept = [move for move in event.moves if seats.get(move.player, (0,))[0] == move.source]
    if len(seats) < 2:
        event.moves = []
    elif seating.is_balanced(event.tables, size):
        event.tables, event.moves = _after(event, []), []
    elif kept and _would_balance(event, kept):
        event.moves = kept
    else:
        rng = Random(f"{event.seed} moves {len(event.knockouts)}")
        event.moves = seating.rebalance(event.tables, size, rng)
        if not event.moves:
            event.tables = _after(event, [])  # Only an empty table was too many.


def make_moves(event: Event) -> None:
    event.tables, event.moves = _after(event, event.moves), []


def _would_balance(event: Event, moves: list[Reseating]) -> bool:
    after, size = _after(event, moves), event.plan.chairs
    has_everyone = sum(len(table.chairs) for table in after.values()) == len(event.seats)
    return has_everyone and seating.is_balanced(after, size)


def _after(event: Event, moves: list[Reseating]) -> dict[int, Layout]:
    """The tables that are left. Where the blinds were is forgotten, since they move on."""
    seats = event.seats | {move.player: (move.table, move.chair) for move in moves}
    tables: dict[int, Layout] = {}
    for key, (number, chair) in sorted(seats.items(), key=lambda item: item[1]):
        tables.setdefault(number, Layout()).chairs[chair] = key
    return tables
