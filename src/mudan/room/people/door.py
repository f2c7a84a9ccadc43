"""Who may come in, and what is remembered of those who have gone."""

from msgspec import Struct

from mudan.errors import MudanError
from mudan.room.people.member import Member
from mudan.room.people.roster import Roster

_GUESTS_KEPT = 1_000
_DEPARTED_KEPT = 8


class Door(Struct, omit_defaults=True):
    locked: bool = False
    removed: list[str] = []
    """Members whom the host has put out."""
    guests: list[str] = []
    """Former members, whom the lock lets back in."""
    departed: dict[str, list[str]] = {}
    """The latest command ids of a few former members, in case they come back and resend."""

    def check(self, roster: Roster, player: str, most_watchers: int, *, to_sit: bool) -> None:
        is_member = player in roster.members
        if self.locked and (player in self.removed or not (is_member or player in self.guests)):
            raise MudanError("room_locked")
        if not is_member and not to_sit:
            watchers = sum(person.connected and not person.seated for person in roster.people)
            if watchers >= most_watchers:
                raise MudanError("room_full")

    def let_in(self, roster: Roster, member: Member) -> None:
        roster.members.setdefault(member.id, member)
        self.departed.pop(member.id, None)
        self.removed = [player for player in self.removed if player != member.id]
        self.guests = [player for player in self.guests if player != member.id]

    def put_out(self, member: Member) -> None:
        if member.id not in self.removed:
            self.removed.append(member.id)

    def let_out(self, roster: Roster, member: Member, *, as_guest: bool) -> None:
        del roster.members[member.id]
        if member.id in self.removed:
            self.removed.remove(member.id)
        elif as_guest and not member.ai:
            self.guests = [*self.guests, member.id][-_GUESTS_KEPT:]
        if member.done:
            self.departed[member.id] = member.done
            self.departed = dict(list(self.departed.items())[-_DEPARTED_KEPT:])
