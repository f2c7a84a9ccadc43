"""The dates in a club's diary, and who is coming."""

import time
from typing import Annotated, Literal

import sqlalchemy as sa
from msgspec import Meta, Struct
from msgspec.structs import asdict

from mudan.errors import MudanError
from mudan.store.clubs.members import Membership, new_id
from mudan.store.schema import club_meetings, club_replies

MOST_MEETINGS = 24
FURTHEST_DAYS = 730

Answer = Literal["yes", "maybe", "no"]

ENDS_AT = club_meetings.c.starts_at + club_meetings.c.minutes * 60


class MeetingPlan(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    starts_at: Annotated[float, Meta(ge=0)]
    minutes: Annotated[int, Meta(ge=1, le=10_080)] = 180
    place: str = ""
    note: str = ""


class ClubMeeting(Struct, frozen=True):
    id: str
    title: str
    starts_at: float
    minutes: int
    place: str
    note: str
    revision: int
    replies: dict[str, Answer]
    """By member."""


def coming(connection: sa.Connection, club: str) -> list[ClubMeeting]:
    """Those that have not ended, soonest first."""
    these = club_meetings.c.club_id == club, time.time() < ENDS_AT
    query = club_meetings.select().where(*these)
    found = {
        r.id: ClubMeeting(r.id, r.title, r.starts_at, r.minutes, r.place, r.note, r.revision, {})
        for r in connection.execute(query.order_by(club_meetings.c.starts_at, club_meetings.c.id))
    }
    for r in connection.execute(club_replies.select().where(club_replies.c.meeting_id.in_(found))):
        found[r.meeting_id].replies[r.member_id] = r.answer
    return list(found.values())


def find(connection: sa.Connection, club: str, meeting: str) -> ClubMeeting:
    for each in coming(connection, club):
        if each.id == meeting:
            return each
    raise MudanError("meeting_not_found")


def _check(plan: MeetingPlan) -> None:
    now = time.time()
    if not now - plan.minutes * 60 < plan.starts_at < now + FURTHEST_DAYS * 86_400:
        raise MudanError("bad_meeting_time", days=FURTHEST_DAYS, field="starts_at")


def add(connection: sa.Connection, club: str, plan: MeetingPlan) -> None:
    """The same title at the same time is the same meeting."""
    _check(plan)
    others = coming(connection, club)
    for other in others:
        if (other.title, other.starts_at) == (plan.title, plan.starts_at):
            return change(connection, club, other.id, plan)
    if len(others) >= MOST_MEETINGS:
        raise MudanError("too_many_meetings", most=MOST_MEETINGS)
    row = {"id": new_id(), "club_id": club, "revision": 0}
    connection.execute(club_meetings.insert(), row | asdict(plan))
    return None


def change(connection: sa.Connection, club: str, meeting: str, plan: MeetingPlan) -> None:
    revision = find(connection, club, meeting).revision + 1
    _check(plan)
    this = club_meetings.update().where(club_meetings.c.id == meeting)
    connection.execute(this.values(asdict(plan) | {"revision": revision}))


def cancel(connection: sa.Connection, club: str, meeting: str) -> None:
    this = club_meetings.c.club_id == club, club_meetings.c.id == meeting
    connection.execute(club_meetings.delete().where(*this))


def reply(connection: sa.Connection, member: Membership, meeting: str, answer: Answer) -> None:
    find(connection, member.club, meeting)
    own = club_replies.c.meeting_id == meeting, club_replies.c.member_id == member.id
    connection.execute(club_replies.delete().where(*own))
    row = {"meeting_id": meeting, "member_id": member.id, "answer": answer}
    connection.execute(club_replies.insert(), row)


def drop_past(connection: sa.Connection, before: float) -> None:
    connection.execute(club_meetings.delete().where(min(before, time.time()) > ENDS_AT))
