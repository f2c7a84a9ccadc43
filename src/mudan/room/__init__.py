"""A table across hands: chairs, clocks, the host and the coins. It does no I/O.

The messages of `commands` and `messages` are the protocol, which docs/protocol.md describes.
"""

from mudan.room.messages import DealtIn, Snapshot
from mudan.room.offers import turn_of
from mudan.room.record import FinishedHand
from mudan.room.settings import Settings
from mudan.room.story import retell
from mudan.room.table import Table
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
