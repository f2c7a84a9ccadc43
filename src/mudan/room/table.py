"""A table across hands. It does no I/O: an input and the time go in, and an outcome comes out."""

from collections import deque
from collections.abc import Sequence

import msgspec

from mudan.errors import MudanError
from mudan.room import (
    announcing,
    chips,
    clock,
    ending,
    flow,
    play,
    presence,
    requests,
    saving,
    seating,
    steps,
    tournament,
)
from mudan.room.commands import Command, Rebuy, Sit
from mudan.room.context import Context, Shuffle
from mudan.room.messages import Ack, CaughtUp, Update
from mudan.room.settings import Kind, Settings, Tier, check_settings
from mudan.room.state import Rotation, State
from mudan.room.steps import Input, Listing, Outcome, Score, Sitter

UPDATES_KEPT = 12

_encode = msgspec.json.Encoder().encode


def _update(seq: int, events: list[msgspec.Raw]) -> bytes:
    """From events that are encoded once for all the versions of an update."""
    return _encode(Update(seq, events))  # type: ignore[arg-type]


class Table:
    """Make one with `open` or `restore`.

    `pace` scales every pause that is there for show, and no player's clock. `shuffle` puts a deck
    in order; without it the operating system's generator does.
    """

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._recent: deque[tuple[bytes, dict[str, bytes]]] = deque(maxlen=UPDATES_KEPT)
        self._clock: object = None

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
        state = State(id=id, kind=kind, tier=tier, settings=settings, rotation=Rotation())
        state.started = kind != "friends"
        return cls(Context(state, pace, shuffle))

    @classmethod
    def restore(
        cls, entries: Sequence[bytes], *, pace: float = 1.0, shuffle: Shuffle | None = None
    ) -> "Table":
        """From the last checkpoint and the entries since. Give it `Resume` before playing on."""
        return cls(saving.restore(entries, pace, shuffle))

    def handle(self, given: Input, now: float) -> Outcome:
        """One step. If it raises `MudanError`, nothing has changed."""
        ctx = self._ctx
        if ctx.state.closed:
            raise MudanError("table_not_found")
        ctx.begin(now)
        self._take(given)
        outcome = ctx.outcome
        if ctx.changed or not ctx.state.entry:
            ctx.changed = outcome.listing_changed = True
            flow.settle(ctx)
        self._tell(outcome)
        outcome.entry = saving.entry(ctx)
        ctx.end()
        return outcome

    def _take(self, given: Input) -> None:
        ctx = self._ctx
        match given:
            case steps.Request():
                requests.serve(ctx, given)
                ctx.outcome.reply = _encode(Ack(given.command.id))
            case steps.Tick():
                flow.advance(ctx)
            case steps.Decided():
                play.decided(ctx, given)
                flow.advance(ctx)
            case steps.Funds():
                chips.fund(ctx, given)
            case steps.Figured():
                ending.figured(ctx, given)
            case steps.Connected(player, name):
                presence.connect(ctx, player, name)
            case steps.Disconnected(player):
                presence.disconnect(ctx, player)
            case steps.Renamed(player, name):
                presence.rename(ctx, player, name)
            case steps.Resume():
                saving.resume(ctx, given)
            case steps.Close():
                self._close()

    def _close(self) -> None:
        ctx = self._ctx
        if ctx.playing:
            raise MudanError("hand_not_over")
        for member in ctx.seated:
            seating.stand(ctx, member)
        ctx.state.closed = ctx.changed = True

    def _tell(self, outcome: Outcome) -> None:
        """Makes the step's update for everyone, and one for each who is told a secret."""
        ctx, events = self._ctx, self._ctx.events
        if (reading := clock.reading(ctx)) != self._clock:
            self._clock = reading
            if turn := clock.turn(ctx):
                ctx.emit(turn)
        if events:
            # Every update is stored, so that no number is used twice.
            ctx.changed |= ctx.move is None
            seq = ctx.state.seq = ctx.state.seq + 1
            parts = [(msgspec.Raw(_encode(event)), to) for event, to in events]
            outcome.public = _update(seq, [part for part, to in parts if to is None])
            for _, player in parts:
                if player is not None and player not in outcome.private:
                    own = [part for part, to in parts if to is None or to == player]
                    outcome.private[player] = _update(seq, own)
            self._recent.append((outcome.public, outcome.private))
        for member in ctx.own_changed:
            outcome.direct.append((member.id, _encode(announcing.yours(member))))
        for player in ctx.needs_snapshot:
            self._recent.clear()
            outcome.direct += [(player, message) for message in self.welcome(player)]

    def welcome(self, player: str, since: int | None = None) -> list[bytes]:
        """For a new socket, just after its `Connected`: the updates it missed, or a snapshot."""
        ctx = self._ctx
        missed = -1 if since is None else ctx.state.seq - since
        if since and 0 <= missed <= len(self._recent) and self._recent:
            updates = list(self._recent)[len(self._recent) - missed :]
            messages = [private.get(player, public) for public, private in updates]
            caught_up = CaughtUp(ctx.state.seq, clock.turn(ctx), tournament.level(ctx))
            messages.append(_encode(caught_up))
        else:
            messages = [_encode(announcing.snapshot(ctx, player))]
        if member := ctx.state.members.get(player):
            messages.append(_encode(announcing.yours(member)))
        return messages

    @property
    def deadline(self) -> float | None:
        """When to send the next `Tick`, if nothing else comes first."""
        return flow.deadline(self._ctx)

    def needs_wallet(self, command: Command) -> bool:
        return isinstance(command, Sit | Rebuy) and self.kind == "public"

    @property
    def kind(self) -> Kind:
        return self._ctx.state.kind

    @property
    def tier(self) -> Tier | None:
        return self._ctx.state.tier

    @property
    def settings(self) -> Settings:
        return self._ctx.state.settings

    @property
    def coins(self) -> int:
        """What the table's account in the ledger must hold."""
        members = self._ctx.state.members.values()
        return sum(m.chips + m.chips_due for m in members) if self.kind == "public" else 0

    @property
    def idle(self) -> bool:
        ctx = self._ctx
        return not ctx.playing and not any(p.seated or p.connected for p in ctx.people)

    @property
    def closed(self) -> bool:
        return self._ctx.state.closed

    @property
    def listing(self) -> Listing:
        ctx = self._ctx
        people = [Sitter(p.id, p.name, p.chips + p.chips_due) for p in ctx.people if p.seated]
        return Listing(
            game=self.settings.game.name,
            chairs=self.settings.chairs,
            people=tuple(people),
            ai=sum(member.ai is not None for member in ctx.seated),
            status=announcing.status(ctx),
            locked=ctx.state.locked,
        )

    def knows(self, player: str) -> bool:
        """Whether a player is in the room, or in its score."""
        return player in self._ctx.state.members

    def score(self) -> list[Score]:
        """As of the last finished hand, best first. The nets sum to zero."""
        rows = [
            Score(m.name, m.bought_in, now, now - m.bought_in, m.place)
            for m in self._ctx.state.members.values()
            for now in [m.chips + m.chips_due + m.banked]
            if m.bought_in
        ]
        return sorted(rows, key=lambda row: (-row.net, row.place or 0))
