"""The host's commands. Each checks everything before it changes anything."""

import msgspec

from mudan.errors import MudanError
from mudan.room import chips, commands, play, seating, tournament
from mudan.room.blinds import clockwise
from mudan.room.context import Context
from mudan.room.settings import MAX_CHIPS, Settings, check_settings
from mudan.room.state import Member, Rotation

_MOST_BOUGHT = 1_000 * MAX_CHIPS


def start(ctx: Context, host: Member, _: commands.Start) -> None:
    state = ctx.state
    if state.paused:
        state.paused = False
        if live := ctx.playing:
            play.start_clock(ctx, live)
        ctx.notice("room.resumed", name=host.name)
    elif state.settings.tournament and not ctx.in_tournament:
        tournament.begin(ctx)
    state.started = True


def pause(ctx: Context, host: Member, _: commands.Pause) -> None:
    if ctx.state.started and not ctx.state.paused:
        ctx.state.paused = True
        ctx.notice("room.paused", name=host.name)


def lock(ctx: Context, host: Member, command: commands.Lock) -> None:
    if ctx.state.locked != command.locked:
        ctx.state.locked = command.locked
        ctx.notice("room.locked" if command.locked else "room.unlocked", name=host.name)


def remove(ctx: Context, host: Member, command: commands.Remove) -> None:
    state, member = ctx.state, _member(ctx, command.player)
    if member is host:
        raise MudanError("not_yourself")
    if not member.ai:
        member.removed, member.connected, member.gone_since = True, False, ctx.now
        ctx.outcome.expelled.append(member.id)
        if state.absent_host == member.id:
            state.absent_host = None
    elif member.seated:
        # Or the chair would be filled again at once.
        state.settings = msgspec.structs.replace(state.settings, ai_fill=False)
        if state.upcoming:
            state.upcoming = msgspec.structs.replace(state.upcoming, ai_fill=False)
        for other in ctx.seated:
            other.filler = False
    ctx.notice("room.removed", name=member.name)
    seating.stand(ctx, member)


def add_ai(ctx: Context, _: Member, command: commands.AddAi) -> None:
    if ctx.in_tournament:
        raise MudanError("tournament_running")
    free = seating.free_chairs(ctx)
    if not free:
        raise MudanError("table_full")
    if command.chair is not None:
        seating.check_chair(ctx, command.chair, ctx.seated)
    chair = free[0] if command.chair is None else command.chair
    seating.add_ai(ctx, chair, command.level or ctx.state.settings.ai_level, filler=False)


def give_chips(ctx: Context, _: Member, command: commands.GiveChips) -> None:
    member = _member(ctx, command.player)
    if ctx.state.settings.tournament:
        raise MudanError("tournament_chips")
    if not member.seated:
        raise MudanError("player_has_no_chair")
    if member.bought_in + command.chips > _MOST_BOUGHT:
        raise MudanError("setting_too_large", most=_MOST_BOUGHT)
    chips.add(ctx, member, command.chips)
    ctx.notice("room.given_chips", name=member.name, chips=command.chips)


def configure(ctx: Context, _: Member, command: commands.Configure) -> None:
    old, new = ctx.state.settings, command.settings
    check_settings(new)
    people = sum(person.seated for person in ctx.people)
    if new.chairs < people:
        raise MudanError("too_few_chairs", count=people)
    if ctx.in_tournament and new.tournament and _structure(new) != _structure(old):
        raise MudanError("tournament_running")
    ctx.state.upcoming = None if new == old else new


def _structure(settings: Settings) -> object:
    return settings.game, settings.chairs, settings.chips, settings.tournament


def apply_settings(ctx: Context, new: Settings) -> None:
    """Between hands."""
    state, old = ctx.state, ctx.state.settings
    if ctx.in_tournament and not new.tournament:
        tournament.call_off(ctx)
    if not new.tournament:
        state.contest = None
    elif not old.tournament:
        state.started = state.paused = False
    state.settings, state.upcoming = new, None
    if new.game.name != old.game.name:
        state.rotation = Rotation(button=state.rotation.button)
    for member in state.members.values():
        if not member.played and member.chips == old.chips:
            member.chips = member.bought_in = new.chips
    for member in clockwise(ctx.seated, None):
        if member.chair is not None and member.chair >= new.chairs:
            _move_in(ctx, member)
    chips.top_up(ctx)
    ctx.notice("room.settings_changed")


def _move_in(ctx: Context, member: Member) -> None:
    """From a chair that has been taken away."""
    free = seating.free_chairs(ctx)
    if free:
        seating.take_chair(member, free[0])
    elif member.ai:
        seating.stand(ctx, member)
    else:
        member.chair, member.waiting = None, True


def give_seat(ctx: Context, _: Member, command: commands.GiveSeat) -> None:
    state = ctx.state
    old, new = _person(ctx, command.player), _person(ctx, command.to)
    if old is new or not old.bought_in:
        raise MudanError("no_seat_to_give")
    # Whoever gets the seat sees its cards. So it is not taken from a player who is there, or
    # who would be but for the host.
    if ctx.seat_of(old) is not None and (old.connected or old.removed):
        raise MudanError("seat_in_use")
    if ctx.seat_of(new) is not None or (ctx.in_tournament and new.entered):
        raise MudanError("already_playing", name=new.name)
    ctx.notice("room.seat_given", name=old.name, to=new.name)
    if old.connected:
        ctx.outcome.expelled.append(old.id)
    if live := ctx.playing:
        live.reseat(old.id, new.id)
    else:
        ctx.live = state.deal = None  # A finished hand's cards stay with whoever held them.
    state.rotation.paid = tuple(new.id if id == old.id else id for id in state.rotation.paid)
    if old.id in (state.host, state.absent_host):
        state.host, state.absent_host = new.id, None
    _merge(ctx, old, new)
    # The hand that everyone holds names the old player.
    ctx.needs_snapshot += [person.id for person in ctx.people if person.connected]


def _merge(ctx: Context, old: Member, new: Member) -> None:
    """The old member goes on under the new identity, with whatever that has won or lost."""
    if new.played:
        old.banked += new.chips + new.banked
        old.bought_in += new.bought_in
        old.played = True
    if not old.seated:
        old.chair, old.waiting, old.owes_blind = new.chair, new.waiting, True
    del ctx.state.members[old.id]
    old.id, old.done, old.removed, old.keeps_name = new.id, new.done, False, True
    old.connected, old.gone_since = new.connected, new.gone_since
    ctx.state.members[new.id] = old
    seating.come_back(ctx, old)


def make_host(ctx: Context, _: Member, command: commands.MakeHost) -> None:
    member = _person(ctx, command.player)
    if member.removed:
        raise MudanError("not_in_room")
    ctx.state.absent_host = None
    appoint(ctx, member)


def appoint(ctx: Context, member: Member) -> None:
    ctx.state.host = member.id
    ctx.changed = True
    ctx.notice("room.new_host", name=member.name)


def _member(ctx: Context, player: str) -> Member:
    if player not in ctx.state.members:
        raise MudanError("not_in_room")
    return ctx.state.members[player]


def _person(ctx: Context, player: str) -> Member:
    member = _member(ctx, player)
    if member.ai:
        raise MudanError("not_a_person")
    return member
