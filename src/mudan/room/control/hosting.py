"""The host's commands. Each checks everything before it changes anything."""

from msgspec.structs import replace

from mudan.errors import MudanError
from mudan.room.context import Context
from mudan.room.control import dealing, presence, seating
from mudan.room.control.home_options import check_options, options_on, require
from mudan.room.formats import format_for
from mudan.room.hand.blinds import Rotation
from mudan.room.people.member import Member
from mudan.room.protocol import commands
from mudan.room.settings import MAX_CHIPS, Settings, check_settings

_MOST_BOUGHT = 1_000 * MAX_CHIPS


def start(ctx: Context, host: Member, _: commands.Start) -> None:
    state = ctx.state
    if state.format.is_paused:
        state.format.resume()
        ctx.step.notice("room.resumed", name=host.name)
    else:
        next_event = state.standings[-1].number + 1 if state.standings else 1
        state.format.start(ctx.step, ctx.roster, state.settings, next_event)


def pause(ctx: Context, host: Member, _: commands.Pause) -> None:
    if ctx.state.format.started and not ctx.state.format.paused:
        ctx.state.format.paused = True
        ctx.step.notice("room.paused", name=host.name)


def end_match(ctx: Context, host: Member, _: commands.EndMatch) -> None:
    ctx.state.format.end_early(ctx.step, host)


def call_bomb_pot(ctx: Context, host: Member, command: commands.CallBombPot) -> None:
    state = ctx.state
    require("bomb_pot", options_on(state.settings))
    if state.bomb_pot != "due" and state.bomb_pot_called != command.called:
        state.bomb_pot_called = command.called
        key = "room.bomb_pot_called" if command.called else "room.bomb_pot_called_off"
        ctx.step.notice(key, name=host.name)


def lock(ctx: Context, host: Member, command: commands.Lock) -> None:
    if ctx.state.door.locked != command.locked:
        ctx.state.door.locked = command.locked
        ctx.step.notice("room.locked" if command.locked else "room.unlocked", name=host.name)


def remove(ctx: Context, host: Member, command: commands.Remove) -> None:
    state, member = ctx.state, ctx.roster.member(command.player)
    if member is host:
        raise MudanError("not_yourself")
    if not member.ai:
        presence.expel(ctx, member)
    elif member.seated:
        # Filling is turned off, or another AI player would take the chair at once.
        state.settings = replace(state.settings, ai_fill=False)
        state.upcoming = state.upcoming and replace(state.upcoming, ai_fill=False)
        for other in ctx.roster.in_chairs:
            other.filler = False
    ctx.step.notice("room.removed", name=member.name)
    seating.stand(ctx, member)


def add_ai(ctx: Context, _: Member, command: commands.AddAi) -> None:
    seating.check_entry(ctx)
    free = seating.free_chairs(ctx)
    if not free:
        raise MudanError("table_full")
    if command.chair is not None:
        seating.check_chair(ctx, command.chair, ctx.roster.in_chairs)
    chair = free[0] if command.chair is None else command.chair
    seating.add_ai(ctx, chair, command.level or ctx.state.settings.ai_level, filler=False)


def check_chips_are_sold(ctx: Context) -> None:
    if not ctx.state.format.sells_chips:
        raise MudanError("tournament_chips")


def give_chips(ctx: Context, _: Member, command: commands.GiveChips) -> None:
    member = ctx.roster.member(command.player)
    check_chips_are_sold(ctx)
    if not member.seated:
        raise MudanError("player_has_no_chair")
    if member.stack.bought_in + command.chips > _MOST_BOUGHT:
        raise MudanError("setting_too_large", most=_MOST_BOUGHT)
    member.stack.add(command.chips)
    ctx.step.notice("room.given_chips", name=member.name, chips=command.chips)


def take_chips(ctx: Context, _: Member, command: commands.TakeChips) -> None:
    """Only what was bought can be taken back, so a host cannot take anyone's winnings."""
    member = ctx.roster.member(command.player)
    check_chips_are_sold(ctx)
    most = min(member.stack.total, member.stack.bought_in)
    if command.chips > most:
        raise MudanError("too_many_to_take", most=most)
    member.stack.add(-command.chips)
    ctx.step.notice("room.taken_chips", name=member.name, chips=command.chips)


def configure(ctx: Context, host: Member, command: commands.Configure) -> None:
    state, new = ctx.state, command.settings
    check_settings(new)
    check_options(new, ctx.policy)
    people = sum(person.seated for person in ctx.roster.people)
    if new.chairs < people:
        raise MudanError("too_few_chairs", count=people, field="chairs")
    if format_for(new, ctx.policy.format) is type(state.format):
        state.format.check_change(state.settings, new)
    elif state.format.event is not None and ctx.playing:
        ctx.step.notice(f"room.{state.format.name}_ending", name=host.name)
    state.upcoming = None if new == state.settings else new


def apply_settings(ctx: Context, new: Settings) -> None:
    """Between hands."""
    state, step, old, before = ctx.state, ctx.step, ctx.state.settings, ctx.state.format
    step.notice("room.settings_changed")
    if (chosen := format_for(new, ctx.policy.format)) is not type(before):
        before.call_off(step, ctx.roster)
        goes_on = not chosen.needs_start
        state.format = chosen(started=goes_on and before.started, paused=goes_on and before.paused)
    state.settings, state.upcoming = new, None
    if new.game.name != old.game.name:
        state.rotation = Rotation(button=state.rotation.button)
    state.bomb_pot_called &= new.bomb_pot is not None
    seating.shrink(ctx)
    # Stacks that were made for the old stakes would be no use at higher ones.
    is_dearer = new.game.stake > old.game.stake and new.chips > old.chips
    for member in ctx.roster.everyone:
        member.straddles &= new.optional_straddle
        if not member.played and member.stack.total == old.chips:
            member.stack.add(new.chips - old.chips)
        elif is_dearer and member.seated and state.format.sells_chips:
            member.stack.wants_rebuy = True
    dealing.top_up(ctx)


def give_seat(ctx: Context, host: Member, command: commands.GiveSeat) -> None:
    state, old, new = ctx.state, ctx.roster.person(command.player), ctx.roster.person(command.to)
    if old is new or not (old.played or old.stack.bought_in):
        raise MudanError("no_seat_to_give")
    # Whoever gets the seat sees its cards. So in mid-hand it is not taken from a player who is
    # connected, or whom the host has just removed.
    if ctx.seat_of(old) is not None and (old.connected or old.id in state.door.removed):
        raise MudanError("seat_in_use")
    if old.connected and old is not host:
        raise MudanError("player_is_here", name=old.name)
    has_entered = state.format.is_closed and (new.seated or new.place)
    if ctx.seat_of(new) is not None or has_entered:
        raise MudanError("already_playing", name=new.name)
    ctx.step.notice("room.seat_given", name=old.name, to=new.name)
    if old.connected:
        ctx.step.outcome.expelled.append(old.id)
    hand_over(ctx, old, new)


def hand_over(ctx: Context, old: Member, new: Member) -> None:
    state = ctx.state
    if play := ctx.playing:
        play.live.reseat(old.id, player=new.id, bot=new.is_bot)
    else:
        ctx.clear_hand()  # A finished hand's cards stay with whoever held them.
    state.rotation.paid = tuple(new.id if id == old.id else id for id in state.rotation.paid)
    if state.rotation.winner == old.id:
        state.rotation.winner = new.id
    if state.host.is_held_by(old):
        state.host.player, state.host.absent = new.id, None
    state.door.removed = [player for player in state.door.removed if player != old.id]
    ctx.roster.merge(old, new)
    ctx.step.renews_snapshots = True  # The hand that everyone holds names the old player.


def make_host(ctx: Context, _: Member, command: commands.MakeHost) -> None:
    member = ctx.roster.person(command.player)
    if member.is_bot:
        raise MudanError("not_a_person")
    if member.id in ctx.state.door.removed:
        raise MudanError("not_in_room")
    ctx.state.host.appoint(ctx.step, member)
