"""What a table keeps across a restart. A new field needs a default, so that old logs still open."""

from typing import Literal

from msgspec import Struct, field

from mudan.room.formats import AnyFormat
from mudan.room.hand.blinds import Rotation
from mudan.room.hand.deal import Deal
from mudan.room.people.door import Door
from mudan.room.people.host import Host
from mudan.room.people.roster import Roster
from mudan.room.protocol.messages import Said, Standings
from mudan.room.settings import Kind, Settings, Tier

VERSION = 2


class State(Struct, kw_only=True):
    version: int = VERSION
    id: str
    kind: Kind
    tier: Tier | None
    settings: Settings
    upcoming: Settings | None = None
    format: AnyFormat
    closed: bool = False

    roster: Roster = field(default_factory=Roster)
    door: Door = field(default_factory=Door)
    host: Host = field(default_factory=Host)
    chat: list[Said] = []
    standings: list[Standings] = []

    rotation: Rotation = field(default_factory=Rotation)
    deal: Deal | None = None
    bomb_pot_called: bool = False
    hands: int = 0
    last_turn: int = 0
    """The last turn of the hands that `deal` no longer holds."""

    seq: int = 0
    entry: int = 0
    at: float = 0.0
    """The time of the last stored step."""

    @property
    def bomb_pot(self) -> Literal["due", "called"] | None:
        """Why the next hand will be a bomb pot, if it will."""
        option = self.settings.bomb_pot
        if option and option.every and (self.hands + 1) % option.every == 0:
            return "due"
        return "called" if option and self.bomb_pot_called else None
