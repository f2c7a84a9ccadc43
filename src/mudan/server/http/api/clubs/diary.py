"""A club's meetings, the replies to them, and their calendar files."""

from datetime import UTC, datetime, timedelta

import icalendar
from aiohttp.web import Response
from msgspec import Struct
from msgspec.structs import replace

from mudan.server.http import web
from mudan.server.http.api.clubs import page
from mudan.server.http.api.clubs.caller import NOTE_LENGTH, ClubCaller, clean_text, optional_text
from mudan.store.clubs import founding, meetings
from mudan.store.clubs.meetings import Answer, ClubMeeting, MeetingPlan


class MeetingReply(Struct, forbid_unknown_fields=True):
    answer: Answer


async def _plan(caller: ClubCaller) -> MeetingPlan:
    plan = await web.read(caller.request, MeetingPlan)
    return replace(
        plan,
        title=clean_text(plan.title, "title"),
        place=optional_text(plan.place, "place", NOTE_LENGTH),
        note=optional_text(plan.note, "note", NOTE_LENGTH),
    )


async def add(caller: ClubCaller) -> Response:
    plan = await _plan(caller)
    return await page.change(caller, lambda db, me: meetings.add(db, me.club, plan))


async def change(caller: ClubCaller) -> Response:
    meeting, plan = caller.part("meeting"), await _plan(caller)
    return await page.change(caller, lambda db, me: meetings.change(db, me.club, meeting, plan))


async def cancel(caller: ClubCaller) -> Response:
    meeting = caller.part("meeting")
    return await page.change(caller, lambda db, me: meetings.cancel(db, me.club, meeting))


async def reply(caller: ClubCaller) -> Response:
    meeting, answer = caller.part("meeting"), (await web.read(caller.request, MeetingReply)).answer
    return await page.change(caller, lambda db, me: meetings.reply(db, me, meeting, answer))


def calendar_file(club: str, meeting: ClubMeeting, url: str) -> bytes:
    """The id does not hold the server's address, so a later file replaces an earlier one."""
    starts = datetime.fromtimestamp(int(meeting.starts_at), UTC)
    event = icalendar.Event()
    for name, value in {
        "uid": f"mudan-{meeting.id}",
        "dtstamp": datetime.now(UTC),
        "dtstart": starts,
        "dtend": starts + timedelta(minutes=meeting.minutes),
        "sequence": meeting.revision,
        "summary": f"{club}: {meeting.title}",
        "location": meeting.place,
        "description": f"{meeting.note}\n{url}".strip(),
        "url": url,
    }.items():
        if value != "":
            event.add(name, value)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Mudan//Clubs//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())


async def calendar(caller: ClubCaller) -> Response:
    club, meeting = await caller.read(
        lambda db, me: (
            founding.find(db, me.club),
            meetings.find(db, me.club, caller.part("meeting")),
        )
    )
    file = calendar_file(club.name, meeting, f"{web.base_url(caller.request)}/c/{club.id}")
    return web.download(file, "mudan-event.ics", "text/calendar; charset=utf-8")
