"""A tournament's table: carrying out what the director says, and reporting back."""

from mudan.room.context import Context
from mudan.room.control import dealing, flow, hosting, seating
from mudan.room.formats import DirectedFormat
from mudan.room.hand.blinds import Rotation
from mudan.room.people.member import Member
from mudan.room.protocol.messages import Name, Notice
from mudan.room.steps import Bulletin, Direct, Occupant, TableReport
from mudan.tournaments.seating import Layout, waiting

_SETTLING_SECONDS = 1.0


def carry_out(ctx: Context, given: Direct) -> None:
    state, step, format = ctx.state, ctx.step, _format(ctx)
    format.gone = {}
    for player in given.departures:
        format.vacate(ctx.roster.members[player])
    state.rotation.paid = tuple(id for id in state.rotation.paid if id not in given.departures)
    if given.is_redraw:
        state.rotation = Rotation()
    for arrival in given.arrivals:
        _seat(ctx, arrival)
    if given.forfeit:
        seating.stand(ctx, ctx.roster.members[given.forfeit])
    if given.hand_over:
        old, new = given.hand_over
        giver = ctx.roster.members[old]
        hosting.hand_over(ctx, giver, _member(ctx, new, giver.name))
        format.arrivals = [new if player == old else player for player in format.arrivals]
    for text in given.notices:
        step.emit(Notice(text))
    if given.bulletin:
        _post(ctx, given.bulletin)
    if given.deal:
        _deal(ctx)


def report(ctx: Context) -> TableReport:
    return TableReport(
        occupants={member.id: _occupant(member) for member in ctx.roster.in_chairs},
        blind=ctx.state.rotation.blind,
        connected={person.id: person.name for person in ctx.roster.people if person.connected},
        gone=dict(_format(ctx).gone),
        ready_at=None if ctx.playing else flow.next_deal(ctx),
    )


def _format(ctx: Context) -> DirectedFormat:
    assert isinstance(ctx.state.format, DirectedFormat)
    return ctx.state.format


def _occupant(m: Member) -> Occupant:
    avatar = m.avatar if m.chose_avatar else None
    habits = m.sitting_out, m.timeouts, m.bank_used, m.auto_muck, avatar, m.auto_skip, m.speed
    return Occupant(m.id, m.name, m.ai, m.chair or 0, m.stack.chips, m.stack.bought_in, *habits)


def _member(ctx: Context, player: str, name: Name) -> Member:
    """They may be here already, as a watcher."""
    if player not in ctx.roster.members:
        newcomer = ctx.roster.members[player] = ctx.roster.newcomer(player, name)
        newcomer.gone_since = ctx.step.now
    return ctx.roster.members[player]


def _seat(ctx: Context, who: Occupant) -> None:
    member = _member(ctx, who.player, who.name)
    ctx.state.door.let_in(ctx.roster, member)
    ctx.roster.rename(member, who.name)
    if who.ai:
        member.ai, member.gone_since = who.ai, None
    member.stack.chips, member.stack.bought_in, member.place = who.chips, who.bought_in, None
    member.status, member.timeouts = "away" if who.sitting_out else "playing", who.timeouts
    member.bank_used, member.auto_muck = who.bank_used, who.auto_muck
    member.auto_skip, member.speed = who.auto_skip, who.speed
    ctx.roster.seat(member, who.chair)
    if who.avatar is not None:
        ctx.roster.give_avatar(member, who.avatar)
    member.owes_blind = False
    _format(ctx).arrivals.append(member.id)
    ctx.deal_at = max(ctx.deal_at, ctx.step.now + _SETTLING_SECONDS * ctx.pace)


def _post(ctx: Context, bulletin: Bulletin) -> None:
    format = _format(ctx)
    format.table, format.told_level, format.told_at = bulletin.table, bulletin.level, ctx.step.now
    format.paused, format.awaited = bulletin.paused, bulletin.awaited
    for member in ctx.roster.everyone:
        member.place = bulletin.places.get(member.id)
    if bulletin.standings and not format.is_over:
        format.is_over, ctx.state.standings = True, [bulletin.standings]
        ctx.step.emit(bulletin.standings)


def _deal(ctx: Context) -> None:
    """An arrival posts no late blind, and waits rather than be the small blind or the button."""
    state, format, seated = ctx.state, _format(ctx), ctx.roster.in_chairs
    if "small_blind" in state.settings.game.options():
        layout = Layout({member.chair or 0: member.id for member in seated}, state.rotation.blind)
        format.waits = waiting(layout, format.arrivals)
    for member in seated:
        member.owes_blind = False
        if member.id in format.waits and not member.ai:
            ctx.step.notice("room.waits_for_blind", name=member.name)
    dealing.deal(ctx)
    format.arrivals, format.waits = format.waits, []
