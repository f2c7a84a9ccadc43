"""The room as viewers know it, built from the state field by field."""

from mudan.room import clock, ending, tournament
from mudan.room.context import Context
from mudan.room.messages import Level, Player, Room, Setup, Snapshot, Status, Yours
from mudan.room.state import Member


def status(ctx: Context) -> Status:
    state = ctx.state
    if not state.started:
        return "new"
    if state.paused:
        return "paused"
    if state.contest and state.contest.over:
        return "finished"
    return "playing" if ctx.playing or ctx.will_deal else "waiting"


def setup(ctx: Context) -> Setup:
    state = ctx.state
    ranking = state.settings.game.ranking.categories
    return Setup(state.kind, state.tier, state.settings, ranking, ctx.least_stack, state.upcoming)


def room(ctx: Context) -> Room:
    state = ctx.state
    players = [_player(member) for member in state.members.values()]
    return Room(status(ctx), tuple(players), state.host, state.locked)


def _player(member: Member) -> Player:
    return Player(
        id=member.id,
        name=member.name,
        ai=member.ai,
        chair=member.chair,
        chips=member.chips,
        bought_in=member.bought_in - member.chips_due,
        connected=member.connected,
        sitting_out=member.sitting_out,
        waiting=member.waiting,
        leaving=member.leaving,
        chips_due=member.chips_due,
        banked=member.banked,
        place=member.place,
    )


def yours(member: Member) -> Yours:
    return Yours(member.top_up, member.auto_muck, member.ahead)


def announce(ctx: Context) -> None:
    """Sends whichever of the set-up, the room and the level differs from the last one sent."""
    told = ctx.announced
    for event in setup(ctx), room(ctx):
        if told.get(type(event)) != event:
            told[type(event)] = event
            ctx.emit(event)
    before, level = told.get(Level), tournament.level(ctx)
    if level and isinstance(before, Level):
        if (before.number, before.running) == (level.number, level.running):
            return
        if level.number > before.number:
            ctx.notice("room.level_up", level=level.number)
    told[Level] = level
    if level:
        ctx.emit(level)


def snapshot(ctx: Context, player: str) -> Snapshot:
    live = ctx.live
    hand = live.story.seen_by(live.seat_of(player)) if live else ()
    if live and live.deal.stage == "over":
        hand += (ending.hand_ended(ctx, live),)
        if live.deal.revealed:
            hand += (ending.revealed(live.hand),)
    return Snapshot(
        seq=ctx.state.seq,
        you=player,
        setup=setup(ctx),
        room=room(ctx),
        hand=hand,
        turn=clock.turn(ctx),
        level=tournament.level(ctx),
        chat=tuple(ctx.state.chat),
    )
