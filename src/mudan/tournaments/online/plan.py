"""What the host chooses: a friend room's settings, a structure, and how the field is made up."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import fields, replace

from mudan.errors import MudanError
from mudan.games import Game, Holdem, ShortDeck
from mudan.room.control.home_options import check_options
from mudan.room.kinds import POLICIES
from mudan.room.protocol.commands import Configure
from mudan.room.settings import AiLevel, Settings, Tournament, check_settings
from mudan.tournaments.seating import tables_needed
from mudan.tournaments.structure import MOST_ENTRANTS, BlindLevel, Schedule, Structure, schedule

NAME_LENGTH = 60
LATEST_START_DAYS = 366
# Deep stacks at first let most players see a fair number of hands, and a steep end keeps the time.
_QUICK_CLIMB = (1, 2, 3, 5, 8, 16, 32, 60)
_QUICK_LEVEL_SECONDS = 75
_QUICK_GAMES: dict[str, tuple[Game, tuple[BlindLevel, ...]]] = {
    "holdem": (Holdem(), tuple(BlindLevel(big_blind=50 * n) for n in _QUICK_CLIMB)),
    "short-deck": (ShortDeck(), tuple(BlindLevel(ante=20 * n) for n in _QUICK_CLIMB)),
}

# Before the start, every look at the lobby asks for it.
_schedule = lru_cache(maxsize=128)(schedule)


class TournamentPlan(Settings, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: Game = field(default_factory=Holdem)
    name: Annotated[str, Meta(max_length=NAME_LENGTH)] = ""
    structure: Structure | None = None
    """If None, the levels of a friend room's `tournament`."""
    starts_at: Annotated[float, Meta(ge=0)] | None = None
    """Seconds since 1970. If None, it waits for the host."""
    fill_to: Annotated[int, Meta(ge=2, le=MOST_ENTRANTS)] | None = None
    """AI players make up the field to this size. With `ai_fill` alone they fill the tables."""
    paid: Annotated[int, Meta(ge=1, le=MOST_ENTRANTS)] = 3
    """How many places score."""
    quick: bool = False
    """People start at the fast speed, and it ends when the last of them is out."""

    @property
    def levels(self) -> Structure:
        """A structure that leaves the length of a level alone takes the friend room's."""
        structure = self.structure or Structure()
        if self.tournament and structure.level_seconds == Structure().level_seconds:
            return replace(structure, level_seconds=self.tournament.level_seconds)
        return structure

    @property
    def settings(self) -> Settings:
        """Those of each table."""
        given = {each.name: getattr(self, each.name) for each in fields(Settings)}
        given["tournament"] = Tournament(level_seconds=self.levels.level_seconds)
        return Settings(**given)

    def field_size(self, people: int) -> int:
        """With the AI players."""
        if self.fill_to:
            return max(people, self.fill_to)
        if self.ai_fill:
            return min(MOST_ENTRANTS, max(1, tables_needed(people, self.chairs)) * self.chairs)
        return people

    def schedule(self, people: int) -> Schedule:
        return _schedule(self.levels, self.game, self.chips, self.field_size(people))

    def check(self, wall: float) -> None:
        self.schedule(0)
        check_settings(self.settings)
        check_options(self.settings, POLICIES["friends"])
        if self.starts_at is not None and self.starts_at > wall + LATEST_START_DAYS * 86_400:
            raise MudanError("start_too_late", days=LATEST_START_DAYS, field="starts_at")


def quick_plan(game: str, level: AiLevel = "standard") -> TournamentPlan:
    """One table of AI players, for about ten minutes. `bench/quick_tournament.py` checks that."""
    if game not in _QUICK_GAMES:
        raise MudanError("no_such_tournament", field="game")
    rules, levels = _QUICK_GAMES[game]
    return TournamentPlan(
        game=rules,
        structure=Structure(levels=levels, level_seconds=_QUICK_LEVEL_SECONDS),
        starts_at=0,
        fill_to=6,
        ai_level=level,
        quick=True,
    )


class Replan(Configure, frozen=True, tag="replan"):
    """For a tournament's desk, before the start. The plan has been checked."""

    settings: TournamentPlan
