"""Taking a chair and leaving it, for people and for the AI players who give way to them."""

from mudan.errors import MudanError
from mudan.room.context import Context
from mudan.room.hand.blinds import Rotation
from mudan.room.people.cast import has_rivals
from mudan.room.people.member import Member, clockwise
from mudan.room.people.roster import EARLIER
from mudan.room.protocol.commands import Sit
from mudan.room.settings import AiLevel

MOST_MEMBERS = 200


def sit(ctx: Context, member: Member, command: Sit, wallet: int) -> None:
    state = ctx.state
    if member.seated:
        if member.status == "leaving":
            member.status = "playing"
        return
    if command.bot and not ctx.policy.is_hosted:
        raise MudanError("bots_for_friends")
    check_entry(ctx)
    people = [person for person in ctx.roster.people if person.seated]
    chairs = min(state.settings.chairs, (state.upcoming or state.settings).chairs)
    if len(people) >= min(chairs, state.format.most_people):
        raise MudanError("table_full")
    if command.chair is not None:
        check_chair(ctx, command.chair, people)
    ctx.bank.buy_in(ctx.step, member, state.settings, command.buy_in, wallet)
    member.status, member.wanted_chair, member.timeouts = "playing", command.chair, 0
    member.is_bot |= command.bot
    ctx.step.notice("room.sat", name=member.name)


def check_entry(ctx: Context) -> None:
    if ctx.state.format.is_closed:
        raise MudanError("tournament_running")


def check_chair(ctx: Context, chair: int, others: list[Member]) -> None:
    if chair >= ctx.state.settings.chairs:
        raise MudanError("no_such_chair", last=ctx.state.settings.chairs - 1)
    if any(chair in (other.chair, other.wanted_chair) for other in others):
        raise MudanError("chair_taken")


def stand(ctx: Context, member: Member) -> None:
    """Someone who has folded goes at once, unless a bonus may yet be due. Others stay as needed."""
    if not member.seated:
        return
    play, seat, in_pot = ctx.playing, ctx.seat_of(member), 0
    if play and seat is not None:
        hand = play.live.hand
        may_pay = seat in hand.in_hand or hand.is_over or hand.game.bonuses
        if may_pay or member.ai or ctx.state.format.is_closed:
            member.status = "leaving"
            return
        in_pot = max(0, -hand.payoffs[seat])
    ctx.state.format.withdraw(ctx.step, ctx.roster, member)
    member.status, member.stack.wants_rebuy = "watching", False
    member.chair = member.wanted_chair = None
    ctx.bank.cash_out(ctx.step, member, in_pot)
    if not member.ai:
        ctx.step.notice("room.left", name=member.name)


def free_chairs(ctx: Context) -> list[int]:
    """Those that the big blind reaches soonest come first."""
    taken = {member.chair for member in ctx.roster.in_chairs}
    count, blind = ctx.state.settings.chairs, ctx.state.rotation.blind
    first = 0 if blind is None else blind + 1
    return [chair for step in range(count) if (chair := (first + step) % count) not in taken]


def add_ai(ctx: Context, chair: int, level: AiLevel, *, filler: bool) -> None:
    member = ctx.roster.spare_ai(ctx.state.id, level)
    member.ai, member.filler, member.status = level, filler, "playing"
    if member.stack.total < ctx.least_stack:
        ctx.bank.add(ctx.step, member, ctx.state.settings.chips - member.stack.total, "buy_in")
    ctx.roster.seat(member, chair)


def shrink(ctx: Context) -> None:
    """Moves in those whose chairs have been taken away."""
    for member in clockwise(ctx.roster.in_chairs, None):
        if (member.chair or 0) < ctx.state.settings.chairs:
            continue
        if free := free_chairs(ctx):
            ctx.roster.seat(member, free[0])
        elif member.ai:
            stand(ctx, member)
        else:
            member.chair = None


def tidy(ctx: Context) -> None:
    """Brings the chairs, the stacks and the roster up to date, as far as the hand allows."""
    roster = ctx.roster
    for member in roster.everyone:
        if member.status == "leaving":
            stand(ctx, member)
    waiting = [person for person in roster.people if person.waiting]
    for person in sorted(waiting, key=lambda person: person.wanted_chair is None):
        _find_chair(ctx, person)
    if not ctx.playing and not ctx.state.format.is_closed:
        _fill(ctx)
    for member in roster.everyone:
        if (member.stack.due or not member.seated) and ctx.seat_of(member) is None:
            member.stack.collect()
            if not member.seated:
                ctx.bank.cash_out(ctx.step, member)
                _drop_if_gone(ctx, member)


def _find_chair(ctx: Context, person: Member) -> None:
    free, wanted = free_chairs(ctx), person.wanted_chair
    robots = clockwise([m for m in ctx.roster.everyone if m.ai], ctx.state.rotation.blind)
    wanted_from = [robot for robot in robots if robot.chair == wanted]
    if wanted_from or not free:
        if ctx.playing or not robots:
            return
        stand(ctx, (wanted_from or sorted(robots, key=lambda robot: not robot.filler))[0])
        free = free_chairs(ctx)
    ctx.roster.seat(person, wanted if wanted is not None and wanted in free else free[0])


def _fill(ctx: Context) -> None:
    settings = ctx.state.settings
    wanted = settings.ai_fill and any(person.seated for person in ctx.roster.people)
    for member in ctx.roster.in_chairs:
        # A rival cannot play at the strong level and stay itself, so it gives way to a mask.
        if member.filler and wanted and has_rivals(member.ai) == has_rivals(settings.ai_level):
            member.ai = settings.ai_level
        elif member.filler:
            stand(ctx, member)
    if wanted:
        for chair in free_chairs(ctx):
            add_ai(ctx, chair, settings.ai_level, filler=True)
    if not ctx.roster.in_chairs:
        ctx.state.rotation = Rotation()


def _drop_if_gone(ctx: Context, member: Member) -> None:
    """A hosted room keeps everyone who has played in its score, until it has too many."""
    state, is_hosted = ctx.state, ctx.policy.is_hosted
    if (member.connected and not member.ai) or state.host.is_held_by(member):
        return
    if is_hosted and member.played:
        if len(ctx.roster.members) <= MOST_MEMBERS or member.place or member.id == EARLIER:
            return
        ctx.roster.keep_score_of(member)
    state.door.let_out(ctx.roster, member, as_guest=is_hosted)
