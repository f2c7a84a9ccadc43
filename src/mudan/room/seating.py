"""Taking a chair and leaving it, for people and for the AI players who give way to them."""

from zlib import crc32

from mudan.errors import MudanError
from mudan.room import chips, tournament
from mudan.room.blinds import clockwise
from mudan.room.commands import ComeBack, Sit, SitOut, Stand
from mudan.room.context import Context
from mudan.room.settings import AiLevel
from mudan.room.state import Member, Rotation
from mudan.text import Phrase

AI_NAMES = 16
_DEPARTED_KEPT = 8


def sit(ctx: Context, member: Member, command: Sit, wallet: int) -> None:
    state = ctx.state
    if member.seated:
        member.leaving = False
        return
    if ctx.in_tournament:
        raise MudanError("tournament_running")
    people = [person for person in ctx.people if person.seated]
    if len(people) >= (1 if state.kind == "practice" else chair_count(ctx)):
        raise MudanError("table_full")
    if command.chair is not None:
        check_chair(ctx, command.chair, people)
    if state.kind == "public":
        chips.add(ctx, member, chips.public_buy_in(ctx, command.buy_in, wallet), "buy_in")
    elif not member.bought_in:
        chips.add(ctx, member, state.settings.chips)
    member.waiting, member.wanted_chair = True, command.chair
    member.sitting_out = member.absent = False
    member.timeouts = 0
    ctx.notice("room.sat", name=member.name)


def chair_count(ctx: Context) -> int:
    """The chairs that are here now, and will be in the next hand too."""
    state = ctx.state
    return min(state.settings.chairs, (state.upcoming or state.settings).chairs)


def check_chair(ctx: Context, chair: int, others: list[Member]) -> None:
    if chair >= ctx.state.settings.chairs:
        raise MudanError("no_such_chair", last=ctx.state.settings.chairs - 1)
    if any(chair in (other.chair, other.wanted_chair) for other in others):
        raise MudanError("chair_taken")


def stand(ctx: Context, member: Member, _: Stand | None = None) -> None:
    """A player who is still in the hand keeps the chair until they have folded."""
    if not member.seated:
        return
    live, seat = ctx.playing, ctx.seat_of(member)
    still_in = live is not None and seat in live.hand.in_hand
    if still_in or (seat is not None and (member.ai or ctx.in_tournament)):
        member.leaving = True
        return
    ctx.changed = True
    tournament.withdraw(ctx, member)
    member.chair = member.wanted_chair = None
    member.waiting = member.leaving = member.wants_rebuy = False
    member.sitting_out = member.absent = False
    if ctx.state.kind == "public":
        chips.cash_out(ctx, member)
    if not member.ai:
        ctx.notice("room.left", name=member.name)


def sit_out(ctx: Context, member: Member, _: SitOut) -> None:
    member.sitting_out = True


def come_back(ctx: Context, member: Member, _: ComeBack | None = None) -> None:
    member.sitting_out = member.absent = False
    member.timeouts = 0


def free_chairs(ctx: Context) -> list[int]:
    """Those that the big blind reaches soonest come first."""
    taken = {member.chair for member in ctx.seated}
    count, blind = ctx.state.settings.chairs, ctx.state.rotation.blind
    first = 0 if blind is None else blind + 1
    return [chair for step in range(count) if (chair := (first + step) % count) not in taken]


def add_ai(ctx: Context, chair: int, level: AiLevel, *, filler: bool) -> None:
    """One who stands in the score comes back, before a new one is made."""
    state = ctx.state
    players = [member for member in state.members.values() if member.ai]
    member = next((player for player in players if player.chair is None), None)
    if member is None:
        state.ai_made += 1
        first = crc32(state.id.encode()) + state.ai_made
        names = (Phrase(f"room.ai.{(first + step) % AI_NAMES}") for step in range(AI_NAMES))
        name = next(name for name in names if all(name != player.name for player in players))
        member = Member(f"ai-{state.ai_made}", name, connected=True)
        state.members[member.id] = member
    member.ai, member.filler = level, filler
    if member.chips < ctx.least_stack:
        chips.add(ctx, member, chips.shortfall(ctx, member), "buy_in")
    take_chair(member, chair)


def take_chair(member: Member, chair: int) -> None:
    member.chair, member.waiting, member.wanted_chair = chair, False, None
    member.owes_blind = True


def tidy(ctx: Context) -> None:
    """Brings the chairs and the list of members up to date, as far as the hand allows."""
    state = ctx.state
    for member in list(state.members.values()):
        if member.leaving:
            stand(ctx, member)
    waiting = [person for person in ctx.people if person.waiting]
    for person in sorted(waiting, key=lambda person: person.wanted_chair is None):
        _find_chair(ctx, person)
    if not ctx.playing and not ctx.in_tournament:
        _fill(ctx)
    for member in list(state.members.values()):
        if not member.seated and ctx.seat_of(member) is None:
            if state.kind == "public":
                chips.cash_out(ctx, member)
            if not _is_remembered(ctx, member):
                _forget(ctx, member)


def _find_chair(ctx: Context, person: Member) -> None:
    free, wanted = free_chairs(ctx), person.wanted_chair
    robots = clockwise([member for member in ctx.seated if member.ai], ctx.state.rotation.blind)
    wanted_from = [robot for robot in robots if robot.chair == wanted]
    if wanted_from or not free:
        if ctx.playing or not robots:
            return
        robot = (wanted_from or sorted(robots, key=lambda robot: not robot.filler))[0]
        stand(ctx, robot)
        free = free_chairs(ctx)
    take_chair(person, wanted if wanted is not None and wanted in free else free[0])


def _fill(ctx: Context) -> None:
    settings = ctx.state.settings
    wanted = settings.ai_fill and any(person.seated for person in ctx.people)
    if wanted:
        for chair in free_chairs(ctx):
            add_ai(ctx, chair, settings.ai_level, filler=True)
    for member in ctx.seated:
        if member.filler and wanted:
            member.ai = settings.ai_level
        elif member.filler:
            stand(ctx, member)
    if not ctx.seated:
        ctx.state.rotation = Rotation()


def _forget(ctx: Context, member: Member) -> None:
    state = ctx.state
    del state.members[member.id]
    if member.done:
        state.departed[member.id] = member.done
        state.departed = dict(list(state.departed.items())[-_DEPARTED_KEPT:])


def _is_remembered(ctx: Context, member: Member) -> bool:
    state = ctx.state
    if member.connected and not member.ai:
        return True
    if state.kind != "friends":
        return False
    is_let_in = state.locked and not member.ai and not member.removed
    return member.played or member.id in (state.host, state.absent_host) or is_let_in
