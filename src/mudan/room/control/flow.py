"""What a table does by itself: after any change, when its time comes, and after a restart."""

from mudan.errors import MudanError
from mudan.room.context import Context
from mudan.room.control import dealing, hosting, presence, seating
from mudan.room.protocol.messages import Placing, Standings
from mudan.room.steps import Figured, Funds

STANDINGS_KEPT = 10
_RECONNECT_SECONDS = 5.0


def deadline(ctx: Context) -> float | None:
    times = [when for when in (_next_in_play(ctx), ctx.chores_at) if when is not None]
    return min(times, default=None)


def _next_in_play(ctx: Context) -> float | None:
    play = ctx.playing
    if play is None:
        return next_deal(ctx) if ctx.will_deal else None
    if play.question.seats:
        return play.question.clock.runs_out_at
    if play.live.hand.to_act is None:
        return play.live.ends_at
    plan = play.plan()
    return plan.when if plan else None


def next_deal(ctx: Context) -> float:
    """It waits a moment for someone who has only just gone, as to reload the page."""
    when, grace = max(ctx.deal_at, ctx.bank.busy_until), _RECONNECT_SECONDS * ctx.pace
    gone = [m.gone_since for m in ctx.roster.in_chairs if m.status == "playing"]
    return max([when, *(min(since, when) + grace for since in gone if since is not None)])


def advance(ctx: Context) -> None:
    """Does the next thing that is due."""
    step, play = ctx.step, ctx.playing
    if ctx.chores_at is not None and ctx.chores_at <= step.now:
        presence.act_on_idle(ctx, ctx.chores_at)
    elif (when := _next_in_play(ctx)) is None or when > step.now:
        step.save_nothing()
    elif play is None:
        dealing.deal(ctx)
    elif play.question.seats:
        play.live.run_board(step, 1)
    elif (seat := play.live.hand.to_act) is None:
        play.live.run_out(step)
    elif plan := play.plan():
        play.move(step, seat, plan.action, plan.timed_out)


def figured(ctx: Context, answer: Figured) -> None:
    deal = ctx.state.deal
    if ctx.play and deal and (deal.number, deal.stage) == (answer.hand, "figuring"):
        ctx.play.live.run_out(ctx.step, answer.equities)


def funded(ctx: Context, funds: Funds) -> None:
    free = [member for member in ctx.roster.in_chairs if ctx.seat_of(member) is None]
    ctx.bank.fund(ctx.step, free, ctx.state.settings, funds.wallets)
    for member in ctx.roster.people:
        member.refill += funds.refills.get(member.id, 0)


def settle(ctx: Context) -> None:
    """After any change: pays a shown hand, tidies the chairs, and sets the deadlines."""
    state, step, play = ctx.state, ctx.step, ctx.playing
    if play:
        play.keep_tempo(step.now)
    if play and play.live.deal.stage == "showing" and play.live.ends_at <= step.now:
        dealing.pay(ctx, play)
    seating.tidy(ctx)
    if state.upcoming and not ctx.playing:
        hosting.apply_settings(ctx, state.upcoming)
        seating.tidy(ctx)
    if not ctx.playing:
        state.format.between_hands(step, ctx.roster, state.settings)
    _post_results(ctx)
    format, play = state.format, ctx.playing
    format.attend(step, ctx.roster)

    could_deal = ctx.will_deal
    ctx.will_deal = format.can_deal(ctx.roster, ctx.least_stack, state.deal)
    if ctx.will_deal and not could_deal:
        ctx.deal_at = max(ctx.deal_at, step.now + format.first_deal_seconds * ctx.pace)
    if play:
        play.keep_time(step.now, running=not format.is_paused)
    running = ctx.will_deal or (play is not None and not format.is_paused)
    times = [
        format.keep_time(step.now, running=running),
        state.host.keep_filled(step, ctx.roster) if ctx.policy.is_hosted else None,
        *presence.watch_idle(ctx),
    ]
    ctx.chores_at = min((when for when in times if when is not None), default=None)


def _post_results(ctx: Context) -> None:
    if results := sorted(ctx.step.outcome.results, key=lambda result: result.place):
        places = tuple(Placing(r.place, r.player, r.name, r.score) for r in results)
        standings = Standings(results[0].event, places)
        ctx.state.standings = [*ctx.state.standings, standings][-STANDINGS_KEPT:]
        ctx.step.emit(standings)


def resume(ctx: Context, connected: tuple[str, ...]) -> None:
    """No clock counts the time for which the table was down."""
    state, step = ctx.state, ctx.step
    for person in ctx.roster.people:
        is_here = person.id in connected and person.id not in state.door.removed
        person.gone_since, person.idle_since = None if is_here else step.now, None
    state.format.keep_time(state.at, running=False)
    if state.deal and not ctx.play:
        if state.deal.stage != "over":
            step.notice("room.hand_void")
        ctx.clear_hand()
        state.last_turn += 1_000  # Past any turn that the lost moves had reached.
    if ctx.play:
        ctx.play.live.shown_at = step.now
    if (play := ctx.playing) is None:
        dealing.top_up(ctx)
    elif play.live.hand.to_act is None and not play.question.seats:
        play.live.conclude(step)
    else:
        play.live.shown_at += 0 if connected else _RECONNECT_SECONDS * ctx.pace
        if play.question.seats:
            play.question.put(step)
        else:
            play.open_turn(step)


def close(ctx: Context) -> None:
    if ctx.playing:
        raise MudanError("hand_not_over")
    for member in ctx.roster.everyone:
        seating.stand(ctx, member)
    ctx.state.closed = True
