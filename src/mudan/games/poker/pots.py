"""Main and side pots."""

from collections.abc import Sequence

from mudan.games.events import Pot


def split_pots(matched: Sequence[int], dead: int, contenders: Sequence[int]) -> tuple[Pot, ...]:
    """One pot for each distinct set of contenders, the main pot first.

    `matched` is what each seat put in, folded or not, less the `dead` money.
    """
    pots = []
    floor = 0
    for level in sorted({matched[seat] for seat in contenders}):
        amount = dead + sum([min(paid, level) - floor for paid in matched if paid > floor])
        if amount:
            pots.append(Pot(amount, tuple([s for s in contenders if matched[s] >= level])))
        floor, dead = level, 0
    return tuple(pots)
