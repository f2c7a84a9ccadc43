import time
import zlib

import pytest
import sqlalchemy as sa
from msgspec.structs import replace

from mudan import Fold, Holdem, MudanError
from mudan.history.identity import Identity
from mudan.store import deletion, schema
from mudan.store.admin import pruning
from mudan.store.admin.audit import audit
from mudan.store.admin.repair import repair
from mudan.store.hands import analyses, imported
from mudan.store.hands.analyses import Analysed
from mudan.store.hands.imported import KeptFile, NewHand, Room
from mudan.store.hands.saving import save_hands
from mudan.store.hands.selection import Selection, select
from mudan.store.tables import leases
from mudan.text import word
from tests.store.hands.test_review import finished
from tests.support.mistakes import FOLDED_ROYAL
from tests.support.stored import new_player

DONE = Analysed("holdem", 2, 1, 4.5, ((3, 4.5),), b"tally", b"decisions")
ROOM = Room(hands=5, files=2)
OWN = "analyses", "mistakes_made", "analysis_queue", "imported_hands", "imported_files"


@pytest.fixture
def people(engine):
    return new_player(engine).id, new_player(engine, "Bo").id


def keep(connection, player, file, plays, added_at=None):
    hands = [NewHand(Identity(play, None, None), "holdem", 1, b"") for play in plays]
    file = KeptFile(file, "", added_at or time.time(), 0)
    return imported.keep_some(connection, player, file, hands, ROOM)


def keys(connection, player, version="1", **chosen):
    return [hand.key for hand in select(connection, player, Selection(**chosen), version, 99)]


def rows(connection):
    count = sa.select(sa.func.count())
    return [connection.scalar(count.select_from(getattr(schema, name))) for name in OWN]


def test_one_hand_waits_for_at_most_one_of_a_long_queue(engine, node, people):
    for many, one in people, people[::-1]:
        with engine.begin() as connection:
            analyses.enqueue(connection, many, [str(n) for n in range(1, 200)])
            analyses.enqueue(connection, one, ["999"])
            served, last = [], ""
            for _ in range(4):
                last, hand, _ = analyses.take(connection, node, last)
                analyses.save(connection, last, hand, "1", DONE)
                served.append(hand)
            assert "999" in served[:2]
            assert [hand for hand in served if hand != "999"] == ["1", "2", "3"]
            connection.rollback()


def test_a_hand_is_one_nodes_until_its_lease_has_gone(engine, node, people):
    with engine.begin() as connection:
        analyses.enqueue(connection, people[0], ["1", "1000"])
        analyses.enqueue(connection, people[0], ["1"])
        taken = [analyses.take(connection, asker, "") for asker in (node, "other")]
        assert [job.hand for job in taken] == ["1", "1000"]
        analyses.forget(connection, people[0], ["1000"])
        assert not analyses.has_work(connection, "other")
        leases.leave(connection, node)
        assert analyses.take(connection, "other", "") == (people[0], "1", 2)


def test_an_evening_ends_at_a_long_break_and_its_grades_at_a_new_version(engine, people):
    ann = people[0]
    with engine.begin() as connection:
        ages = enumerate([2, 0.3, 0.2, 0.1], 1)
        hands = [finished(n, Holdem(), [Fold()], players=people, age=age) for n, age in ages]
        save_hands(connection, hands)
        assert keys(connection, ann) == ["4", "3", "2"]
        assert keys(connection, ann, span="all") == ["4", "3", "2", "1"]
        analyses.save(connection, ann, "4", "1", DONE)
        for player, version, kept in (ann, "1", True), (ann, "2", False), (people[1], "1", False):
            (newest,) = select(connection, player, Selection(), version, 1)
            assert newest.tally == (b"tally" if kept else None)
            assert bool(analyses.decisions(connection, player, "4", version)) == kept
        totals = sa.select(*schema.analyses.c["ended_at", "graded", "sound", "loss"])
        assert connection.execute(totals).all() == [(hands[3].ended_at, 2, 1, 4.5)]


def test_a_hand_is_kept_once_for_each_player_and_within_their_room(engine, people):
    ann, bo = people
    with engine.begin() as connection:
        assert [keep(connection, ann, *file) for file in (("1", "aab"), ("2", "ab"))] == [2, 0]
        assert keep(connection, bo, "1", "ab") == 2
        with pytest.raises(MudanError, match="You have 2, and this file adds 4"):
            keep(connection, ann, "2", "acdef")
        assert keep(connection, ann, "2", "ac") == 1
        with pytest.raises(MudanError, match="2 files"):
            keep(connection, ann, "3", "d")
        assert imported.delete_some(connection, ann, "1") == 2
        assert [file.id for file in imported.files(connection, ann)] == ["2"]
        assert len(keys(connection, bo, imported="all")) == 2


def test_nothing_is_kept_of_a_hand_that_was_deleted_while_it_was_graded(engine, people):
    with engine.begin() as connection:
        keep(connection, people[0], "1", "a")
        (key,) = keys(connection, people[0], imported="1")
        imported.delete_some(connection, people[0], hand=key)
        analyses.save(connection, people[0], key, "1", DONE)
        assert not any(rows(connection))


@pytest.mark.parametrize("way", ["deletion", "pruning"])
def test_grades_and_imports_go_with_their_player_or_with_age(engine, people, way):
    ann = people[0]
    with engine.begin() as connection:
        hands = [finished(n, Holdem(), [Fold()], players=people, age=9) for n in (1, 2, 3)]
        save_hands(connection, hands)
        keep(connection, ann, "1", "ab", added_at=1)
        for key in "1", keys(connection, ann, imported="1")[0]:
            analyses.save(connection, ann, key, "1", DONE)
        analyses.enqueue(connection, ann, ["2"])
        assert rows(connection) == [2, 2, 1, 2, 1]
        if way == "deletion":
            deletion.begin(connection, ann)
            while deletion.clear_studies(connection, ann):
                pass
    if way == "pruning":
        assert pruning.count_old(engine, time.time()) == 4
        assert sum(pruning.drop_old(engine, time.time())) == 4
    with engine.begin() as connection:
        assert not any(rows(connection))


def test_check_finds_damaged_imports_and_grades_and_repair_deletes_only_those(engine, people):
    player, whole = people[0], FOLDED_ROYAL.encode()
    sound = Analysed("holdem", tally=b"\x90", decisions=zlib.compress(b"\x90"))
    kept = [
        (whole, sound),
        (whole, Analysed("")),
        (whole[:90], sound),
        (whole, replace(sound, tally=b"\x93")),
        (whole, replace(sound, decisions=sound.decisions[:-1])),
    ]
    with engine.begin() as connection:
        new = [
            NewHand(Identity(str(n), None, None), "holdem", 1, record)
            for n, (record, _) in enumerate(kept)
        ]
        imported.keep_some(connection, player, KeptFile("f", "", 1, 0), new, ROOM)
        hands = keys(connection, player, imported="f")[::-1]
        for hand, (_, done) in zip(hands, kept, strict=True):
            analyses.save(connection, player, hand, "1", done)
    assert {(fault.key, fault.params["id"]) for fault in audit(engine).faults} == {
        ("cli.check.unreadable_import", hands[2]),
        ("cli.check.unreadable_grades", hands[3]),
        ("cli.check.unreadable_grades", hands[4]),
    }
    assert all(player in word(line, "en") for line in repair(engine))
    assert audit(engine).faults == []
    with engine.begin() as connection:
        assert rows(connection) == [2, 0, 0, 4, 1]
