"""The room as viewers and the store know it, built from the state field by field."""

from mudan.room.context import Context
from mudan.room.people.member import Member
from mudan.room.protocol.messages import Player, Room, RunsAsked, Setup, Snapshot, Turn, Yours
from mudan.room.steps import Listing, Sitting
from mudan.room.updates.retelling import revealed


def setup(ctx: Context) -> Setup:
    state, play, level = ctx.state, ctx.playing, ctx.state.format.level(ctx.step.now)
    return Setup(
        kind=state.kind,
        tier=state.tier,
        settings=state.settings,
        ranking=state.settings.game.ranking.categories,
        least_stack=ctx.least_stack,
        upcoming=state.upcoming,
        in_force=(play.live.deal.game if play else level.game) if level else None,
        idle_seconds=ctx.policy.idle_seconds,
    )


def room(ctx: Context) -> Room:
    state, players = ctx.state, tuple(map(_player, ctx.roster.everyone))
    status = state.format.status or ("playing" if ctx.playing or ctx.will_deal else "waiting")
    match = state.format.progress(state.settings, in_hand=ctx.playing is not None)
    return Room(
        status,
        players,
        state.host.player,
        state.door.locked,
        state.format.awaited,
        match,
        state.format.tournament,
        bomb_pot=state.bomb_pot,
    )


def _player(member: Member) -> Player:
    stack = member.stack
    return Player(
        id=member.id,
        name=member.name,
        ai=member.ai,
        chair=member.chair,
        chips=stack.chips,
        bought_in=stack.bought_in - stack.due,
        connected=member.connected,
        sitting_out=member.sitting_out,
        waiting=member.waiting,
        leaving=member.status == "leaving",
        chips_due=stack.due,
        banked=stack.banked,
        place=member.place,
        avatar=member.avatar,
        score=stack.score,
        bot=member.is_bot,
    )


def yours(ctx: Context, member: Member, now: float) -> Yours:
    ahead = ctx.play.ahead_of(ctx.seat_of(member)) if ctx.play else None
    buy_in = (member.stack.buy_in or ctx.state.settings.chips) if member.seated else None
    since, allowed = member.idle_since, ctx.policy.idle_seconds
    seat_ms = None if since is None or not allowed else round((since + allowed - now) * 1000)
    return Yours(
        member.top_up,
        member.auto_muck,
        ahead,
        member.auto_deal,
        buy_in,
        seat_ms,
        member.straddles,
        member.auto_skip,
        member.speed,
    )


def turn(ctx: Context) -> Turn | None:
    return ctx.play.turn(ctx.step.now) if ctx.play else None


def runs_asked(ctx: Context) -> RunsAsked | None:
    return ctx.play.question.message(ctx.step.now) if ctx.play else None


def snapshot(ctx: Context, player: str) -> Snapshot:
    live = ctx.play.live if ctx.play else None
    hand = live.story.seen_by(live.seat_of(player)) if live else ()
    if live and live.deal.stage == "over":
        hand += (live.ended(), revealed(live.hand)) if live.deal.revealed else (live.ended(),)
    return Snapshot(
        seq=ctx.state.seq,
        you=player,
        setup=setup(ctx),
        room=room(ctx),
        hand=hand,
        turn=turn(ctx),
        level=ctx.state.format.level(ctx.step.now),
        chat=tuple(ctx.state.chat),
        standings=tuple(ctx.state.standings),
        runs_asked=runs_asked(ctx),
    )


def listing(ctx: Context) -> Listing:
    people = {person.id: person.stack.total for person in ctx.roster.people if person.seated}
    return Listing(ctx.state.settings.game.name, ctx.state.settings.chairs, people)


def sittings(ctx: Context) -> tuple[Sitting, ...]:
    return tuple(
        Sitting(m.id, m.name, m.ai, m.stack.bought_in, m.stack.worth, m.place)
        for m in ctx.roster.everyone
    )
