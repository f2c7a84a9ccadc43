import time

import pytest

from mudan.errors import MudanError
from mudan.store import in_person, players, schema
from mudan.store.admin.audit import audit
from mudan.store.clubs import founding, meetings
from mudan.tournaments.in_person import commands
from mudan.tournaments.in_person.event import EventPlan


def test_a_clubs_event_is_played_to_its_result_and_closes_with_the_club(engine):
    with engine.begin() as db:
        player = players.create(db, "Ann")[0].id
        ann = founding.found(db, player, name="Circle", owner="Ann", season="1", invitation="I")
        for title, hours in ("Tonight", 1), ("Next month", 700):
            meetings.add(db, ann.club, meetings.MeetingPlan(title, time.time() + 3_600 * hours))
        tonight, later = meetings.coming(db, ann.club)
        key = in_person.create(db, player, EventPlan(), ann.club, "CODE")
        for meeting, is_coming in (later, False), (tonight, True):
            meetings.reply(db, ann, meeting.id, "yes")
            assert [each.is_coming for each in in_person.look(db, key, player).roll] == [is_coming]
        entry = commands.Enter(("小明",), (ann.id,))
        for command in entry, commands.StartClock(), commands.KnockOut({"1": 0}):
            in_person.carry_out(db, key, player, commands.EventOrder(command, 0))
        assert [each.name for each in in_person.on_screen(db, "CODE").entrants] == ["小明", "Ann"]
        nets = {row.place: row.net for row in db.execute(schema.club_places.select())}
        assert nets == {1: 10_000, 2: -10_000}
        founding.close(db, ann.club)
        with pytest.raises(MudanError, match="No clock"):
            in_person.on_screen(db, "CODE")


def test_a_damaged_event_is_reported_and_harms_no_other(engine):
    events = schema.in_person_events
    with engine.begin() as db:
        bad, good = (in_person.create(db, "ann", EventPlan(), None, code) for code in "AB")
        db.execute(events.update().where(events.c.id == bad).values(data="{"))
        assert list(in_person.hosted_by(db, "ann")) == [good]
        with pytest.raises(MudanError, match="damaged"):
            in_person.look(db, bad, "ann")
    assert [fault.params for fault in audit(engine).faults] == [{"id": bad}]
