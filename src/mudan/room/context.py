"""One table as its parts share it: the stored state, the hand, and the step in progress."""

from collections.abc import Callable, Sequence

from mudan.cards import Card
from mudan.room.live import Live
from mudan.room.messages import Level, Notice, Room, Setup, TableEvent
from mudan.room.settings import least_stack
from mudan.room.state import Member, Move, State
from mudan.room.steps import Outcome
from mudan.text import Phrase

Shuffle = Callable[[Sequence[Card]], Sequence[Card]]


class Context:
    def __init__(self, state: State, pace: float, shuffle: Shuffle | None) -> None:
        self.state = state
        self.pace = pace
        self.shuffle = shuffle
        self.live: Live | None = None

        self.shown_at = 0.0
        """When viewers will have been shown all that they were sent."""
        self.will_deal = False
        self.deal_at = 0.0
        self.funds_until = 0.0
        """The next deal waits for top-ups until then."""
        self.chores_at: float | None = None
        self.announced: dict[type, Setup | Room | Level | None] = {}

        self.events: list[tuple[TableEvent, str | None]] = []
        """Each with the one player who gets it, or None."""
        self.own_changed: list[Member] = []
        self.needs_snapshot: list[str] = []
        self.begin(state.at)

    def begin(self, now: float) -> None:
        self.now = now
        self.outcome = Outcome()
        self.move: Move | None = None
        self.changed = False
        """More has changed than `move` can bring back."""
        self._forget_step()

    def end(self) -> None:
        """Lets go of the step at once. By the next, it would have left the processor's cache."""
        del self.outcome
        self.move = None
        self._forget_step()

    def _forget_step(self) -> None:
        self.events.clear()
        self.own_changed.clear()
        self.needs_snapshot.clear()

    @property
    def playing(self) -> Live | None:
        """The hand, unless it is over."""
        live = self.live
        return live if live and live.deal.stage != "over" else None

    @property
    def in_tournament(self) -> bool:
        return self.state.contest is not None and not self.state.contest.over

    @property
    def least_stack(self) -> int:
        return least_stack(self.state.kind, self.state.settings.game)

    @property
    def people(self) -> list[Member]:
        return [member for member in self.state.members.values() if not member.ai]

    @property
    def seated(self) -> list[Member]:
        """Those who are in a chair."""
        return [member for member in self.state.members.values() if member.chair is not None]

    def seat_of(self, member: Member) -> int | None:
        """The member's seat in a hand that is not over."""
        live = self.playing
        return live.seat_of(member.id) if live else None

    def at_seat(self, live: Live, seat: int) -> Member:
        return self.state.members[live.deal.seats[seat].player]

    def emit(self, event: TableEvent) -> None:
        self.events.append((event, None))

    def notice(self, key: str, /, **params: object) -> None:
        self.emit(Notice(Phrase(key, params)))

    def narrate(self, live: Live) -> None:
        """Sends what is new in the hand, and allows the time that it takes to show."""
        seconds = live.tell(self.hand_pace(live))
        self.shown_at = max(self.shown_at, self.now) + seconds
        seats, told = live.deal.seats, live.story.told
        for event, seat in told[live.sent :]:
            self.events.append((event, None if seat is None else seats[seat].player))
        live.sent = len(told)

    def hand_pace(self, live: Live) -> float:
        return 0 if live.deal.skipped else self.pace
