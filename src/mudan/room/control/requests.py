"""A client's command: who may give it, what carries it out, and that it acts only once."""

from collections.abc import Callable
from typing import Any

from mudan.errors import MudanError
from mudan.room.context import Context
from mudan.room.control import chat, dealing, hosting, presence, seating
from mudan.room.control.home_options import options_on, require
from mudan.room.hand.play import Play
from mudan.room.hand.tempo import lone_person
from mudan.room.people.member import Member
from mudan.room.protocol import commands
from mudan.room.steps import Request
from mudan.room.updates.retelling import revealed


def serve(ctx: Context, request: Request) -> None:
    command = request.command
    to_sit = isinstance(command, commands.Sit)
    member = presence.admitted(ctx, request.player, request.name, to_sit=to_sit)
    if command.id in member.done:
        ctx.step.save_nothing()
        return
    if isinstance(command, commands.Act):
        _act(ctx, member, command)
    else:
        _authorise(ctx, member, command)
        if isinstance(command, commands.Sit):
            seating.sit(ctx, member, command, request.wallet)
            presence.enter(ctx, member)
        elif isinstance(command, commands.Rebuy):
            _rebuy(ctx, member, request.wallet)
        else:
            _HANDLERS[type(command)](ctx, member, command)
        member.refill += request.refill
    # A seat that was given back has moved to another record.
    ctx.roster.members.get(request.player, member).remember(command.id)


def _authorise(ctx: Context, member: Member, command: commands.Command) -> None:
    if isinstance(command, commands.HostCommand) and member.id != ctx.state.host.player:
        raise MudanError("host_only")
    is_lesson = isinstance(command, commands.Reveal | commands.NextHand)
    if is_lesson and not ctx.state.format.teaches:
        raise MudanError("practice_only")
    needs_chair = isinstance(
        command, commands.SitOut | commands.ComeBack | commands.Rebuy | commands.Skip
    )
    if (needs_chair or is_lesson) and not member.seated:
        raise MudanError("no_chair")


def _place_of(ctx: Context, member: Member) -> tuple[Play, int]:
    seat = ctx.play.live.seat_of(member.id) if ctx.play else None
    if ctx.play is None or seat is None:
        raise MudanError("not_dealt_in")
    return ctx.play, seat


def _act(ctx: Context, member: Member, command: commands.Act) -> None:
    play, seat = _place_of(ctx, member)
    play.act(ctx.step, seat, command, paused=ctx.state.format.is_paused)
    if not ctx.playing:
        dealing.amend(ctx, play.live)


def _act_ahead(ctx: Context, member: Member, command: commands.ActAhead) -> None:
    play, seat = _place_of(ctx, member)
    play.act_ahead(ctx.step, seat, command)


def _run_it(ctx: Context, member: Member, command: commands.RunIt) -> None:
    play, seat = _place_of(ctx, member)
    play.question.answer(ctx.step, seat, command, paused=ctx.state.format.is_paused)


def _hunt_rabbit(ctx: Context, member: Member, command: commands.HuntRabbit) -> None:
    """Two players may ask at the same moment, so the second is not refused."""
    play, seat = _place_of(ctx, member)
    live, deal = play.live, play.live.deal
    require("rabbit_hunt", deal.options)
    if not deal.first_turn <= command.turn <= deal.turn:
        raise MudanError("stale_turn")
    if ctx.playing:
        raise MudanError("hand_not_over")
    if not deal.rabbit:
        live.hunt_rabbit(ctx.step, seat)
        dealing.amend(ctx, live)


def _rebuy(ctx: Context, member: Member, wallet: int) -> None:
    hosting.check_chips_are_sold(ctx)
    if ctx.seat_of(member) is None:
        ctx.bank.rebuy(ctx.step, member, ctx.state.settings, wallet)
    elif not member.stack.wants_rebuy:
        member.stack.wants_rebuy = True
        ctx.step.notice("room.will_rebuy", name=member.name)


def _prefer(ctx: Context, member: Member, command: commands.Prefer) -> None:
    if command.straddle:
        require("optional_straddle", options_on(ctx.state.settings))
    for switch in "top_up", "auto_muck", "auto_deal", "auto_skip", "speed":
        if (value := getattr(command, switch)) is not None:
            setattr(member, switch, value)
    if command.avatar is not None:
        ctx.roster.give_avatar(member, command.avatar)
    if command.straddle is not None:
        member.straddles = command.straddle
    if command.top_up and member.seated:
        dealing.top_up(ctx)


def _skip(ctx: Context, member: Member, _: commands.Skip) -> None:
    if not ctx.state.format.teaches and lone_person(ctx.roster.people) is not member:
        raise MudanError("not_alone")
    if play := ctx.playing:
        if ctx.seat_of(member) in play.live.hand.in_hand:
            raise MudanError("still_in_hand")
        play.live.deal.skipped = True


def _reveal(ctx: Context, member: Member, _: commands.Reveal) -> None:
    if ctx.play is None or ctx.playing:
        raise MudanError("hand_not_over")
    live = ctx.play.live
    if not live.deal.revealed:
        ctx.step.emit(revealed(live.hand))
    live.deal.revealed, live.deal.dismissed = True, False


def _next_hand(ctx: Context, member: Member, _: commands.NextHand) -> None:
    if ctx.state.deal and not ctx.playing:
        ctx.state.deal.dismissed, ctx.deal_at = True, ctx.step.now


_HANDLERS: dict[type, Callable[[Context, Member, Any], None]] = {
    commands.ActAhead: _act_ahead,
    commands.RunIt: _run_it,
    commands.HuntRabbit: _hunt_rabbit,
    commands.Stand: lambda ctx, member, _: seating.stand(ctx, member),
    commands.SitOut: lambda ctx, member, _: member.sit_out(),
    commands.ComeBack: lambda ctx, member, _: member.come_back(),
    commands.Prefer: _prefer,
    commands.Chat: chat.write,
    commands.QuickChat: chat.quick_chat,
    commands.React: chat.react,
    commands.Skip: _skip,
    commands.Reveal: _reveal,
    commands.NextHand: _next_hand,
    commands.Start: hosting.start,
    commands.Pause: hosting.pause,
    commands.EndMatch: hosting.end_match,
    commands.CallBombPot: hosting.call_bomb_pot,
    commands.Lock: hosting.lock,
    commands.Remove: hosting.remove,
    commands.AddAi: hosting.add_ai,
    commands.GiveChips: hosting.give_chips,
    commands.TakeChips: hosting.take_chips,
    commands.Configure: hosting.configure,
    commands.GiveSeat: hosting.give_seat,
    commands.MakeHost: hosting.make_host,
}
