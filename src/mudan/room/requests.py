"""A client's command: who may give it, what carries it out, and that it acts only once."""

import unicodedata
from collections.abc import Callable
from typing import Any

from mudan.errors import MudanError
from mudan.room import chips, commands, ending, hosting, play, presence, seating
from mudan.room.context import Context
from mudan.room.messages import Reacted, Said
from mudan.room.state import Member
from mudan.room.steps import Request

IDS_KEPT = 16
CHAT_KEPT = 30
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def serve(ctx: Context, request: Request) -> None:
    command = request.command
    member = presence.admitted(ctx, request.player, request.name, isinstance(command, commands.Sit))
    if command.id in member.done:
        return
    if isinstance(command, commands.Act):
        play.act(ctx, member, command)
    else:
        _authorise(ctx, member, command)
        if isinstance(command, commands.Sit):
            seating.sit(ctx, member, command, request.wallet)
            presence.enter(ctx, member)
        elif isinstance(command, commands.Rebuy):
            chips.rebuy(ctx, member, request.wallet)
        else:
            _HANDLERS[type(command)](ctx, member, command)
        ctx.changed = True
    # A seat that was given back has moved to another record.
    remember(ctx.state.members.get(request.player, member), command.id)


def remember(member: Member, command: str) -> None:
    member.done.append(command)
    del member.done[:-IDS_KEPT]


def _authorise(ctx: Context, member: Member, command: commands.Command) -> None:
    if isinstance(command, commands.HostCommand) and member.id != ctx.state.host:
        raise MudanError("host_only")
    is_practice = isinstance(command, commands.Skip | commands.Reveal | commands.NextHand)
    if is_practice and ctx.state.kind != "practice":
        raise MudanError("practice_only")
    needs_chair = isinstance(command, commands.SitOut | commands.ComeBack | commands.Rebuy)
    if (needs_chair or is_practice) and not member.seated:
        raise MudanError("no_chair")


def _prefer(ctx: Context, member: Member, command: commands.Prefer) -> None:
    if command.top_up is not None:
        member.top_up = command.top_up
    if command.auto_muck is not None:
        member.auto_muck = command.auto_muck
    ctx.own_changed.append(member)
    if command.top_up and member.seated and not ctx.playing:
        chips.top_up(ctx)


def _chat(ctx: Context, member: Member, command: commands.Chat) -> None:
    """One line, with nothing in it that steers a terminal or turns the text round."""
    text = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") else char
        for char in command.text
        if char not in _DIRECTION_MARKS
    ).strip()
    if not text:
        raise MudanError("empty_chat")
    said = Said(member.id, member.name, text)
    ctx.state.chat = [*ctx.state.chat, said][-CHAT_KEPT:]
    ctx.emit(said)


def _react(ctx: Context, member: Member, command: commands.React) -> None:
    ctx.emit(Reacted(member.id, command.reaction))


def _skip(ctx: Context, member: Member, _: commands.Skip) -> None:
    if live := ctx.playing:
        if live.seat_of(member.id) in live.hand.in_hand:
            raise MudanError("still_in_hand")
        live.deal.skipped = True
        ctx.shown_at = live.starts_at = ctx.now


def _reveal(ctx: Context, member: Member, _: commands.Reveal) -> None:
    if ctx.live is None or ctx.playing:
        raise MudanError("hand_not_over")
    if not ctx.live.deal.revealed:
        ctx.live.deal.revealed = True
        ctx.emit(ending.revealed(ctx.live.hand))


def _next_hand(ctx: Context, member: Member, _: commands.NextHand) -> None:
    if ctx.live and not ctx.playing:
        ctx.live.deal.revealed = False
        ctx.shown_at = ctx.deal_at = ctx.now


_HANDLERS: dict[type, Callable[[Context, Member, Any], None]] = {
    commands.ActAhead: play.act_ahead,
    commands.Stand: seating.stand,
    commands.SitOut: seating.sit_out,
    commands.ComeBack: seating.come_back,
    commands.Prefer: _prefer,
    commands.Chat: _chat,
    commands.React: _react,
    commands.Skip: _skip,
    commands.Reveal: _reveal,
    commands.NextHand: _next_hand,
    commands.Start: hosting.start,
    commands.Pause: hosting.pause,
    commands.Lock: hosting.lock,
    commands.Remove: hosting.remove,
    commands.AddAi: hosting.add_ai,
    commands.GiveChips: hosting.give_chips,
    commands.Configure: hosting.configure,
    commands.GiveSeat: hosting.give_seat,
    commands.MakeHost: hosting.make_host,
}
