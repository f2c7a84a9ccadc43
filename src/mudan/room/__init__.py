"""A table across hands: chairs, clocks, the host and the coins. It does no I/O.

`Table` is the way in. Its state is made of parts that each keep their own: the people, a format, a
bank and the hand. `control` calls on them, `updates` tells of them, and `storage` saves them.
"""

from mudan.room.hand.offers import turn_of
from mudan.room.protocol.messages import DealtIn, Snapshot
from mudan.room.record import FinishedHand
from mudan.room.settings import Settings
from mudan.room.table import Table
from mudan.room.updates.retelling import retell
from mudan.room.work import perform

__all__ = [
    "DealtIn",
    "FinishedHand",
    "Settings",
    "Snapshot",
    "Table",
    "perform",
    "retell",
    "turn_of",
]
