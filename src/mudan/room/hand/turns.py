"""The turn in play: its clock, and what happens when, if the player sends nothing."""

from typing import NamedTuple
from zlib import crc32

from mudan.games import Action, Call, Check, Fold, Hand
from mudan.room.hand.clock import Clock
from mudan.room.hand.offers import turn_of
from mudan.room.people.member import Member
from mudan.room.protocol.commands import Choice
from mudan.room.protocol.messages import Turn
from mudan.room.settings import Settings

SHOW_SECONDS = 8
AI_SECONDS = 10
_BEAT = 0.4


class Plan(NamedTuple):
    when: float
    action: Action
    timed_out: bool = False


class TurnTimer:
    def __init__(
        self, hand: Hand, settings: Settings, gone_seconds: int | None, *, folds_the_absent: bool
    ) -> None:
        self._hand = hand
        self._settings = settings
        self._gone_seconds = gone_seconds
        self._folds_the_absent = folds_the_absent
        self.clock = Clock()
        self.asked = 0
        """The token of the latest question to an AI player."""
        self.decision: Action | None = None

    @property
    def thinking(self) -> float:
        """An AI player's pause. It looks random, and depends on neither cards nor decision."""
        return 0.6 + crc32(b"%d" % self.asked) % 1_300 / 1_000

    def _full_clock(self, member: Member) -> Clock:
        settings = self._settings
        if self._hand.legal.can_show:
            return Clock(SHOW_SECONDS)
        if settings.clock is None:
            return Clock(None if member.connected else self._gone_seconds)
        bank = 0 if member.ai else max(0, settings.time_bank - member.bank_used)
        return Clock(settings.clock, bank)

    def start(self, member: Member, at: float) -> None:
        self.clock = self._full_clock(member).start(at)

    def keep_running(self, member: Member, at: float) -> None:
        """The clock starts afresh after a pause, or when the player's time allowed changes."""
        if not self.clock.is_running or self.clock.seconds != self._full_clock(member).seconds:
            self.start(member, at)

    def stop(self, member: Member, now: float) -> None:
        """Whatever stops the clock, the player pays for the time bank that has run."""
        if self.clock.is_running:
            member.bank_used += self.clock.bank_used(now)
            self.clock = self.clock.stop(now)

    def plan(self, member: Member, ahead: Choice | None, pace: float, pause: float) -> Plan | None:
        """`pause` is how long an AI player seems to think."""
        hand, start = self._hand, self.clock.started_at
        if start is None:
            return None
        if member.status == "leaving" and hand.legal.can_fold:
            return Plan(start, Fold())
        if member.ai:
            if self.decision is None:
                return Plan(start + AI_SECONDS, hand.default_action)
            return Plan(start + pause, self.decision)
        if member.status in ("away", "leaving"):
            folds = self._folds_the_absent and hand.legal.can_fold
            return Plan(start + _BEAT * pace, Fold() if folds else hand.default_action)
        if ahead:
            facing_a_bet = Fold() if ahead == "check_fold" else Call()
            chosen = Check() if hand.legal.can_check else facing_a_bet
            if hand.legal.allows(chosen):
                return Plan(start + _BEAT * pace, chosen)
        when = self.clock.runs_out_at
        return None if when is None else Plan(when, hand.default_action, hand.legal.can_fold)

    def turn(self, number: int, now: float) -> Turn | None:
        clock = self.clock
        if clock.started_at is None:
            return turn_of(self._hand, number)
        wait_ms = _ms(clock.started_at - now)
        if clock.seconds is None:
            return turn_of(self._hand, number, wait_ms)
        ms, bank_ms = (
            _ms(clock.seconds - clock.elapsed(now)),
            _ms(clock.bank - clock.bank_used(now)),
        )
        return turn_of(self._hand, number, wait_ms, ms, clock.seconds * 1000, bank_ms)


def _ms(seconds: float) -> int:
    return round(max(0, seconds) * 1000)
