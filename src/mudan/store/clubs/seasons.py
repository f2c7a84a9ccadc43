"""A club's seasons, and their standings."""

import time

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from mudan.clubs.standings import SeasonScoring, SeasonStanding, standings
from mudan.errors import MudanError
from mudan.store.clubs import places
from mudan.store.clubs.members import new_id
from mudan.store.schema import club_results, club_seasons

MOST_SEASONS = 200


class ClubSeason(Struct, frozen=True):
    id: str
    name: str
    scoring: SeasonScoring
    began_at: float


class SeasonFinish(Struct, frozen=True):
    """Where one member stands in one season."""

    season: str
    standing: SeasonStanding


def of_club(connection: sa.Connection, club: str) -> list[ClubSeason]:
    """The current one comes first."""
    query = club_seasons.select().where(club_seasons.c.club_id == club)
    return [
        ClubSeason(r.id, r.name, msgspec.json.decode(r.scoring, type=SeasonScoring), r.began_at)
        for r in connection.execute(query.order_by(club_seasons.c.began_at.desc()))
    ]


def find(connection: sa.Connection, club: str, season: str) -> ClubSeason:
    for each in of_club(connection, club):
        if each.id == season:
            return each
    raise MudanError("season_not_found")


def _row(name: str, scoring: SeasonScoring) -> dict[str, str]:
    return {"name": name, "scoring": msgspec.json.encode(scoring).decode()}


def _check_name(others: list[ClubSeason], name: str) -> None:
    if any(other.name == name for other in others):
        raise MudanError("season_name_taken", field="name")


def begin(connection: sa.Connection, club: str, name: str, scoring: SeasonScoring) -> None:
    earlier = of_club(connection, club)
    if earlier and (earlier[0].name, earlier[0].scoring) == (name, scoring):
        return
    _check_name(earlier, name)
    if len(earlier) >= MOST_SEASONS:
        raise MudanError("too_many_seasons", most=MOST_SEASONS)
    # It must come last even if this node's clock is behind another's.
    began_at = max([time.time(), *(season.began_at + 0.001 for season in earlier)])
    row = {"id": new_id(), "club_id": club, "began_at": began_at}
    connection.execute(club_seasons.insert(), row | _row(name, scoring))
    places.end_evenings(connection, club_results.c.club_id == club)


def change(
    connection: sa.Connection, club: str, season: str, name: str, scoring: SeasonScoring
) -> None:
    find(connection, club, season)
    _check_name([other for other in of_club(connection, club) if other.id != season], name)
    this = club_seasons.update().where(club_seasons.c.id == season)
    connection.execute(this.values(_row(name, scoring)))


def drop(connection: sa.Connection, club: str, season: str) -> None:
    """For one that was begun by mistake."""
    find(connection, club, season)
    has_results = connection.scalar(
        sa.select(sa.exists().where(club_results.c.season_id == season))
    )
    if has_results or len(of_club(connection, club)) == 1:
        raise MudanError("season_in_use")
    connection.execute(club_seasons.delete().where(club_seasons.c.id == season))


def standings_of(connection: sa.Connection, season: ClubSeason) -> list[SeasonStanding]:
    counted = club_results.c.season_id == season.id, club_results.c.counts
    return standings(places.of_results(connection, *counted).values(), season.scoring)


def finishes(connection: sa.Connection, club: str, member: str) -> list[SeasonFinish]:
    """In each season that they have played in, the current one first."""
    return [
        SeasonFinish(season.id, line)
        for season in of_club(connection, club)
        for line in standings_of(connection, season)
        if line.member == member
    ]
