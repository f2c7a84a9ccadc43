"""Events played with real cards. Each command is one transaction, so any node can take it."""

import secrets
import time
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from mudan.clubs.roles import IN_THE_CLUB
from mudan.errors import MudanError
from mudan.store.clubs import activities, members
from mudan.store.clubs.activities import Finisher
from mudan.store.damage import Damage, ids_set_aside
from mudan.store.schema import club_meetings, club_replies
from mudan.store.schema import in_person_events as events
from mudan.tournaments.in_person import running
from mudan.tournaments.in_person.board import EventBoard, board
from mudan.tournaments.in_person.commands import EventOrder
from mudan.tournaments.in_person.event import Event, EventPlan

_CODE_OUTLIVES_SECONDS = 7 * 86_400
_MEETING_LINGERS_SECONDS = 12 * 3_600
_MOST_LISTED = 20


class RollEntry(Struct, frozen=True):
    """One of the club's people, as a host is offered them."""

    member: str
    name: str
    is_coming: bool
    entrant: str | None


class Opened(Struct, frozen=True):
    board: EventBoard
    code: str
    club: str | None
    is_host: bool
    roll: list[RollEntry]


class _Held(Struct, frozen=True):
    event: Event
    code: str
    club: str | None
    is_host: bool


def path_of(event: str) -> str:
    return f"/live/{event}"


def create(
    connection: sa.Connection, player: str, plan: EventPlan, club: str | None, code: str
) -> str:
    """A club's event is run by the club's hosts, and any other by its maker."""
    key = secrets.token_hex(8)
    if club is not None:
        about = {"path": path_of(key), "game": plan.game.name}
        activities.adopt(
            connection, club, player, key, kind="in_person", name=plan.name or None, **about
        )
    row = {"id": key, "code": code, "host": None if club else player}
    connection.execute(events.insert(), row | _stored(Event(plan=plan, seed=secrets.randbits(63))))
    return key


def look(connection: sa.Connection, key: str, player: str) -> Opened:
    held = _hold(connection, key, player, as_host=False)
    everyone = members.of_club(connection, held.club) if held.club else []
    entered = {person.member: entrant for entrant, person in held.event.people.items()}
    roll = []
    if held.club and held.is_host:
        coming = _coming(connection, held.club)
        roll = [
            RollEntry(member, name, member in coming, entered.get(member))
            for member, name in _roll(everyone).items()
        ]
    return Opened(_board(held.event, everyone), held.code, held.club, held.is_host, roll)


def on_screen(connection: sa.Connection, code: str) -> EventBoard:
    row = connection.execute(events.select().where(events.c.code == code)).first()
    if row is not None:
        event, club = _read(row.data), activities.club_of(connection, row.id)
        is_stale = event.ended_at and event.ended_at < time.time() - _CODE_OUTLIVES_SECONDS
        if not is_stale:
            return _board(event, members.of_club(connection, club) if club else [])
    raise MudanError("clock_not_found")


def hosted_by(connection: sa.Connection, player: str) -> dict[str, Event]:
    """The latest first. A club's events are on its own page."""
    query = sa.select(events.c.id, events.c.data).where(events.c.host == player)
    rows = connection.execute(query.order_by(events.c.active_at.desc()).limit(_MOST_LISTED))
    return {key: event for key, data in rows if (event := _try_reading(data))}


def carry_out(connection: sa.Connection, key: str, player: str, order: EventOrder) -> None:
    held = _hold(connection, key, player, as_host=True)
    roll = _roll(members.of_club(connection, held.club)) if held.club else {}
    before = held.event
    event = running.carry_out(before, order, time.time(), roll)
    connection.execute(events.update().where(events.c.id == key).values(_stored(event)))
    if event.plan != before.plan:
        activities.change(connection, key, name=event.plan.name or None, game=event.plan.game.name)
    if event.ended_at is None:
        if before.ended_at is not None:
            activities.retract(connection, key)
    elif before.ended_at is None or _finishers(event) != _finishers(before):
        activities.record(
            connection,
            key,
            format="in_person",
            game=event.plan.game.name,
            ended_at=event.ended_at,
            finishers=_finishers(event),
        )


def replace_code(connection: sa.Connection, key: str, player: str, code: str) -> None:
    _hold(connection, key, player, as_host=True)
    connection.execute(events.update().where(events.c.id == key).values(code=code))


def delete(connection: sa.Connection, key: str, player: str) -> None:
    """A result that it gave its club stays there."""
    _hold(connection, key, player, as_host=True)
    connection.execute(events.delete().where(events.c.id == key))
    activities.close(connection, key)


def delete_hosted(connection: sa.Connection, player: str) -> None:
    connection.execute(events.delete().where(events.c.host == player))


def drop_old(connection: sa.Connection, before: float) -> None:
    """Those that nobody has touched since then. The results that they gave their clubs stay."""
    drop = events.delete().where(events.c.active_at < before).returning(events.c.id)
    for key in connection.scalars(drop).all():
        activities.close(connection, key)


def opens(connection: sa.Connection, key: str) -> bool:
    data = connection.scalar(sa.select(events.c.data).where(events.c.id == key))
    return data is not None and _try_reading(data) is not None


def damaged_events(connection: sa.Connection) -> list[Damage]:
    """Those that are not set aside yet."""
    known = ids_set_aside(connection, "event")
    rows = connection.execute(sa.select(events.c.id, events.c.data))
    found = (key for key, data in rows if key not in known and _try_reading(data) is None)
    return [Damage("event", key, "unreadable") for key in found]


def _hold(connection: sa.Connection, key: str, player: str, *, as_host: bool) -> _Held:
    """An outsider is answered as if there were no such event. A host's hold locks the row."""
    query = events.select().where(events.c.id == key)
    row = connection.execute(query.with_for_update() if as_host else query).first()
    admitted = activities.admission(connection, key, player)
    if row is None or admitted is None or (admitted.club is None and row.host != player):
        raise MudanError("event_not_found")
    is_host = admitted.is_host or admitted.club is None
    if as_host and not is_host:
        raise MudanError("not_club_host")
    return _Held(_read(row.data), row.code, admitted.club, is_host)


def _stored(event: Event) -> dict[str, Any]:
    return {"data": msgspec.json.encode(event).decode(), "active_at": time.time()}


def _try_reading(data: str) -> Event | None:
    try:
        return msgspec.json.decode(data, type=Event)
    except (msgspec.DecodeError, MudanError):
        return None


def _read(data: str) -> Event:
    event = _try_reading(data)
    if event is None:
        raise MudanError("event_damaged")
    return event


def _board(event: Event, everyone: list[members.Membership]) -> EventBoard:
    names = {member.id: member.name for member in everyone if member.name}
    return board(running.as_of(event, time.time()), names)


def _roll(everyone: list[members.Membership]) -> dict[str, str]:
    return {m.id: m.name for m in everyone if m.name and m.role in (*IN_THE_CLUB, "guest")}


def _coming(connection: sa.Connection, club: str) -> set[str]:
    """Those who said yes to the date in the club's diary that is nearest to now."""
    now, starts = time.time(), club_meetings.c.starts_at
    dates = sa.select(club_meetings.c.id).where(
        club_meetings.c.club_id == club, starts > now - _MEETING_LINGERS_SECONDS
    )
    nearest = dates.order_by(sa.func.abs(starts - now)).limit(1).scalar_subquery()
    said_yes = club_replies.c.meeting_id == nearest, club_replies.c.answer == "yes"
    return set(connection.scalars(sa.select(club_replies.c.member_id).where(*said_yes)))


def _finishers(event: Event) -> list[Finisher]:
    places, nets = event.places(), event.nets()
    return [
        Finisher(person.name or "", places[key], nets[key], member=person.member)
        for key, person in event.people.items()
    ]
