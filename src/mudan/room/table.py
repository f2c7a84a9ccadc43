"""A table across hands. It does no I/O: an input and the time go in, and an outcome comes out."""

from collections.abc import Sequence

import msgspec

from mudan.errors import MudanError
from mudan.games import View
from mudan.room import steps
from mudan.room.context import Context, Shuffle
from mudan.room.control import directing, flow, presence, requests
from mudan.room.control.home_options import check_options
from mudan.room.formats import format_for
from mudan.room.kinds import POLICIES
from mudan.room.protocol.commands import ActAhead, Command, Prefer, Rebuy, Sit
from mudan.room.protocol.messages import Ack
from mudan.room.settings import Kind, Settings, Tier, check_settings
from mudan.room.state import State
from mudan.room.steps import Input, Listing, Outcome, Step, TableReport
from mudan.room.storage import log
from mudan.room.updates import views
from mudan.room.updates.outbox import Outbox

_encode = msgspec.json.Encoder().encode


class Table:
    """Make one with `open` or `restore`.

    `pace` scales every pause that is there for show, and no player's clock. `shuffle` puts a deck
    in order; without it the operating system's generator does.
    """

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._outbox = Outbox()

    @classmethod
    def open(
        cls,
        id: str,
        kind: Kind,
        settings: Settings,
        *,
        tier: Tier | None = None,
        pace: float = 1.0,
        shuffle: Shuffle | None = None,
    ) -> "Table":
        check_settings(settings)
        policy = POLICIES[kind]
        check_options(settings, policy)
        format = format_for(settings, policy.format)(started=not policy.is_hosted)
        state = State(id=id, kind=kind, tier=tier, settings=settings, format=format)
        return cls(Context(state, pace, shuffle))

    @classmethod
    def restore(
        cls, entries: Sequence[bytes], *, pace: float = 1.0, shuffle: Shuffle | None = None
    ) -> "Table":
        """From the last checkpoint and the entries since. Give it `Resume` before playing on."""
        return cls(log.restore(entries, pace, shuffle))

    def handle(self, given: Input, now: float, wall: float | None = None) -> Outcome:
        """One step. If it raises `MudanError`, nothing has changed.

        `now` measures durations, and may start anywhere after a restore. `wall` is the time of
        day that finished hands and results are given, if that is another.
        """
        ctx = self._ctx
        if ctx.state.closed:
            raise MudanError("table_not_found")
        step = ctx.step = Step(now, wall)
        self._take(given)
        if step.is_saved:
            if step.move is None:
                step.outcome.listing_changed = True
                flow.settle(ctx)
                self._outbox.announce(ctx)
            self._outbox.send(ctx)
            step.outcome.entry = log.entry(ctx.state, step)
        return step.outcome

    def _take(self, given: Input) -> None:
        ctx = self._ctx
        match given:
            case steps.Request(player, _, command):
                requests.serve(ctx, given)
                ctx.step.outcome.reply = _encode(Ack(command.id))
                if isinstance(command, Prefer | ActAhead) and ctx.step.is_saved:
                    self._outbox.confirm(player)
            case steps.Tick():
                flow.advance(ctx)
            case steps.Decided():
                if play := ctx.playing:
                    play.decided(given)
                flow.advance(ctx)
            case steps.Funds():
                flow.funded(ctx, given)
            case steps.Figured():
                flow.figured(ctx, given)
            case steps.Connected(player, name):
                presence.connect(ctx, player, name)
            case steps.Disconnected(player):
                presence.disconnect(ctx, player)
            case steps.Renamed(player, name):
                presence.rename(ctx, player, name)
            case steps.Forget(player):
                presence.forget(ctx, player)
            case steps.Expel(player, unseat):
                presence.shut_out(ctx, player, unseat=unseat)
            case steps.Appoint(player):
                presence.relieve_stand_in(ctx, player)
            case steps.Direct():
                directing.carry_out(ctx, given)
            case steps.Resume(connected):
                flow.resume(ctx, connected)
            case steps.Close():
                flow.close(ctx)

    def welcome(self, player: str, since: int | None = None) -> list[bytes]:
        """For a new socket, just after its `Connected`: the updates it missed, or a snapshot."""
        return self._outbox.welcome(self._ctx, player, since)

    @property
    def deadline(self) -> float | None:
        """When to send the next `Tick`, if nothing else comes first."""
        return flow.deadline(self._ctx)

    def is_in_hand(self, player: str) -> bool:
        """Whether the player has cards in a hand that is not over."""
        play = self._ctx.playing
        return play is not None and play.live.seat_of(player) in play.live.hand.in_hand

    def decision_of(self, player: str) -> tuple[int, View] | None:
        """The turn's number and the player's view, if the hand is waiting for their bet."""
        play = self._ctx.playing
        if play is None or not play.live.hand.legal.can_fold:
            return None
        hand, seat = play.live.hand, play.live.seat_of(player)
        return (play.live.deal.turn, hand.view(seat)) if seat == hand.to_act else None

    def needs_wallet(self, command: Command) -> bool:
        return isinstance(command, Sit | Rebuy) and self._ctx.bank.holds_coins

    @property
    def kind(self) -> Kind:
        return self._ctx.state.kind

    @property
    def settings(self) -> Settings:
        return self._ctx.state.settings

    @property
    def coins(self) -> int:
        """What the table's account in the ledger must hold."""
        ctx = self._ctx
        return sum(m.stack.total for m in ctx.roster.everyone) if ctx.bank.holds_coins else 0

    @property
    def idle(self) -> bool:
        ctx = self._ctx
        return not ctx.playing and not any(p.seated or p.connected for p in ctx.roster.people)

    @property
    def closed(self) -> bool:
        return self._ctx.state.closed

    @property
    def listing(self) -> Listing:
        return views.listing(self._ctx)

    @property
    def report(self) -> TableReport:
        """Only of a tournament's table."""
        return directing.report(self._ctx)
