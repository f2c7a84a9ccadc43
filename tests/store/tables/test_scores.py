import pytest
import sqlalchemy as sa

from mudan import Holdem, MudanError
from mudan.room import Settings
from mudan.room.protocol.commands import Start
from mudan.room.settings import Tournament
from mudan.store import database
from mudan.store.admin.audit import audit
from mudan.store.schema import hands, sittings
from mudan.store.tables import scores
from tests.support.stored import StoredTable, new_player


def test_a_tournaments_places_survive_the_next_one(engine, node):
    ann, bo = new_player(engine), new_player(engine, "Bo")
    settings = Settings(game=Holdem(), chips=100, tournament=Tournament())
    room = StoredTable(engine, node, kind="friends", settings=settings)
    for player in ann, bo:
        room.store(room.sitting(player))
    for number in 1, 2, 3:
        room.do(ann, Start)
        while all(result.event != number for result in room.results):
            room.play_a_hand()
    with database.reading(engine) as connection:
        events = scores.past_events(connection, room.address.id, bo.id, 9)
        assert [(event.event, event.game) for event in events] == [(n, "holdem") for n in (3, 2, 1)]
        for event in events:
            assert [finisher.place for finisher in event.places] == [1, 2]
            assert {finisher.name for finisher in event.places} == {"Ann", "Bo"}
        assert scores.past_events(connection, room.address.id, bo.id, 1, before=3) == events[1:2]
        marks = set(connection.execute(sa.select(hands.c.format, hands.c.event)))
        assert marks == {("tournament", event) for event in (1, 2, 3)}
        best, worst = scores.score(connection, room.address.id, ann.id)
        assert (best.bought_in, best.chips + worst.chips) == (300, 600)
        assert best.chips > worst.chips
        with pytest.raises(MudanError, match="closed"):
            scores.past_events(connection, room.address.id, "stranger", 9)


def test_the_audit_compares_a_score_with_its_table(engine, node):
    table = StoredTable(engine, node)
    table.store(table.sitting(new_player(engine)))
    with engine.begin() as connection:
        connection.execute(sittings.update().values(chips=sittings.c.chips + 1))
    assert [fault.key for fault in audit(engine).faults] == ["cli.check.wrong_score"]
