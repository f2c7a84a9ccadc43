"""What runs in the coach's processes, and how its results are encoded for the store."""

import zlib
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from mudan import review
from mudan.history import History
from mudan.history.record import counted_moves
from mudan.review import Decision
from mudan.review.summary import Summary, Tally, summarise, tally
from mudan.review.summary.tallies import TALLY_VERSION
from mudan.server import limits
from mudan.store.hands.analyses import Analysed
from mudan.store.hands.own import OwnHand

VERSION = f"{review.VERSION}.{TALLY_VERSION}"


def graded(history: History, seat: int | None) -> list[Decision]:
    """A file can hold a hand of any length, so only its first decisions are graded."""
    if seat is None:
        return []
    own = [at for at, mover, _ in counted_moves(history.events) if mover == seat]
    if len(own) > limits.GRADED_A_HAND:
        history = replace(history, events=history.events[: own[limits.GRADED_A_HAND]])
    return review.review(history, seat)


def analyse(hand: OwnHand) -> Analysed:
    """A move that the clock made was no decision, and nor has a spectator any."""
    history, timed_out = hand.history(), hand.timed_out()
    if history.hero is None:
        return Analysed(history.game.name, decisions=_encode([]))
    decisions = [each for each in graded(history, history.hero) if each.move not in timed_out]
    counted = tally(history, decisions)
    return Analysed(
        game=history.game.name,
        graded=sum(mark.grade is not None for mark in counted.marks),
        sound=sum(mark.is_sound for mark in counted.marks),
        loss=sum(mark.loss for mark in counted.marks if mark.is_fault),
        mistakes=tuple((mark.move, mark.loss) for mark in counted.marks if mark.is_mistake),
        tally=msgspec.msgpack.encode(counted),
        decisions=_encode(decisions),
    )


def _encode(decisions: list[Decision]) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(decisions))


def decode(decisions: bytes) -> list[Decision] | None:
    """None if the analysis failed, or its row is damaged."""
    try:
        return msgspec.msgpack.decode(zlib.decompress(decisions), type=list[Decision])
    except (zlib.error, msgspec.DecodeError):
        return None


def add_up(tallies: Mapping[str, bytes]) -> tuple[Summary, list[str]]:
    """Also gives the keys of the hands that it counted, which leave out those that failed."""
    decoder, sound = msgspec.msgpack.Decoder(Tally), {}
    for key, encoded in tallies.items():
        with suppress(msgspec.DecodeError):
            sound[key] = decoder.decode(encoded)
    return summarise(sound.values()), list(sound)
