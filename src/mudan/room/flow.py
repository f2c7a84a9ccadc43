"""What a table does by itself: after any change, and when its time comes."""

from mudan.room import (
    announcing,
    clock,
    dealing,
    ending,
    hosting,
    play,
    presence,
    seating,
    tournament,
)
from mudan.room.context import Context

_FIRST_DEAL_SECONDS = 1.0


def deadline(ctx: Context) -> float | None:
    times = [when for when in (_next_in_play(ctx), ctx.chores_at) if when is not None]
    return min(times, default=None)


def _next_in_play(ctx: Context) -> float | None:
    live = ctx.playing
    if live is None:
        return max(ctx.deal_at, ctx.funds_until) if ctx.will_deal else None
    if live.hand.to_act is None:
        return live.starts_at + ending.FIGURE_SECONDS
    plan = None if ctx.state.paused else clock.plan(ctx, live, live.hand.to_act)
    return plan.when if plan else None


def advance(ctx: Context) -> None:
    """Does what is due."""
    if ctx.chores_at is not None and ctx.chores_at <= ctx.now:
        presence.act_on_absences(ctx)
        ctx.changed = True
        return
    when = _next_in_play(ctx)
    if when is None or when > ctx.now:
        return
    live = ctx.playing
    if live is None:
        dealing.deal(ctx)
    elif (seat := live.hand.to_act) is None:
        ending.finish(ctx, live)
    elif plan := clock.plan(ctx, live, seat):
        play.move(ctx, live, seat, plan.action, plan.timed_out)


def settle(ctx: Context) -> None:
    """Draws every consequence of a change, so that no command has to think of them."""
    state = ctx.state
    seating.tidy(ctx)
    if state.upcoming and not ctx.playing:
        hosting.apply_settings(ctx, state.upcoming)
        seating.tidy(ctx)
    presence.mark_idle(ctx)

    could_deal, ctx.will_deal = ctx.will_deal, dealing.can_deal(ctx)
    if ctx.will_deal and not could_deal and state.kind != "practice":
        ctx.deal_at = max(ctx.deal_at, ctx.now + _FIRST_DEAL_SECONDS * ctx.pace)

    times = presence.deadlines(ctx)
    if state.contest and ctx.in_tournament:
        running = ctx.will_deal or (ctx.playing is not None and not state.paused)
        tournament.run_clock(state.contest, running, ctx.now)
        if running and (level := tournament.level(ctx)):
            times.append(ctx.now + (level.ms + 1) / 1000)
    ctx.chores_at = min(times, default=None)
    announcing.announce(ctx)
