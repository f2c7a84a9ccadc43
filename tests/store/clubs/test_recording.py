"""A club's rooms send it their results."""

import time

import pytest

from mudan import Holdem
from mudan.clubs.places import EVENING_GAP_SECONDS
from mudan.clubs.standings import SeasonScoring
from mudan.room import Settings
from mudan.room.protocol.commands import Start
from mudan.room.settings import Match, Tournament
from mudan.store.admin import pruning
from mudan.store.clubs import activities, joining, recovery, results, rooms, seasons
from mudan.store.schema import club_results
from mudan.store.tables import journal, scores
from tests.support.stored import StoredTable, new_player


def open_room(club, node, names=("Ann", "Cy", "Di"), **settings):
    room = StoredTable(
        club.engine, node, kind="friends", settings=Settings(game=Holdem(), **settings)
    )
    about = {"kind": "room", "path": "/r/X", "game": "holdem", "name": "Usual"}
    club.run(activities.adopt, club.id, club.players["Ann"].id, room.address.id, **about)
    for name in names:
        room.store(room.sitting(club.players[name]))
    room.do(club.players["Ann"], Start)
    return room


def nets_at(club, room):
    sittings = club.run(scores.sittings_at, room.address.id)
    return {each.name: each.chips - each.bought_in for each in sittings if not each.ai}


def nets_in(result):
    return {name: net for name, (_, net) in result.items()}


def test_a_ring_games_hands_are_one_result_until_a_long_gap_or_a_new_season(club, node):
    room = open_room(club, node)
    room.play_a_hand()
    room.play_a_hand()
    [evening] = club.results()
    assert nets_in(evening) == nets_at(club, room)
    assert sorted(evening.values()) == [(1, 50), (2, 0), (3, -50)]
    earlier = club_results.update().values(ended_at=club_results.c.ended_at - EVENING_GAP_SECONDS)
    club.run(lambda connection: connection.execute(earlier))
    room.play_a_hand()
    assert club.results()[1:] == [evening]
    club.write(seasons.begin, club.id, "Second", SeasonScoring(by="net"))
    room.play_a_hand()
    assert len(club.results()) == 3
    assert club.scores() == nets_in(club.results()[0])


@pytest.mark.parametrize(
    "plan", [{"tournament": Tournament(level_seconds=60)}, {"match": Match(hands=2)}], ids=str
)
def test_a_tournament_or_a_match_reaches_the_club_when_it_ends(club, node, plan):
    room = open_room(club, node, chips=150, **plan)
    while not room.results:
        assert club.results() == []
        room.play_a_hand()
    [result] = club.results()
    assert nets_in(result) == nets_at(club, room)
    assert any(nets_in(result).values())
    assert {name: place for name, (place, _) in result.items()} == {
        entrant.name: entrant.place for entrant in room.results
    }
    assert sum(pruning.drop_old(club.engine, time.time())) > 0
    assert club.results() == [result]
    assert sum(club.scores().values()) == 10 + 7 + 5


def test_a_step_that_is_not_stored_leaves_no_result(club, node, monkeypatch):
    room = open_room(club, node)
    write = journal.write

    def fail_after_a_hand(connection, node, steps):
        write(connection, node, steps)
        if steps[0].outcome.hands:
            assert results.page(connection, club.id)
            raise OSError("full")

    monkeypatch.setattr(journal, "write", fail_after_a_hand)
    with pytest.raises(OSError, match="full"):
        room.play_a_hand()
    assert club.results() == []


def test_nobody_earns_anything_from_ai_players_alone(club, node):
    open_room(club, node, ["Ann"], ai_fill=True).play_a_hand()
    assert club.results() == []


def test_a_member_who_changes_phones_in_mid_game_keeps_the_result_and_the_chair(club, node):
    room = open_room(club, node)
    club.write(recovery.set_code, club["Cy"].id, "CODE")
    club.run(recovery.recover, new_player(club.engine).id, "CODE", combine=False)
    room.play_a_hand()
    assert nets_in(club.results()[0]) == nets_at(club, room)
    assert club.run(rooms.seats_to_clear) == []
    club.write(joining.remove, club.id, club["Di"].id)
    assert club.run(rooms.seats_to_clear) == [(room.address.id, club.players["Di"].id)]
