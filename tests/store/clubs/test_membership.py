"""Joining, recovering, correcting and going, also when two do it at once."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import sqlalchemy as sa

from mudan import MudanError
from mudan.clubs.places import ClubPlace
from mudan.store import deletion, schema
from mudan.store.admin import pruning
from mudan.store.admin.audit import audit
from mudan.store.clubs import (
    activities,
    founding,
    joining,
    meetings,
    members,
    own_data,
    recovery,
    results,
)
from tests.support.stored import new_player


def outcome(work):
    """None, or the code of the refusal."""
    try:
        work()
    except MudanError as error:
        return error.code
    return None


def at_once(*works):
    barrier = Barrier(len(works))

    def run(work):
        barrier.wait()
        return outcome(work) or "done"

    with ThreadPoolExecutor(len(works)) as threads:
        return sorted(threads.map(run, works))


def places(club, *names):
    return [ClubPlace(club[name].id, place) for place, name in enumerate(names, 1)]


def enter(club, *names):
    labels = {"game": "holdem", "format": "tournament", "ended_at": 1.0, "name": None}
    club.write(results.enter, club["Bo"], places(club, *names), **labels)


def recover(club, code, player=None, combine=False):
    player = player or new_player(club.engine)
    return outcome(lambda: club.run(recovery.recover, player.id, code, combine=combine))


def link(club, maker, subject):
    return outcome(lambda: club.write(recovery.offer_link, club[maker], club[subject].id, "LINK"))


def everything(club):
    with club.engine.connect() as connection:
        tables = [each for each in schema.metadata.sorted_tables if each.name.startswith("club")]
        return repr([connection.execute(table.select()).all() for table in tables])


def test_a_link_never_leads_to_a_role_as_high_as_its_makers(club):
    club.write(joining.set_role, club["Ann"], club["Di"].id, "host")
    for subject in "Ann", "Bo", "Di":
        assert link(club, "Bo", subject) == "no_link_for_member"
    assert link(club, "Bo", "Cy") is None
    club.write(joining.set_role, club["Ann"], club["Cy"].id, "owner")
    assert recover(club, "LINK") == "club_code_not_found"
    assert link(club, "Cy", "Ann") is None
    club.write(joining.set_role, club["Cy"], club["Di"].id, "owner")
    assert recover(club, "LINK") == "club_code_not_found"


def test_a_link_works_once_and_a_code_again_and_again(club, monkeypatch):
    club.write(recovery.set_code, club["Cy"].id, "SECRET")
    assert [recover(club, "SECRET") for _ in range(2)] == [None, None]
    link(club, "Bo", "Cy")
    assert "SECRET" not in everything(club)
    assert "LINK" not in everything(club)
    assert recover(club, "LINK", club.players["Bo"], combine=True) == "code_is_anothers"
    phones = [new_player(club.engine) for _ in range(2)]
    tries = [lambda p=p: club.run(recovery.recover, p.id, "LINK", combine=False) for p in phones]
    assert at_once(*tries) == ["club_code_not_found", "done"]
    assert club["Cy"].player in {phone.id for phone in phones}
    assert recover(club, "SECRET") == "club_code_not_found"
    monkeypatch.setattr(recovery, "LINK_SECONDS", -1)
    link(club, "Bo", "Cy")
    assert recover(club, "LINK") == "club_code_not_found"


def test_a_removed_member_comes_back_only_by_the_owners_link(club):
    club.write(recovery.set_code, club["Cy"].id, "SECRET")
    club.write(joining.remove, club.id, club["Cy"].id)
    assert recover(club, "SECRET") == "club_code_not_found"
    assert link(club, "Bo", "Cy") == "no_link_for_member"
    link(club, "Ann", "Cy")
    assert recover(club, "LINK", club.players["Cy"]) is None
    assert club["Cy"].role == "member"


def test_someone_who_left_or_joined_afresh_ends_with_one_record(club):
    enter(club, "Cy", "Bo")
    club.write(joining.leave, club["Bo"])
    assert club.run(joining.join, club.players["Bo"].id, "WELCOME", "Bo").role == "member"
    club.write(recovery.set_code, club["Cy"].id, "SECRET")
    phone = new_player(club.engine)
    afresh = club.run(joining.join, phone.id, "WELCOME", "cy")
    enter(club, "Bo", "cy 2")
    assert recover(club, "SECRET", phone) == "already_in_club"
    assert recover(club, "SECRET", phone, combine=True) is None
    assert club.scores() == {"Cy": 17, "Bo": 17}
    # An event with real cards that was under way still knows them as they were entered.
    finisher = activities.Finisher("", 1, 0, member=afresh.id)
    assert club.read(activities.members_in, [finisher]) == places(club, "Cy")


def test_a_double_tap_acts_once(club):
    newcomer, starts_at = new_player(club.engine), time.time() + 60
    about = {"name": "Mine", "owner": "Ed", "season": "First"}
    for work in (
        lambda: club.run(joining.join, newcomer.id, "WELCOME", "Ed"),
        lambda: club.run(founding.found, newcomer.id, invitation=members.new_id(), **about),
        lambda: club.write(meetings.add, club.id, meetings.MeetingPlan("Final", starts_at)),
        lambda: enter(club, "Cy", "Di"),
    ):
        assert at_once(work, work, work) == ["done"] * 3
    assert len(club.run(members.of_player, newcomer.id)) == 2
    counts = [len(club.read(query)) for query in (members.of_club, meetings.coming, results.page)]
    assert counts == [5, 1, 1]


def test_of_two_hosts_who_correct_at_once_the_second_is_told(club):
    enter(club, "Ann", "Cy", "Di")
    [old] = club.read(results.page)

    def correcting(host, *order):
        change = {"version": old.version, "note": "", "given": places(club, *order)}
        return lambda: club.write(results.correct, club[host], old.id, **change)

    tries = correcting("Ann", "Cy", "Ann"), correcting("Bo", "Di", "Ann")
    assert at_once(*tries) == ["done", "result_changed"]
    [new] = club.read(results.page)
    assert [each.reason for each in new.corrections] == ["entered", "corrected"]
    assert new.corrections[1].before.places == old.places
    assert outcome(correcting("Bo", "Di", "Di")) == "placed_twice"
    assert outcome(correcting("Bo", "Di")) == "too_few_places"


def test_a_deleted_owner_leaves_no_name_and_the_club_goes_on_until_nobody_is_left(club):
    club.write(joining.add_guest, club.id, "Annie")
    enter(club, "Annie", "Cy")
    club.write(recovery.combine_guest, club["Bo"], club["Annie"].id, club["Ann"].id)
    [held] = club.run(own_data.export, club.players["Ann"].id)
    assert (held["club"], [line["place"] for line in held["results"]]) == ("Friday", [1])
    club.run(deletion.begin, club.players["Ann"].id)
    assert "Ann" not in everything(club)
    assert club.scores() == {None: 10, "Cy": 7}
    assert club["Bo"].role == "owner"
    rest = [club.players[name].id for name in ("Bo", "Cy", "Di")]
    assert at_once(*(lambda p=p: club.run(deletion.begin, p) for p in rest)) == ["done"] * 3
    assert set(everything(club)) <= set("[], ")


def test_pruning_drops_past_meetings_only(club):
    for title in "Past", "Coming":
        club.write(meetings.add, club.id, meetings.MeetingPlan(title, time.time() + 60))
    past = schema.club_meetings.update().where(schema.club_meetings.c.title == "Past")
    club.run(lambda connection: connection.execute(past.values(starts_at=0)))
    list(pruning.drop_old(club.engine, time.time()))
    assert "Past" not in everything(club)
    assert "Coming" in everything(club)


def test_the_audit_finds_a_damaged_club(club):
    enter(club, "Ann", "Cy")
    for damage, mending, fault in (
        ("club_places SET place = place + 1", "club_places SET place = place - 1", "club_result"),
        ("club_seasons SET scoring = '{'", "club_seasons SET scoring = '{}'", "unreadable_club"),
        (
            "club_members SET role = 'owner' WHERE name = 'Bo'",
            "club_members SET role = 'host' WHERE name = 'Bo'",
            "club_members",
        ),
    ):
        club.run(sa.Connection.exec_driver_sql, f"UPDATE {damage}")
        assert [each.key for each in audit(club.engine).faults] == [f"cli.check.{fault}"]
        club.run(sa.Connection.exec_driver_sql, f"UPDATE {mending}")


def test_the_operator_lets_an_owner_back_in(club, mudan):
    db = "--db", club.engine.url.render_as_string(hide_password=False)
    status, said = mudan("clubs", *db)
    assert (status, f"{club.id}  Friday, owned by Ann" in said) == (0, True)
    assert mudan("clubs", "--owner-code", "Friday", *db)[0] == 1
    [made] = json.loads(mudan("clubs", "--owner-code", club.id, "--json", *db)[1])["clubs"]
    phone = new_player(club.engine)
    assert recover(club, made["code"], phone) is None
    assert (club["Ann"].player, club["Ann"].role) == (phone.id, "owner")
