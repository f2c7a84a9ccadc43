"""The members of a room, in the order in which they came."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from msgspec import Struct

from mudan.errors import MudanError
from mudan.room.people import cast
from mudan.room.people.member import Member
from mudan.room.people.names import distinct
from mudan.room.protocol.commands import AVATARS
from mudan.room.protocol.messages import Name
from mudan.room.settings import AiLevel
from mudan.text import Phrase

EARLIER = "earlier"
"""The id under which the scores of those who left long ago are added up."""


class Roster(Struct):
    members: dict[str, Member] = {}
    ai_made: int = 0

    @property
    def everyone(self) -> list[Member]:
        return list(self.members.values())

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members.values() if not member.ai]

    @property
    def in_chairs(self) -> list[Member]:
        return [member for member in self.members.values() if member.chair is not None]

    def member(self, player: str) -> Member:
        if player not in self.members or player == EARLIER:
            raise MudanError("not_in_room")
        return self.members[player]

    def person(self, player: str) -> Member:
        member = self.member(player)
        if member.ai:
            raise MudanError("not_a_person")
        return member

    def newcomer(self, player: str, name: Name) -> Member:
        """The member that this player would be. The roster is not changed."""
        member = Member(player, name, avatar=_avatar(player, self.everyone))
        self.rename(member, name)
        return member

    def rename(self, member: Member, name: Name) -> None:
        """A name that came with a seat, or got a number, stands until its owner changes theirs."""
        if name != member.own_name:
            others = [other.name for other in self.everyone if other is not member]
            member.name, member.own_name = distinct(name, others), name

    def spare_ai(self, table: str, level: AiLevel) -> Member:
        """One who stands in the score comes back, before a new one is made."""
        players = [member for member in self.everyone if member.ai]
        suited = [p for p in players if cast.has_rivals(p.ai) == cast.has_rivals(level)]
        if spare := next((player for player in suited if not player.seated), None):
            return spare
        self.ai_made += 1
        names = cast.names(level, table, self.ai_made)
        name = next(name for name in names if all(name != player.name for player in players))
        member = self.newcomer(f"ai-{self.ai_made}", name)
        return self.members.setdefault(member.id, member)

    def seat(self, member: Member, chair: int) -> None:
        member.chair, member.wanted_chair, member.owes_blind = chair, None, True
        self._tell_apart(member)

    def give_avatar(self, member: Member, avatar: int) -> None:
        member.avatar, member.chose_avatar = avatar, True
        self._tell_apart(member)

    def _tell_apart(self, latest: Member) -> None:
        """Of two in chairs who have one avatar, one who did not choose it gets another."""
        for member in latest, *self.in_chairs:
            others = [other for other in self.in_chairs if other is not member]
            if not member.chose_avatar and any(other.avatar == member.avatar for other in others):
                member.avatar = _avatar(member.id, others)

    def merge(self, old: Member, new: Member) -> None:
        """The old member goes on under the new identity, with whatever that has won or lost."""
        if new.played:
            old.stack.absorb(new.stack)
            old.played = True
        del self.members[old.id]
        self.members[new.id] = old
        old.id, old.own_name, old.done = new.id, new.own_name, new.done
        old.gone_since, old.is_bot = new.gone_since, new.is_bot
        if not old.seated:
            old.status = new.status
            if new.chair is not None:
                self.seat(old, new.chair)
        old.come_back()

    def keep_score_of(self, member: Member) -> None:
        """For a member who is dropped to make room, so that the score still sums to zero."""
        earlier = Member(EARLIER, Phrase("room.earlier_players"), gone_since=0.0, played=True)
        self.members.setdefault(EARLIER, earlier).stack.absorb(member.stack)


def _avatar(player: str, others: Iterable[Member]) -> int:
    uses, first = Counter(other.avatar for other in others), crc32(player.encode())
    return min(((first + step) % AVATARS for step in range(AVATARS)), key=uses.__getitem__)
