"""Chips coming onto the table and leaving it. At a public table each is a ledger transfer."""

from typing import Literal

from mudan.errors import MudanError
from mudan.room.context import Context
from mudan.room.settings import least_buy_in
from mudan.room.state import Member
from mudan.room.steps import HOUSE, Funds, ReadWallets, Transfer, table_account, wallet_account

_FUNDS_SECONDS = 5.0


def add(
    ctx: Context, member: Member, amount: int, reason: Literal["buy_in", "top_up"] = "top_up"
) -> None:
    if amount <= 0:
        return
    member.bought_in += amount
    if ctx.seat_of(member) is None:
        member.chips += amount
    else:
        member.chips_due += amount
    if ctx.state.kind == "public":
        table = table_account(ctx.state.id)
        ctx.outcome.transfers.append(Transfer(_account(member), table, amount, reason))


def cash_out(ctx: Context, member: Member) -> None:
    """Sends home all of a public player's coins that are not in the pot."""
    live, seat = ctx.playing, ctx.seat_of(member)
    in_pot = -live.hand.payoffs[seat] if live and seat is not None else 0
    amount = member.chips + member.chips_due - max(in_pot, 0)
    if amount > 0:
        member.chips, member.chips_due = member.chips + member.chips_due - amount, 0
        member.bought_in -= amount
        table = table_account(ctx.state.id)
        ctx.outcome.transfers.append(Transfer(table, _account(member), amount, "cash_out"))


def _account(member: Member) -> str:
    return HOUSE if member.ai else wallet_account(member.id)


def public_buy_in(ctx: Context, asked: int | None, wallet: int) -> int:
    settings = ctx.state.settings
    least, most = least_buy_in(settings), settings.chips
    if asked is not None and not least <= asked <= most:
        raise MudanError("bad_buy_in", least=least, most=most)
    if wallet < (asked or least):
        raise MudanError("cannot_afford", need=asked or least, have=wallet)
    return asked or min(most, wallet)


def shortfall(ctx: Context, member: Member) -> int:
    return ctx.state.settings.chips - member.chips - member.chips_due


def rebuy(ctx: Context, member: Member, wallet: int) -> None:
    if ctx.state.settings.tournament:
        raise MudanError("tournament_chips")
    if ctx.seat_of(member) is not None:
        if not member.wants_rebuy:
            ctx.notice("room.will_rebuy", name=member.name)
        member.wants_rebuy = True
        return
    amount = shortfall(ctx, member)
    if amount <= 0:
        raise MudanError("stack_is_full", chips=ctx.state.settings.chips)
    if ctx.state.kind == "public":
        need = max(1, ctx.least_stack - member.chips)
        if wallet < need:
            raise MudanError("cannot_afford", need=need, have=wallet)
        amount = min(amount, wallet)
    add(ctx, member, amount)
    ctx.notice("room.rebought", name=member.name, chips=amount)


def top_up(ctx: Context) -> None:
    """Between hands. A public player's top-up waits for the balance of their wallet."""
    state = ctx.state
    if state.settings.tournament:
        return
    low = max(ctx.least_stack, state.settings.chips // 5)
    unfunded = []
    for member in ctx.seated:
        amount = shortfall(ctx, member)
        is_low = member.chips < low and (member.ai or state.kind == "practice")
        if amount <= 0 or not (is_low or member.top_up or member.wants_rebuy):
            member.wants_rebuy = False
        elif state.kind == "public" and not member.ai:
            unfunded.append(member.id)
        else:
            add(ctx, member, amount)
            member.wants_rebuy = False
            if state.kind == "friends":
                ctx.notice("room.rebought", name=member.name, chips=amount)
    if unfunded:
        ctx.outcome.work.append(ReadWallets(tuple(unfunded)))
        ctx.funds_until = ctx.now + _FUNDS_SECONDS


def fund(ctx: Context, funds: Funds) -> None:
    ctx.funds_until = 0.0
    for player, wallet in funds.wallets.items():
        member = ctx.state.members.get(player)
        if not member or member.chair is None or ctx.seat_of(member) is not None:
            continue
        if member.top_up or member.wants_rebuy:
            member.wants_rebuy = False
            if member.chips + wallet >= ctx.least_stack:
                add(ctx, member, min(shortfall(ctx, member), wallet))
            ctx.changed = True
