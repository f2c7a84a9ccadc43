"""What sets the kinds of table apart. Other code asks here, and compares no kinds."""

from msgspec import Struct

from mudan.room.banks import Bank, FreeChips, RoomChips, Wallets
from mudan.room.formats import AnyFormat, DirectedFormat, PracticeFormat, RingFormat
from mudan.room.settings import Kind


class Policy(Struct, frozen=True):
    bank: type[Bank]
    format: type[AnyFormat] = RingFormat
    """Unless the settings choose another."""
    is_hosted: bool = False
    """It has a host, who starts it. Its score and its hands are kept for all its members."""
    idle_seconds: int | None = None
    """How long a chair is kept for someone who is not playing."""
    gone_seconds: int | None = None
    """Without a clock, how long a turn waits for someone who has lost the connection."""
    is_disposable: bool = False
    """It stands still while nobody is connected, and is deleted if nobody comes back."""
    allows_advice: bool = False
    """Whether a player may be advised while they are in a hand."""
    most_watchers: int = 50

    @property
    def is_directed(self) -> bool:
        """It is part of a tournament, whose lease covers it."""
        return self.format is DirectedFormat

    @property
    def holds_coins(self) -> bool:
        return self.bank.holds_coins


POLICIES: dict[Kind, Policy] = {
    "public": Policy(Wallets, idle_seconds=180),
    "friends": Policy(RoomChips, is_hosted=True, gone_seconds=120),
    "practice": Policy(
        FreeChips, PracticeFormat, idle_seconds=1_800, is_disposable=True, allows_advice=True
    ),
    "tournament": Policy(RoomChips, DirectedFormat, gone_seconds=120, most_watchers=250),
}
