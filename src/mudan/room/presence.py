"""Who is in the room: coming in, losing the connection, and being away too long."""

from collections.abc import Iterator

from mudan.errors import MudanError
from mudan.room import hosting, seating
from mudan.room.context import Context
from mudan.room.messages import Name
from mudan.room.state import Member

MOST_WATCHERS = 50
MOST_MEMBERS = 200
HOST_SECONDS = 60
CHAIRLESS_HOST_SECONDS = 10
IDLE_SECONDS = {"public": 180, "practice": 1_800}


def admitted(ctx: Context, player: str, name: Name, to_sit: bool = False) -> Member:
    """The member that this player is, or would be. The room is not changed."""
    state = ctx.state
    member = state.members.get(player)
    if member and not member.removed:
        return member
    if state.locked:
        raise MudanError("room_locked")
    if member:
        return member
    watchers = sum(person.connected and not person.seated for person in ctx.people)
    if (watchers >= MOST_WATCHERS and not to_sit) or len(state.members) >= MOST_MEMBERS:
        raise MudanError("room_full")
    return Member(
        player,
        name,
        gone_since=ctx.now,
        top_up=state.kind == "public",
        auto_muck=state.kind != "friends",
        done=list(state.departed.get(player, ())),
    )


def enter(ctx: Context, member: Member) -> None:
    state = ctx.state
    state.members.setdefault(member.id, member)
    state.departed.pop(member.id, None)
    member.removed = False
    if state.kind == "friends" and state.host is None:
        state.host = member.id


def connect(ctx: Context, player: str, name: Name) -> None:
    member = admitted(ctx, player, name)
    enter(ctx, member)
    if not member.keeps_name:
        rename(ctx, player, name)
    if not member.connected:
        member.connected = ctx.changed = True
    if ctx.state.absent_host == player:
        ctx.state.absent_host = None
        hosting.appoint(ctx, member)


def disconnect(ctx: Context, player: str) -> None:
    member = ctx.state.members.get(player)
    if member and member.connected:
        member.connected, member.gone_since = False, ctx.now
        ctx.changed = True


def rename(ctx: Context, player: str, name: Name) -> None:
    member = ctx.state.members.get(player)
    if member and member.name != name:
        member.name, member.keeps_name = name, False
        ctx.changed = True


def mark_idle(ctx: Context) -> None:
    """Notes who holds a chair without playing."""
    least = ctx.least_stack
    for person in ctx.people:
        is_playing = person.connected and not person.sitting_out and person.chips >= least
        if not person.seated or person.leaving or is_playing:
            person.idle_since = None
        elif person.idle_since is None:
            person.idle_since = ctx.now


def _evictions(ctx: Context) -> Iterator[tuple[float, Member]]:
    if seconds := IDLE_SECONDS.get(ctx.state.kind):
        for person in ctx.people:
            if person.idle_since is not None:
                yield person.idle_since + seconds, person


def _succession(ctx: Context) -> Iterator[tuple[float, Member]]:
    """The role goes to whoever has been here longest, players before watchers."""
    host = ctx.state.members.get(ctx.state.host or "")
    if host and not host.connected:
        heirs = [person for person in ctx.people if person.connected]
        if heirs:
            seconds = HOST_SECONDS if host.seated else CHAIRLESS_HOST_SECONDS
            yield host.gone_since + seconds, min(heirs, key=lambda heir: not heir.seated)


def deadlines(ctx: Context) -> list[float]:
    return [when for when, _ in (*_evictions(ctx), *_succession(ctx))]


def act_on_absences(ctx: Context) -> None:
    for when, person in list(_evictions(ctx)):
        if when <= ctx.now:
            seating.stand(ctx, person)
    for when, heir in _succession(ctx):
        if when <= ctx.now:
            # A host who only left the page, to send the link round, must not lose the room.
            ctx.state.absent_host = ctx.state.absent_host or ctx.state.host
            hosting.appoint(ctx, heir)
