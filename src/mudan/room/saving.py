"""A table's log: writing each step's entry, and coming back from the entries."""

from collections.abc import Sequence

import msgspec

from mudan.errors import IllegalAction, InvalidRules
from mudan.room import chips, ending, play, requests, tournament
from mudan.room.context import Context, Shuffle
from mudan.room.live import Live
from mudan.room.record import check_version
from mudan.room.state import VERSION, Move, State
from mudan.room.steps import Entry, Resume

_RECONNECT_SECONDS = 5.0

_encode = msgspec.msgpack.Encoder().encode
_decode_state = msgspec.msgpack.Decoder(State).decode
_decode_move = msgspec.msgpack.Decoder(Move).decode


def entry(ctx: Context) -> Entry | None:
    state, move = ctx.state, ctx.move
    if not ctx.changed and move is None:
        return None
    state.entry += 1
    state.at = ctx.now
    if ctx.changed or move is None:
        return Entry(state.entry, True, _encode(state))
    move.entry, move.seq = state.entry, state.seq
    return Entry(state.entry, False, _encode(move))


def restore(entries: Sequence[bytes], pace: float, shuffle: Shuffle | None) -> Context:
    check_version(entries[0], VERSION)
    state = _decode_state(entries[0])
    ctx = Context(state, pace, shuffle)
    moves = [_decode_move(data) for data in entries[1:]]
    try:
        _replay(ctx, moves)
    except (IllegalAction, InvalidRules):
        # The rules have changed under a hand. Chips move only when one ends, so all go back.
        ctx.live = None
    if moves:
        state.entry, state.seq, state.at = moves[-1].entry, moves[-1].seq, moves[-1].at
    ctx.begin(state.at)
    return ctx


def _replay(ctx: Context, moves: Sequence[Move]) -> None:
    if ctx.state.deal is None:
        return
    live = ctx.live = Live(ctx.state.deal)
    ctx.narrate(live)
    for move in moves:
        ctx.begin(move.at)
        play.move(ctx, live, move.seat, move.action, move.timed_out, move.command)
        member = ctx.at_seat(live, move.seat)
        member.bank_used = move.bank_used
        if move.command is not None:
            requests.remember(member, move.command)


def resume(ctx: Context, given: Resume) -> None:
    """No clock counts the time for which the table was down."""
    state = ctx.state
    ctx.changed = True
    for person in ctx.people:
        person.connected = person.id in given.connected and not person.removed
        person.gone_since, person.idle_since = ctx.now, None
    if state.contest:
        tournament.run_clock(state.contest, False, state.at)
    if state.deal and not ctx.live:
        if state.deal.stage != "over":
            ctx.notice("room.hand_void")
        state.deal = None
        state.turn += 1_000  # Past any turn that the lost moves had reached.
        for member in state.members.values():
            member.ahead = None
        ending.pay_dues(ctx)

    ctx.shown_at = ctx.now + (0 if given.connected else _RECONNECT_SECONDS * ctx.pace)
    live = ctx.playing
    if live is None:
        ctx.shown_at = ctx.now
        chips.top_up(ctx)
    elif live.deal.stage == "figuring":
        ending.ask_chances(ctx, live)
    else:
        play.open_turn(ctx, live)
