"""The turns of a hand: people's actions, choices made ahead, AI decisions and time-outs."""

from mudan.errors import MudanError
from mudan.games import Action, Look, Raise, Show
from mudan.games.events import BoardDealt, Collected
from mudan.room import clock, ending, seating
from mudan.room.commands import Act, ActAhead
from mudan.room.context import Context
from mudan.room.live import Live
from mudan.room.state import Member, Move
from mudan.room.steps import Decide, Decided

MOST_TIMEOUTS = 2
MOST_MOVES = 1_100
"""More than Zhajinhua can reach. It keeps a war of least raises from growing without end."""


def act(ctx: Context, member: Member, command: Act) -> None:
    live, seat = _place_of(ctx, member)
    deal, action = live.deal, command.action
    # Looking, and showing afterwards, answer no one turn, so any turn of this hand will do.
    any_time = type(action) is Look or deal.stage == "over"
    if not (deal.first_turn if any_time else ctx.state.turn) <= command.turn <= ctx.state.turn:
        raise MudanError("stale_turn")
    if deal.stage == "over":
        ending.show_afterwards(ctx, live, seat, action)
        return
    if deal.stage == "figuring":
        raise MudanError("stale_turn")
    if ctx.state.paused:
        raise MudanError("table_paused")
    if len(deal.moves) >= MOST_MOVES and _prolongs(live, action):
        raise MudanError("too_many_raises", count=MOST_MOVES)
    move(ctx, live, seat, action, command=command.id)
    if member.absent:
        seating.come_back(ctx, member)
        ctx.changed = True


def _prolongs(live: Live, action: Action) -> bool:
    return isinstance(action, Raise) and action.to in live.hand.legal.raise_to[:-1]


def act_ahead(ctx: Context, member: Member, command: ActAhead) -> None:
    live, seat = _place_of(ctx, member)
    if command.choice is not None:
        if live.hand.is_over or not live.deal.street_turn <= command.turn <= ctx.state.turn:
            raise MudanError("stale_turn")
        turn = clock.turn(ctx)
        price = turn.prices[seat] if turn else None
        if price is None:
            raise MudanError("nothing_to_decide")
        if command.choice == "call" and command.price != price:
            raise MudanError("price_changed", price=price)
        member.ahead_price = price
    member.ahead = command.choice
    ctx.own_changed.append(member)


def _place_of(ctx: Context, member: Member) -> tuple[Live, int]:
    seat = ctx.live.seat_of(member.id) if ctx.live else None
    if ctx.live is None or seat is None:
        raise MudanError("not_dealt_in")
    return ctx.live, seat


def move(
    ctx: Context,
    live: Live,
    seat: int,
    action: Action,
    timed_out: bool = False,
    command: str | None = None,
) -> None:
    """Plays one action. A restore plays each stored `Move` through here again."""
    member, state = ctx.at_seat(live, seat), ctx.state
    used = member.bank_used
    takes_turn = type(action) is not Look
    if takes_turn and seat == live.hand.to_act and live.hand.legal.allows(action):
        clock.charge_bank(ctx, live, member)
        used = member.bank_used
    events = live.act(seat, action, timed_out)
    ctx.changed |= ctx.move is not None or member.leaving
    ctx.move = Move(0, 0, ctx.now, seat, action, timed_out, used, command)

    if timed_out:
        _count_timeout(ctx, member)
    elif command is not None:
        member.timeouts = 0
    new_street = any(type(event) in (Collected, BoardDealt) for event in events)
    _lapse(ctx, live, seat if takes_turn else None, new_street)
    if new_street:
        live.deal.street_turn = state.turn + 1
    if takes_turn:
        # Whoever acts has seen the table, so time that was allowed for showing it is not owed.
        ctx.shown_at = min(ctx.shown_at, ctx.now)
        go_on(ctx, live)
    else:
        ctx.narrate(live)
        if member.ai:
            open_turn(ctx, live)


def _count_timeout(ctx: Context, member: Member) -> None:
    member.timeouts += 1
    if member.timeouts >= MOST_TIMEOUTS or not member.connected:
        member.sitting_out = member.absent = True
        ctx.notice("room.sat_out", name=member.name)
        ctx.changed = True


def _lapse(ctx: Context, live: Live, acted: int | None, new_street: bool) -> None:
    hand, members = live.hand, ctx.state.members
    for seat, who in enumerate(live.deal.seats):
        member = members[who.player]
        if member.ahead and (
            seat == acted
            or new_street
            or hand.is_over
            or seat not in hand.in_hand
            or (member.ahead == "call" and hand.call_price(seat) != member.ahead_price)
        ):
            member.ahead = None
            ctx.own_changed.append(member)


def go_on(ctx: Context, live: Live) -> None:
    """From a deal or an action to the next decision, or to the end."""
    hand = live.hand
    while hand.to_act is not None and hand.legal.can_show and not _is_asked(ctx, live, hand.to_act):
        live.act(hand.to_act, hand.default_action)
    ctx.state.turn += 1
    if hand.is_over:
        ending.conclude(ctx, live)
    else:
        ctx.narrate(live)
        open_turn(ctx, live)


def _is_asked(ctx: Context, live: Live, seat: int) -> bool:
    """A hand that may still win is shown without asking, so that none is thrown away."""
    member = ctx.at_seat(live, seat)
    is_here = member.connected and not (member.absent or member.leaving)
    return is_here and not member.auto_muck and live.hand.default_action != Show()


def start_clock(ctx: Context, live: Live) -> None:
    """Starts a full clock, once viewers have been shown what came before."""
    live.starts_at = max(ctx.shown_at, ctx.now)


def open_turn(ctx: Context, live: Live) -> None:
    seat = live.hand.to_act
    start_clock(ctx, live)
    live.decision = None
    if seat is not None and (level := ctx.at_seat(live, seat).ai):
        live.asked = ctx.state.seq + 1
        ctx.outcome.work.append(Decide(live.asked, level, live.hand.view(seat)))


def decided(ctx: Context, answer: Decided) -> None:
    live = ctx.playing
    if live is None or live.hand.to_act is None or answer.token != live.asked:
        return
    if live.decision is None and ctx.at_seat(live, live.hand.to_act).ai:
        is_legal = answer.action is not None and live.hand.legal.allows(answer.action)
        live.decision = answer.action if is_legal else live.hand.default_action
