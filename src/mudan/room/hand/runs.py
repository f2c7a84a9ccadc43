"""The question whether to run an all-in twice. It takes everyone's yes, and no answer is a no."""

from mudan.errors import MudanError
from mudan.games import AskRuns
from mudan.room.hand.clock import Clock
from mudan.room.hand.live import Live
from mudan.room.protocol.commands import RunIt
from mudan.room.protocol.messages import RunsAsked
from mudan.room.steps import Step

RUNS_SECONDS = 15


class RunsQuestion:
    def __init__(self, live: Live) -> None:
        self._live = live
        self.clock = Clock(RUNS_SECONDS)

    @property
    def seats(self) -> tuple[int, ...]:
        """Those who are asked. Empty unless the question is open."""
        due = self._live.hand.dealer_step
        return due.seats if type(due) is AskRuns else ()

    def put(self, step: Step) -> None:
        """The hands are face up by now. AI players always agree, since it costs nothing."""
        live, deal = self._live, self._live.deal
        deal.stage = "asking"
        live.narrate(step)
        self.clock = Clock(RUNS_SECONDS).start(live.shown_at)
        self._agree(step, *[seat for seat in self.seats if deal.seats[seat].ai])

    def answer(self, step: Step, seat: int, command: RunIt, *, paused: bool) -> None:
        if not self.seats or command.turn != self._live.deal.turn:
            raise MudanError("stale_turn")
        if seat not in self.seats:
            raise MudanError("nothing_to_decide")
        if paused:
            raise MudanError("table_paused")
        if command.twice:
            self._agree(step, seat)
        else:
            self._live.run_board(step, 1, refused=seat)

    def _agree(self, step: Step, *seats: int) -> None:
        deal = self._live.deal
        deal.agreed = tuple(sorted({*deal.agreed, *seats}))
        if deal.agreed == self.seats:
            self._live.run_board(step, 2)

    def keep_time(self, now: float, *, running: bool) -> None:
        """Like a turn's clock, it starts afresh after a pause."""
        if not running:
            self.clock = Clock(RUNS_SECONDS)
        else:
            self.clock = self.clock.start(max(self._live.shown_at, now))

    def message(self, now: float) -> RunsAsked | None:
        if not self.seats:
            return None
        clock, deal = self.clock, self._live.deal
        wait_ms, ms = 0, None
        if clock.started_at is not None:
            wait_ms = round(max(0, clock.started_at - now) * 1000)
            ms = round(max(0, RUNS_SECONDS - clock.elapsed(now)) * 1000)
        return RunsAsked(deal.turn, self.seats, deal.agreed, wait_ms, ms, RUNS_SECONDS * 1000)
