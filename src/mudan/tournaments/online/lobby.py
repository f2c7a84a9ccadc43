"""A tournament as its lobby shows it. docs/tournaments.md describes each field."""

from collections import Counter

from msgspec import Struct

from mudan.games import Game
from mudan.room.protocol.messages import Name
from mudan.room.settings import AiLevel
from mudan.tournaments.online.ids import table_id
from mudan.tournaments.online.state import SAVED_EVERY, TournamentState
from mudan.tournaments.structure import Period

_LEVELS_AHEAD = 5


class LobbyEntrant(Struct, frozen=True):
    player: str
    name: Name
    ai: AiLevel | None
    chips: int
    """As of their table's last finished hand."""
    place: int | None
    """Only once it is final."""
    table: str | None
    out: bool
    entries: int
    removed: bool
    """They left or were removed, and may not enter again."""
    connected: bool


class LobbyClock(Struct, frozen=True):
    level: int
    """That of the next hand to be dealt."""
    game: Game
    ms: int
    """What is left of the level, or of the break."""
    running: bool
    on_break: bool
    """A break that waits for the last hands has its whole length left, and is not running."""


class TableInPlay(Struct, frozen=True):
    table: str
    number: int
    players: int


class Watcher(Struct, frozen=True):
    player: str
    name: Name


def time_in(state: TournamentState, wall: float) -> float:
    """The time on a stored tournament's own clock, which stands still if its server is down."""
    return state.at + min(max(0, wall - state.wall), SAVED_EVERY)


def entrants(state: TournamentState) -> list[LobbyEntrant]:
    places = state.places(state.at)
    went = {player: turn for turn, out in enumerate(state.knockouts) for player in out}
    rows = [
        LobbyEntrant(
            player=player,
            name=entrant.name,
            ai=entrant.ai,
            chips=entrant.chips,
            place=places.get(player),
            table=table_id(state.id, entrant.table) if entrant.table else None,
            out=entrant.out and places.get(player) != 1,
            entries=entrant.entries,
            removed=player in state.barred,
            connected=bool(entrant.ai) or player in state.connected,
        )
        for player, entrant in state.entrants.items()
    ]
    return sorted(rows, key=lambda e: (-e.chips, -went.get(e.player, len(went)), e.place or 0))


def tables(state: TournamentState) -> list[TableInPlay]:
    counts = Counter(entrant.table for entrant in state.still_in)
    return [TableInPlay(table_id(state.id, n), n, counts[n]) for n in state.tables if counts[n]]


def clock(state: TournamentState, now: float) -> LobbyClock | None:
    if state.clock is None or state.ending:
        return None
    level = state.clock.level(now)
    return LobbyClock(level.number, level.game, level.ms, level.running, level.on_break)


def levels(state: TournamentState, now: float) -> list[Period]:
    schedule = state.clock.schedule if state.clock else state.plan.schedule(len(state.entrants))
    present = state.clock.level(now).number if state.clock else 1
    last = max(len(schedule.periods), present + _LEVELS_AHEAD)
    return [schedule.period(level) for level in range(1, last + 1)]


def watchers(state: TournamentState) -> list[Watcher]:
    return [Watcher(*who) for who in state.connected.items() if who[0] not in state.entrants]
