"""Turns each step into messages, by comparing the table with what was last told of it."""

from collections import deque

import msgspec

from mudan.room.context import Context
from mudan.room.protocol.messages import CaughtUp, Update, Yours
from mudan.room.updates import views

UPDATES_KEPT = 12

_encode = msgspec.json.Encoder().encode


def _update(seq: int, events: list[msgspec.Raw]) -> bytes:
    """From events that are encoded once for all the versions of an update."""
    return _encode(Update(seq, events))  # type: ignore[arg-type]


class Outbox:
    def __init__(self) -> None:
        self._recent: deque[tuple[bytes, dict[str, bytes]]] = deque(maxlen=UPDATES_KEPT)
        self._told: dict[str, object] = {}
        self._level = 0
        self._own: dict[str, Yours] = {}
        """Each connected person's last `Yours`, taken at time 0 so that a countdown is no news."""

    def _is_news(self, topic: str, value: object) -> bool:
        before, self._told[topic] = self._told.get(topic), value
        return value != before

    def confirm(self, player: str) -> None:
        """Sends the player their switches in this step, even if none has changed."""
        self._own.pop(player, None)

    def announce(self, ctx: Context) -> None:
        """After a step that may have changed anything."""
        step = ctx.step
        for person in ctx.roster.people:
            # A socket gets no update of the step in which it connects.
            if person.refill and person.connected and person.id in self._own:
                step.notice("room.refilled", only=person.id, coins=person.refill)
                person.refill = 0
        for topic, event in ("setup", views.setup(ctx)), ("room", views.room(ctx)):
            if self._is_news(topic, event):
                step.emit(event)
        level = ctx.state.format.level(step.now)
        if (
            self._is_news("level", level and (level.number, level.running, level.on_break))
            and level
        ):
            if level.number > self._level > 0:
                step.notice("room.level_up", level=level.number)
            step.emit(level)
        self._level = level.number if level else 0
        if self._is_news("sittings", sittings := views.sittings(ctx)):
            step.outcome.sittings = sittings

    def send(self, ctx: Context) -> None:
        """Makes the step's update for everyone, and one for each who is told a secret."""
        step, outcome, play = ctx.step, ctx.step.outcome, ctx.play
        reading = play and (play.live.deal.turn, len(play.live.deal.moves), play.timer.clock)
        if self._is_news("turn", reading) and (turn := views.turn(ctx)):
            step.emit(turn)
        asked = views.runs_asked(ctx)
        if (
            play
            and asked
            and self._is_news("runs", (asked.turn, asked.agreed, play.question.clock))
        ):
            step.emit(asked)
        if step.events:
            seq = ctx.state.seq = ctx.state.seq + 1
            parts = [(msgspec.Raw(_encode(event)), to) for event, to in step.events]
            outcome.public = _update(seq, [part for part, to in parts if to is None])
            for _, player in parts:
                if player is not None and player not in outcome.private:
                    own = [part for part, to in parts if to is None or to == player]
                    outcome.private[player] = _update(seq, own)
            self._recent.append((outcome.public, outcome.private))
        # A move alone changes nobody's switches, except to drop a choice made ahead.
        if step.move is None or any(own.ahead for own in self._own.values()):
            self._send_own(ctx)

    def _send_own(self, ctx: Context) -> None:
        step, before = ctx.step, self._own
        here = [person for person in ctx.roster.people if person.connected]
        self._own = {person.id: views.yours(ctx, person, 0) for person in here}
        if step.renews_snapshots:
            self._recent.clear()  # Whoever resumes gets a snapshot too.
        for person in here:
            if step.renews_snapshots:
                step.outcome.direct += [(person.id, each) for each in self.welcome(ctx, person.id)]
            elif self._own[person.id] != before.get(person.id):
                step.outcome.direct.append((person.id, _encode(views.yours(ctx, person, step.now))))

    def welcome(self, ctx: Context, player: str, since: int | None = None) -> list[bytes]:
        state, now = ctx.state, ctx.step.now
        missed = -1 if since is None else state.seq - since
        if since and 0 <= missed <= len(self._recent) and self._recent:
            updates = list(self._recent)[len(self._recent) - missed :]
            messages = [private.get(player, public) for public, private in updates]
            clocks = views.turn(ctx), state.format.level(now), views.runs_asked(ctx)
            messages.append(_encode(CaughtUp(state.seq, *clocks)))
        else:
            messages = [_encode(views.snapshot(ctx, player))]
        if member := ctx.roster.members.get(player):
            messages.append(_encode(views.yours(ctx, member, now)))
        return messages
