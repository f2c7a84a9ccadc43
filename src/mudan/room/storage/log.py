"""A table's log: writing each step's entry, and coming back from the entries."""

from collections.abc import Sequence

import msgspec

from mudan.errors import IllegalAction, InvalidRules
from mudan.room.context import Context, Shuffle
from mudan.room.hand.deal import Deal
from mudan.room.record import check_version
from mudan.room.state import VERSION, State
from mudan.room.steps import Entry, Move, Step
from mudan.room.storage import version1

_encode = msgspec.msgpack.Encoder().encode
_decode_state = msgspec.msgpack.Decoder(State).decode
_decode_move = msgspec.msgpack.Decoder(Move).decode


def entry(state: State, step: Step) -> Entry:
    state.entry, state.at = state.entry + 1, step.now
    if (move := step.move) is None:
        return Entry(state.entry, True, _encode(state))
    move.entry, move.seq = state.entry, state.seq
    return Entry(state.entry, False, _encode(move))


def restore(entries: Sequence[bytes], pace: float, shuffle: Shuffle | None) -> Context:
    read = version1.read if check_version(entries[0], VERSION) == 1 else _decode_state
    state, moves = read(entries[0]), [_decode_move(data) for data in entries[1:]]
    ctx = Context(state, pace, shuffle)
    try:
        if state.deal:
            _replay(ctx, state.deal, moves)
    except (IllegalAction, InvalidRules):
        # The rules have changed under a hand. Chips move only when one ends, so all go back.
        ctx.play = None
    if moves:
        state.entry, state.seq, state.at = moves[-1].entry, moves[-1].seq, moves[-1].at
    ctx.step = Step(state.at)
    return ctx


def _replay(ctx: Context, deal: Deal, moves: Sequence[Move]) -> None:
    play = ctx.take_up(deal)
    play.live.narrate(ctx.step)
    for move in moves:
        play.move(Step(move.at), move.seat, move.action, move.timed_out, move.command)
        member = play.member_at(move.seat)
        member.bank_used = move.bank_used
        if move.command is not None:
            member.remember(move.command)
