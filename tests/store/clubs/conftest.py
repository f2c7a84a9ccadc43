import pytest

from mudan.store import database
from mudan.store.admin.audit import audit
from mudan.store.clubs import founding, joining, members, results, seasons
from tests.support.stored import new_player


class StoredClub:
    """Ann owns it, Bo is a host, and Cy and Di are members."""

    def __init__(self, engine):
        self.engine = engine
        self.players = {name: new_player(engine, name) for name in ("Ann", "Bo", "Cy", "Di")}
        about = {"name": "Friday", "owner": "Ann", "season": "First", "invitation": "WELCOME"}
        self.id = self.run(founding.found, self.players["Ann"].id, **about).club
        for name in "Bo", "Cy", "Di":
            self.run(joining.join, self.players[name].id, "WELCOME", name)
        self.write(joining.set_role, self["Ann"], self["Bo"].id, "host")

    def __getitem__(self, name):
        return next(member for member in self.read(members.of_club) if member.name == name)

    def run(self, query, *args, **keywords):
        with self.engine.begin() as connection:
            return query(connection, *args, **keywords)

    def write(self, query, *args, **keywords):
        """With the club locked, as a route does it."""
        with self.engine.begin() as connection:
            members.lock(connection, self.id)
            return query(connection, *args, **keywords)

    def read(self, query, *args):
        with database.reading(self.engine) as connection:
            return query(connection, self.id, *args)

    def results(self):
        """Newest first, each as {name: (place, net)}."""
        names = {member.id: member.name for member in self.read(members.of_club)}
        found = self.read(results.page)
        return [{names[p.member]: (p.place, p.net) for p in each.places} for each in found]

    def scores(self, seasons_ago=0):
        names = {member.id: member.name for member in self.read(members.of_club)}
        table = self.run(seasons.standings_of, self.read(seasons.of_club)[seasons_ago])
        return {names[line.member]: line.score for line in table}


@pytest.fixture
def club(engine):
    yield StoredClub(engine)
    assert audit(engine).faults == []
