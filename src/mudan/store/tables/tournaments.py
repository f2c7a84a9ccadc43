"""Online tournaments. Each is one row beside its tables' logs, and they are written together."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import sqlalchemy as sa
from msgspec import Struct

from mudan.errors import MudanError
from mudan.room.people.names import NOBODY
from mudan.room.steps import Result
from mudan.store.clubs import activities
from mudan.store.damage import blob
from mudan.store.schema import tables, tournament_people, tournaments
from mudan.store.tables import directory, journal, scores
from mudan.store.tables.directory import Address
from mudan.tournaments.online.ids import path_of
from mudan.tournaments.online.state import Stage, TournamentState

MOST_HOSTED = 20
_ENDED = ("finished", "cancelled")
_LISTED = 40


class Summary(Struct, frozen=True):
    id: str
    name: str
    game: str
    status: Stage
    starts_at: float | None


@dataclass(slots=True)
class Change:
    """All that some steps of one tournament change in the database."""

    tables: Sequence[journal.Change]
    state: TournamentState | None
    people: Collection[str] | None
    """Given when they have changed."""
    results: Sequence[Result]


def people_in(state: TournamentState) -> frozenset[str]:
    """The host, and the people who have entered and have not deleted their data."""
    named = [e.player for e in state.entrants.values() if not e.ai and e.name != NOBODY]
    return frozenset([*named, state.host] if state.host else named)


def create(connection: sa.Connection, state: TournamentState) -> None:
    """It sleeps until somebody registers."""
    plan = state.plan
    open_ones = tournaments.c.host_id == state.host, tournaments.c.status.not_in(_ENDED)
    if connection.execute(sa.select(sa.func.count()).where(*open_ones)).scalar_one() >= MOST_HOSTED:
        raise MudanError("too_many_tournaments", most=MOST_HOSTED)
    if state.club is not None:
        whose, about = (
            (state.club, state.host or ""),
            {"path": path_of(state.id), "game": plan.game.name},
        )
        activities.adopt(connection, *whose, state.id, kind="tournament", **about)
        _announce(connection, state)
    row = {"id": state.id, "awake": False, "created_at": time.time()}
    connection.execute(tournaments.insert(), row | _columns(state))
    _list_people(connection, state.id, people_in(state))


def quick_ones(connection: sa.Connection, player: str) -> dict[str, str]:
    """By game, the player's own quick tournament that they have still to finish."""
    query = sa.select(tournaments.c.id).where(
        tournaments.c.host_id == player,
        tournaments.c.starts_at == 0,
        tournaments.c.status.not_in(_ENDED),
    )
    return {
        state.plan.game.name: state.id
        for id in connection.scalars(query.order_by(tournaments.c.created_at)).all()
        if (state := find(connection, id)) and state.plan.quick and state.club is None
        if people_in(state) == {player} and player not in state.barred
    }


def create_quick(connection: sa.Connection, state: TournamentState) -> str:
    """Returns its id, or that of the one which its host already has in that game."""
    if id := quick_ones(connection, state.host or "").get(state.plan.game.name):
        return id
    create(connection, state)
    return state.id


def write(connection: sa.Connection, node: str, id: str, change: Change) -> None:
    journal.write(connection, node, change.tables)  # It begins with the node's fence.
    if (state := change.state) is None:
        return
    connection.execute(tournaments.update().where(tournaments.c.id == id).values(_columns(state)))
    if change.people is not None:
        _list_people(connection, id, change.people)
    if change.results:
        scores.save_results(connection, {id: change.results})
        _tell_club(connection, state, change.results)
    elif state.ending == "cancelled":
        activities.close(connection, id)
    elif state.status == "registering" and state.club is not None:
        _announce(connection, state)


def _announce(connection: sa.Connection, state: TournamentState) -> None:
    """Its club's page dates it by the day on which it is to start."""
    plan = state.plan
    day = max(time.time(), plan.starts_at or 0)
    activities.change(
        connection, state.id, name=plan.name or None, game=plan.game.name, active_at=day
    )


def _columns(state: TournamentState) -> dict[str, object]:
    return {
        "name": state.plan.name,
        "game": state.plan.game.name,
        "starts_at": state.plan.starts_at,
        "host_id": state.host,
        "status": state.status,
        "wake_at": state.starts_at,
        "changed_at": time.time(),
        "state": state.to_bytes(),
    }


def _list_people(connection: sa.Connection, id: str, people: Collection[str]) -> None:
    connection.execute(tournament_people.delete().where(tournament_people.c.tournament_id == id))
    if rows := [{"tournament_id": id, "player_id": player} for player in people]:
        connection.execute(tournament_people.insert(), rows)


def _tell_club(connection: sa.Connection, state: TournamentState, places: Sequence[Result]) -> None:
    finishers = []
    for result in places:
        entrant = state.entrants[result.player]
        net = entrant.chips - entrant.entries * state.plan.chips
        name = entrant.name if isinstance(entrant.name, str) else ""
        finishers.append(
            activities.Finisher(name, result.place, net, entrant.player, is_ai=bool(entrant.ai))
        )
    game, ended_at = places[0].game, places[0].ended_at
    activities.record(
        connection, state.id, format="tournament", game=game, ended_at=ended_at, finishers=finishers
    )


def find(connection: sa.Connection, id: str, owner: str | None = None) -> TournamentState | None:
    """With `owner`, only if that node runs it. One that is damaged is left for `mudan check`."""
    query = sa.select(blob(tournaments.c.state)).where(tournaments.c.id == id)
    stored = connection.scalar(query.where(tournaments.c.owner == owner) if owner else query)
    try:
        return None if stored is None else TournamentState.from_bytes(stored)
    except (ValueError, RecursionError):
        return None


def table_ids(connection: sa.Connection, id: str) -> Sequence[str]:
    return connection.scalars(sa.select(tables.c.id).where(tables.c.room == id)).all()


def side_game(connection: sa.Connection, id: str) -> Address | None:
    table = connection.scalar(sa.select(tournaments.c.side_table).where(tournaments.c.id == id))
    return directory.find(connection, table) if table else None


def offer_side_game(connection: sa.Connection, id: str, room: Address) -> Address:
    """Returns the tournament's side game, which is this room unless another came first."""
    this = tournaments.c.id == id
    connection.execute(sa.select(tournaments.c.id).where(this).with_for_update())
    if first := side_game(connection, id):
        return first
    connection.execute(tournaments.update().where(this).values(side_table=room.id))
    return room


def due(connection: sa.Connection, before: float) -> Sequence[str]:
    """Those that sleep, and are to start by then."""
    query = sa.select(tournaments.c.id).where(tournaments.c.wake_at < before, ~tournaments.c.awake)
    return connection.scalars(query).all()


def of_player(connection: sa.Connection, player: str) -> list[Summary]:
    """The newest that they host or have entered, with those that are not over first."""
    query = (
        sa.select(*(tournaments.c[field] for field in Summary.__struct_fields__))
        .join(tournament_people, tournament_people.c.tournament_id == tournaments.c.id)
        .where(tournament_people.c.player_id == player)
        .order_by(tournaments.c.status.in_(_ENDED), tournaments.c.created_at.desc())
        .limit(_LISTED)
    )
    return [Summary(*row) for row in connection.execute(query)]


def give_up(connection: sa.Connection, id: str) -> None:
    """For one that is damaged: it is not woken or listed, and holds up nobody's deletion."""
    _list_people(connection, id, ())
    unfinished = tournaments.update().where(
        tournaments.c.id == id, tournaments.c.status.not_in(_ENDED)
    )
    connection.execute(unfinished.values(status="cancelled", wake_at=None, awake=False))


def put_back(connection: sa.Connection, id: str) -> bool:
    """Undoes `give_up`, if it opens again."""
    if (state := find(connection, id)) is None:
        return False
    connection.execute(tournaments.update().where(tournaments.c.id == id).values(_columns(state)))
    _list_people(connection, id, people_in(state))
    return True


def drop_unplayed(connection: sa.Connection, before: float) -> int:
    """Deletes those that never dealt a hand, and that nobody has touched or expected since then."""
    query = sa.select(tournaments.c.id).where(
        tournaments.c.status.in_(("registering", "cancelled")),
        tournaments.c.changed_at < before,
        sa.func.coalesce(tournaments.c.starts_at, 0) < before,
        ~tournaments.c.awake,
    )
    found = connection.scalars(query.with_for_update(skip_locked=True)).all()
    for id in found:
        activities.close(connection, id)
        connection.execute(tournaments.delete().where(tournaments.c.id == id))
    return len(found)
