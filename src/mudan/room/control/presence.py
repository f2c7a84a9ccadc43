"""Coming into the room, losing the connection, and being away too long."""

from msgspec.structs import replace

from mudan.room.context import Context
from mudan.room.control import dealing, seating
from mudan.room.people.member import Member
from mudan.room.people.names import NOBODY
from mudan.room.protocol.messages import Name

WARNING_SECONDS = 60


def admitted(ctx: Context, player: str, name: Name, *, to_sit: bool = False) -> Member:
    """The member that this player is, or would be. The room is not changed."""
    door = ctx.state.door
    door.check(ctx.roster, player, ctx.policy.most_watchers, to_sit=to_sit)
    if member := ctx.roster.members.get(player):
        return member
    member = ctx.roster.newcomer(player, name)
    member.gone_since, member.done = ctx.step.now, list(door.departed.get(player, ()))
    member.top_up, member.auto_muck = ctx.bank.holds_coins, not ctx.policy.is_hosted
    return member


def enter(ctx: Context, member: Member) -> None:
    ctx.state.door.let_in(ctx.roster, member)
    if (deal := ctx.state.deal) and any(p.seated and p is not member for p in ctx.roster.people):
        deal.skipped = False  # Whoever asked for that is no longer alone.
    if ctx.policy.is_hosted and ctx.state.host.player is None and not member.is_bot:
        ctx.state.host.player = member.id


def connect(ctx: Context, player: str, name: Name) -> None:
    member = admitted(ctx, player, name)
    enter(ctx, member)
    member.gone_since = None
    member.own_name = member.own_name or name  # A seat that came with a name keeps it.
    ctx.roster.rename(member, name)
    dealing.top_up(ctx)


def disconnect(ctx: Context, player: str) -> None:
    member = ctx.roster.members.get(player)
    if member and member.connected:
        member.gone_since = ctx.step.now


def rename(ctx: Context, player: str, name: Name) -> None:
    if member := ctx.roster.members.get(player):
        ctx.roster.rename(member, name)


def expel(ctx: Context, person: Member) -> None:
    disconnect(ctx, person.id)
    ctx.state.door.put_out(person)
    ctx.state.host.dismiss(person)
    ctx.step.outcome.expelled.append(person.id)


def shut_out(ctx: Context, player: str, *, unseat: bool) -> None:
    if member := ctx.roster.members.get(player):
        if unseat:
            expel(ctx, member)
            seating.stand(ctx, member)
        else:
            disconnect(ctx, player)
            ctx.step.outcome.expelled.append(player)


def relieve_stand_in(ctx: Context, player: str) -> None:
    host, member = ctx.state.host, ctx.roster.members.get(player)
    if member and member.connected and host.absent is not None:
        if host.player == player:
            host.absent = None
        else:
            host.appoint(ctx.step, member)


def forget(ctx: Context, player: str) -> None:
    """Their score stays, so that the nets still sum to zero, but their name and words go."""
    state = ctx.state
    state.chat = [said for said in state.chat if said.player != player]
    for number, standings in enumerate(state.standings):
        places = (replace(p, name=NOBODY) if p.player == player else p for p in standings.places)
        state.standings[number] = replace(standings, places=tuple(places))
    if ctx.play:
        ctx.play.live.reseat(player, name=NOBODY)
    if member := ctx.roster.members.get(player):
        ctx.roster.rename(member, NOBODY)
        expel(ctx, member)
        seating.stand(ctx, member)
    ctx.step.renews_snapshots = True


def watch_idle(ctx: Context) -> list[float]:
    """Notes who holds a chair without playing. Returns when each is warned, or loses it."""
    now, least, allowed = ctx.step.now, ctx.least_stack, ctx.policy.idle_seconds
    times = []
    for person in ctx.roster.people:
        if allowed is None or person.status in ("watching", "leaving") or person.can_play(least):
            person.idle_since = None
            continue
        if person.idle_since is None:
            person.idle_since = now
        lost_at = person.idle_since + allowed
        times.append(lost_at - WARNING_SECONDS if lost_at - WARNING_SECONDS > now else lost_at)
    return times


def act_on_idle(ctx: Context, due: float) -> None:
    """Warns or unseats those whose time came between `due` and now."""
    step, allowed = ctx.step, ctx.policy.idle_seconds or 0
    for person in ctx.roster.people:
        if person.idle_since is None:
            continue
        lost_at = person.idle_since + allowed
        if lost_at <= step.now:
            seating.stand(ctx, person)
            step.notice("room.seat_lost", only=person.id)
        elif due <= lost_at - WARNING_SECONDS <= step.now:
            step.notice("room.seat_warning", only=person.id, seconds=round(lost_at - step.now))
