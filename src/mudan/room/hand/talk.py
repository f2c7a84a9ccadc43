"""The rivals' table talk. It is chosen from what a spectator knows, so it gives away no card.

A line is said once and not kept, so that it never pushes what people wrote out of the chat.
"""

from collections.abc import Sequence

from mudan.games import events as ev
from mudan.room.people.cast import rival_named
from mudan.room.protocol.messages import DealtIn, Said
from mudan.text import Phrase, word

HANDS_APART = 3
_WORTH_A_WORD = 8  # stakes won or lost


def greeting(number: int, seats: Sequence[DealtIn]) -> Said | None:
    """As a table's first hand is dealt."""
    rivals = [who for who in seats if rival_named(who.name)]
    return _line(rivals[-1], "hello") if rivals and number == 1 else None


def remark(
    number: int, seats: Sequence[DealtIn], stake: int, seen: Sequence[ev.ViewEvent]
) -> Said | None:
    """After a hand, from the rival who won or lost most. `seen` is a spectator's events."""
    if number % HANDS_APART:
        return None
    before, after = (event.stacks for event in seen if isinstance(event, ev.Began | ev.Ended))
    nets = {n: after[n] - before[n] for n, who in enumerate(seats) if rival_named(who.name)}
    seat = max(nets, key=lambda n: abs(nets[n]), default=None)
    if seat is None or abs(nets[seat]) < _WORTH_A_WORD * stake:
        return None
    if nets[seat] < 0:
        return _line(seats[seat], "lost")
    was_called = any(isinstance(e, ev.ShowdownBegan | ev.Compared | ev.Challenged) for e in seen)
    return _line(seats[seat], "won" if was_called else "took")


def _line(who: DealtIn, moment: str) -> Said:
    phrase = Phrase(f"rival.{rival_named(who.name)}.{moment}")
    return Said(who.player, who.name, word(phrase), phrase)
