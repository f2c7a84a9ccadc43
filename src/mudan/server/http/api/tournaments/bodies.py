"""What the routes of tournaments take and return."""

from msgspec import Struct

from mudan.room.protocol.commands import PlayerId
from mudan.room.settings import AiLevel
from mudan.tournaments.online.lobby import LobbyClock, LobbyEntrant, TableInPlay, Watcher
from mudan.tournaments.online.plan import TournamentPlan
from mudan.tournaments.online.state import Stage
from mudan.tournaments.structure import Period, Structure


class TournamentLobby(Struct, frozen=True, kw_only=True):
    """The answer of every route of one tournament."""

    id: str
    path: str
    url: str
    name: str
    status: Stage
    plan: TournamentPlan
    structure: Structure
    """The plan's, or the one that stands in for it."""
    starts_at: float | None
    host: str | None
    club: str | None
    you: str | None
    is_host: bool
    can_enter: bool
    """Whether `register` would give the caller an entry now."""
    can_reclaim: bool
    """Whether `register` would bring back the entry that this member made in another browser."""
    entry_open: bool
    entrants: list[LobbyEntrant]
    """Those still in by their chips, then the others by their places."""
    tables: list[TableInPlay]
    clock: LobbyClock | None
    levels: list[Period]
    """From level 1, to a few past the present one."""
    hand_for_hand: bool
    awaited: int
    """How many more people must come before play goes on by itself."""
    called_off: bool
    watchers: list[Watcher]
    """For a host: those at its tables who have not entered, and so could be given a seat."""


class TournamentLink(Struct, frozen=True):
    id: str
    path: str
    name: str
    game: str
    status: Stage
    starts_at: float | None


class YourTournaments(Struct, frozen=True):
    """Those that the caller hosts or has entered, newest first."""

    tournaments: list[TournamentLink]


class QuickChoice(Struct, forbid_unknown_fields=True):
    game: str = "holdem"
    level: AiLevel = "standard"


class ChosenEntrant(Struct, frozen=True, forbid_unknown_fields=True):
    player: PlayerId


class SeatToGive(Struct, frozen=True, forbid_unknown_fields=True):
    """`to` is the same person, in a new browser."""

    player: PlayerId
    to: PlayerId
