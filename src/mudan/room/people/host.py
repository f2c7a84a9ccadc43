"""The host's role, which passes on while its holder is gone."""

from msgspec import Struct

from mudan.room.people.member import Member
from mudan.room.people.roster import Roster
from mudan.room.steps import Step

HOST_SECONDS = 60
CHAIRLESS_HOST_SECONDS = 10


class Host(Struct):
    player: str | None = None
    absent: str | None = None
    """Lost the role by being away, and gets it back on returning."""

    def is_held_by(self, member: Member) -> bool:
        return member.id in (self.player, self.absent)

    def appoint(self, step: Step, member: Member) -> None:
        self.player, self.absent = member.id, None
        step.notice("room.new_host", name=member.name)

    def dismiss(self, member: Member) -> None:
        if self.absent == member.id:
            self.absent = None
        if self.player == member.id:
            self.player = None

    def keep_filled(self, step: Step, roster: Roster) -> float | None:
        """Moves the role if it is time, and returns when it will next be."""
        host, absent = (roster.members.get(player or "") for player in (self.player, self.absent))
        heirs = [person for person in roster.people if person.connected and not person.is_bot]
        if absent and absent.connected:
            self.appoint(step, absent)
        elif heirs and not (host and host.connected):
            if host and host.gone_since is not None:
                due = host.gone_since + (HOST_SECONDS if host.seated else CHAIRLESS_HOST_SECONDS)
                if due > step.now:
                    return due
            # A host who only left the page, to send the link round, must not lose the room.
            owner = self.absent or self.player
            # It goes to whoever has been here longest, players before watchers.
            self.appoint(step, min(heirs, key=lambda heir: not heir.seated))
            self.absent = owner
        return None
