"""What happens to a turn if nobody acts, and when."""

from typing import NamedTuple
from zlib import crc32

from mudan.games import Action, Call, Check, Fold
from mudan.room.context import Context
from mudan.room.live import Live
from mudan.room.messages import Turn
from mudan.room.offers import turn_of
from mudan.room.state import Member

SHOW_SECONDS = 8
GONE_SECONDS = 120
"""How long a friend room without a clock waits for a player who has lost the connection."""
AI_SECONDS = 10
_BEAT = 0.4


class Plan(NamedTuple):
    when: float
    action: Action
    timed_out: bool = False


def plan(ctx: Context, live: Live, seat: int) -> Plan | None:
    member, hand, pace = ctx.at_seat(live, seat), live.hand, ctx.hand_pace(live)
    if member.leaving and hand.legal.can_fold:
        return Plan(live.starts_at, Fold())
    if member.ai:
        if live.decision is None:
            return Plan(live.starts_at + AI_SECONDS, hand.default_action)
        return Plan(live.starts_at + _thinking(ctx, live) * pace, live.decision)
    if member.absent or member.leaving:
        return Plan(live.starts_at + _BEAT * pace, hand.default_action)
    if member.ahead and (chosen := _chosen_ahead(live, member)):
        return Plan(live.starts_at + _BEAT * pace, chosen)
    start, seconds, bank = _allowance(ctx, live, member)
    if seconds is None:
        return None
    return Plan(start + seconds + bank, hand.default_action, timed_out=hand.legal.can_fold)


def _thinking(ctx: Context, live: Live) -> float:
    """It looks random, and depends on nothing but the table and the count of its updates."""
    return 0.6 + crc32(f"{live.asked}:{ctx.state.id}".encode()) % 1_300 / 1_000


def _chosen_ahead(live: Live, member: Member) -> Action | None:
    legal = live.hand.legal
    if legal.can_check:
        return Check()
    chosen = Call() if member.ahead == "call" else Fold()
    return chosen if legal.allows(chosen) else None


def _allowance(ctx: Context, live: Live, member: Member) -> tuple[float, int | None, float]:
    """When the clock starts, its seconds, and those of the time bank."""
    state = ctx.state
    if live.hand.legal.can_show:
        return live.starts_at, SHOW_SECONDS, 0
    if state.settings.clock is not None:
        bank = 0 if member.ai else max(0, state.settings.time_bank - member.bank_used)
        return live.starts_at, state.settings.clock, bank
    if state.kind == "friends" and not member.connected:
        return max(live.starts_at, member.gone_since), GONE_SECONDS, 0
    return live.starts_at, None, 0


def charge_bank(ctx: Context, live: Live, member: Member) -> None:
    start, seconds, bank = _allowance(ctx, live, member)
    if bank and seconds is not None:
        member.bank_used += min(bank, max(0, ctx.now - start - seconds))


def reading(ctx: Context) -> object:
    """Differs whenever viewers need a new `Turn`."""
    live = ctx.playing
    if live is None or live.hand.to_act is None:
        return None
    allowance = _allowance(ctx, live, ctx.at_seat(live, live.hand.to_act))
    return ctx.state.turn, len(live.deal.moves), ctx.state.paused, allowance


def turn(ctx: Context) -> Turn | None:
    live = ctx.playing
    if live is None or live.hand.to_act is None:
        return None
    start, seconds, bank = _allowance(ctx, live, ctx.at_seat(live, live.hand.to_act))
    wait_ms = round(max(0, start - ctx.now) * 1000)
    if seconds is None or ctx.state.paused:
        return turn_of(live.hand, ctx.state.turn, wait_ms)
    left = seconds - max(0, ctx.now - start)
    ms, bank_ms = round(max(0, left) * 1000), round(max(0, bank + min(0, left)) * 1000)
    return turn_of(live.hand, ctx.state.turn, wait_ms, ms, seconds * 1000, bank_ms)
