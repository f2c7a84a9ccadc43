"""Drawing seats, and balancing and breaking tables (rules 1 to 3 of docs/rules.md)."""

from collections.abc import Collection, Iterable, Mapping
from random import Random

from msgspec import Struct


class Layout(Struct):
    """Who sits where at one table."""

    chairs: dict[int, str] = {}
    blind: int | None = None
    """The chair that posted the last big blind, if that is known."""

    def clockwise(self, chairs: Iterable[int]) -> list[int]:
        """In the order in which the big blind will reach them."""
        last = -1 if self.blind is None else self.blind
        return sorted(chairs, key=lambda chair: (chair <= last, chair))


class Reseating(Struct, frozen=True):
    """One player's move from table `source` to a chair at `table`."""

    player: str
    source: int
    table: int
    chair: int


Layouts = Mapping[int, Layout]
"""Every table in play, by its number."""


def tables_needed(players: int, size: int) -> int:
    return -(-players // size)


def draw(players: Iterable[str], size: int, rng: Random) -> list[Layout]:
    """As few tables of `size` chairs as will do, within one player of each other."""
    order = list(players)
    rng.shuffle(order)
    count = tables_needed(len(order), size)
    groups = [order[first::count] for first in range(count)]
    return [
        Layout(dict(zip(rng.sample(range(size), len(group)), group, strict=True)))
        for group in groups
    ]


def free_chair(tables: Layouts, size: int) -> tuple[int, int] | None:
    """The shortest table, and its free chair that will post soonest. None if all are full."""
    number = min(tables, key=lambda number: (len(tables[number].chairs), number), default=None)
    if number is None:
        return None
    table = tables[number]
    free = table.clockwise(chair for chair in range(size) if chair not in table.chairs)
    return (number, free[0]) if free else None


def is_final_table_due(tables: Layouts, size: int) -> bool:
    """Whether one table can now seat everyone. `draw` then gives its seats."""
    return len(tables) > 1 and _players(tables) <= size


def moves_from(tables: Layouts, number: int, size: int, rng: Random) -> list[Reseating]:
    """The moves that a table owes once its hand is over. If they empty it, it is broken up.

    No table gives players while another is due to be broken, since that one's will fill the gaps.
    """
    after = {n: Layout(dict(table.chairs), table.blind) for n, table in tables.items()}
    source, moves = after.pop(number), []

    def move(chair: int) -> None:
        if found := free_chair(after, size):
            player = after[found[0]].chairs[found[1]] = source.chairs.pop(chair)
            moves.append(Reseating(player, number, *found))

    if not after or is_final_table_due(tables, size):
        return []
    even_share = tables_needed(_players(tables), len(tables))
    if len(tables) > tables_needed(_players(tables), size):
        if len(source.chairs) <= min(_counts(after)):
            for chair in rng.sample(sorted(source.chairs), len(source.chairs)):
                move(chair)
        return moves
    while (count := len(source.chairs)) > min(_counts(after)) + 1:
        if count <= even_share and count < max(_counts(after)):
            break  # A fuller table must give a player in any case.
        move(source.clockwise(source.chairs)[0])
    return moves


def is_balanced(tables: Layouts, size: int) -> bool:
    """Whether there is no table too many, and all are within one player of each other."""
    counts = _counts(tables)
    return len(tables) <= tables_needed(sum(counts), size) and max(counts) - min(counts) <= 1


def rebalance(tables: Layouts, size: int, rng: Random) -> list[Reseating]:
    """Every move that is due when all the tables are between hands, as with real cards.

    A table that nobody is left at is broken up. The final table is the one with the lowest number.
    """
    left = {n: Layout(dict(t.chairs), t.blind) for n, t in tables.items() if t.chairs}
    first = {player: n for n, table in left.items() for player in table.chairs.values()}
    if len(tables) > 1 and 0 < len(first) <= size:
        (final,) = draw(first, size, rng)
        return [Reseating(p, first[p], min(tables), chair) for chair, p in final.chairs.items()]
    # Tables that must go are taken away together, so that nobody is sent to one of them.
    spare = len(left) - tables_needed(len(first), size)
    broken = sorted(left, key=lambda number: (len(left[number].chairs), -number))[:spare]
    homeless = [player for number in broken for player in left.pop(number).chairs.values()]
    moves = []
    for player in rng.sample(homeless, len(homeless)):
        if found := free_chair(left, size):
            left[found[0]].chairs[found[1]] = player
            moves.append(Reseating(player, first[player], *found))
    while left and not is_balanced(left, size):
        source = left[max(left, key=lambda number: len(left[number].chairs))]
        if found := free_chair(left, size):
            player = source.chairs.pop(source.clockwise(source.chairs)[0])
            left[found[0]].chairs[found[1]] = player
            moves.append(Reseating(player, first[player], *found))
    return moves


def waiting(table: Layout, arrivals: Collection[str]) -> list[str]:
    """The arrivals who sit out the next hand of Hold'em, where they would be small blind or button.

    The small blind is the last big blind, or nobody if that player has gone.
    """
    order, waits = table.clockwise(table.chairs), []
    while table.blind is not None and len(order) > 2:
        has_small_blind = order[-1] == table.blind and table.chairs[order[-1]] not in arrivals
        button = order[-2 if has_small_blind else -1]
        if table.chairs[button] not in arrivals:
            break
        order.remove(button)
        waits.append(table.chairs[button])
    return waits


def _counts(tables: Layouts) -> list[int]:
    return [len(table.chairs) for table in tables.values()]


def _players(tables: Layouts) -> int:
    return sum(_counts(tables))
