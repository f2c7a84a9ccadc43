"""All that is stored of an event. A new field needs a default."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from mudan.games import Game, Holdem
from mudan.room.settings import Chips, Settings, check_settings
from mudan.tournaments.in_person.clock import WallClock
from mudan.tournaments.online.plan import NAME_LENGTH
from mudan.tournaments.places import places
from mudan.tournaments.seating import Layout, Reseating
from mudan.tournaments.structure import Schedule, Structure, schedule

EventStage = Literal["registering", "running", "paused", "finished"]


class EventPlan(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=NAME_LENGTH, pattern=r"^[^\x00-\x1f]*\Z")] = ""
    game: Game = field(default_factory=Holdem)
    chips: Chips = 10_000
    chairs: Annotated[int, Meta(ge=2, le=10)] = 8
    structure: Structure = Structure(level_seconds=900)

    def schedule(self, people: int) -> Schedule:
        """It refuses a plan that cannot be played."""
        levels = schedule(self.structure, self.game, self.chips, people)
        check_settings(Settings(game=levels.period(1).game, chairs=self.chairs, chips=self.chips))
        return levels


class Attendee(Struct):
    """A guest, who has a `name`, or a club's `member`, whose name the club keeps."""

    name: str | None = None
    member: str | None = None
    entries: int = 1
    is_out: bool = False
    last_seat: tuple[int, int] | None = None
    """The table and chair at which they went out."""


class Event(Struct, kw_only=True):
    plan: EventPlan
    seed: int
    """All draws follow from it, so taking a knock-out back does not draw other seats."""
    revision: int = 0
    done: list[str] = []
    """Digests of the latest commands, so that one that is sent again acts once."""
    people: dict[str, Attendee] = {}
    last_id: int = 0
    tables: dict[int, Layout] = {}
    """By their numbers, from 1. Empty until seats are drawn."""
    moves: list[Reseating] = []
    """Those that are due. `tables` changes when the host says that they have been made."""
    moves_since: int = 0
    """The revision at which `moves` last changed."""
    knockouts: list[dict[str, int]] = []
    """Earliest first. One that a re-entry has followed stays, in case that is taken back."""
    fixed: Schedule | None = None
    """The schedule, from the start on."""
    clock: WallClock | None = None
    ended_at: float | None = None

    @property
    def schedule(self) -> Schedule:
        return self.fixed or self.plan.schedule(len(self.people))

    @property
    def still_in(self) -> list[str]:
        return [key for key, person in self.people.items() if not person.is_out]

    @property
    def chips_in_play(self) -> int:
        return self.plan.chips * sum(person.entries for person in self.people.values())

    @property
    def seats(self) -> dict[str, tuple[int, int]]:
        return {
            key: (number, chair)
            for number, table in self.tables.items()
            for chair, key in table.chairs.items()
        }

    @property
    def stage(self) -> EventStage:
        if self.clock is None:
            return "registering"
        if self.ended_at is not None:
            return "finished"
        return "paused" if self.clock.since is None else "running"

    @property
    def is_entry_open(self) -> bool:
        clock = self.clock
        return clock is None or clock.level + clock.on_break <= self.plan.structure.late_entry

    def may_reenter(self, person: Attendee) -> bool:
        has_entries = person.entries <= self.plan.structure.reentries
        return person.is_out and has_entries and self.is_entry_open

    def standing_knockouts(self) -> list[dict[str, int]]:
        """The last knock-out of each person who is out, earliest first."""
        unplaced = {key for key, person in self.people.items() if person.is_out}
        found = []
        for hand in reversed(self.knockouts):
            if out := {key: chips for key, chips in hand.items() if key in unplaced}:
                unplaced -= out.keys()
                found.append(out)
        return found[::-1]

    def places(self) -> dict[str, int]:
        """While entry is open, a newcomer still pushes them all down."""
        left = self.still_in
        winner = dict.fromkeys(left if self.ended_at is not None else (), 1)
        return winner | places(self.standing_knockouts(), len(left))

    def nets(self) -> dict[str, int]:
        """For an event that has ended. Counted stacks are scaled to the chips that were given."""
        counted = dict.fromkeys(self.still_in, 1) or self.standing_knockouts()[-1]
        weights = counted if any(counted.values()) else dict.fromkeys(counted, 1)
        total, whole = self.chips_in_play, sum(weights.values())
        held = {key: total * weight // whole for key, weight in weights.items()}
        held[max(held, key=held.__getitem__)] += total - sum(held.values())
        return {
            key: held.get(key, 0) - self.plan.chips * person.entries
            for key, person in self.people.items()
        }
