import pytest
import sqlalchemy as sa

from mudan.history.identity import Identity
from mudan.store import deletion, players
from mudan.store.hands import analyses, drills, imported
from mudan.store.hands.analyses import Analysed
from mudan.store.hands.drills import DueDrill
from mudan.store.schema import drill_answers


@pytest.fixture
def connection(engine):
    with engine.begin() as open_connection:
        yield open_connection


def learner(connection, *losses):
    """A player with one hand, who made a mistake of each cost in it. Returns their drills."""
    player = players.create(connection, "Aki", None)[0].id
    identity = Identity(**dict.fromkeys(Identity._fields, "x") | {"played_at": 1.0})
    hand, file = imported.NewHand(identity, "holdem", 1, b""), imported.KeptFile("f", "", 1, 0)
    imported.keep_some(connection, player, file, [hand], imported.Room(9, 9))
    [(_, kept)] = imported.page(connection, player, "f", 0, 1)
    found = Analysed("holdem", mistakes=tuple(enumerate(losses)))
    analyses.save(connection, player, kept.key, "1", found)
    return player, [DueDrill(kept.key, move, "holdem") for move in range(len(losses))]


def test_the_costliest_comes_first_and_a_missed_one_waits_its_turn(connection):
    player, (small, large, middling) = learner(connection, 2, 30, 9)
    other, theirs = learner(connection, 5)
    assert drills.due(connection, player, 2) == ([large, middling], 3)
    drills.note_answer(connection, player, large, False)
    drills.note_answer(connection, player, middling, True)
    assert drills.due(connection, player, 9) == ([small, large], 2)

    regraded = Analysed("holdem", mistakes=((0, 2), (1, 30), (2, 9)))
    analyses.save(connection, player, small.hand, "2", regraded)
    assert drills.due(connection, player, 9) == ([small, large], 2)
    for drill in small, large, large:
        drills.note_answer(connection, player, drill, True)
    assert drills.due(connection, player, 9) == ([], 0)
    assert drills.due(connection, other, 9) == (theirs, 1)


@pytest.mark.parametrize("clear", [imported.delete_some, deletion.clear_studies])
def test_answers_go_with_their_hand_and_a_late_one_is_not_kept(connection, clear):
    player, [drill] = learner(connection, 4)
    drills.note_answer(connection, player, drill, False)
    while clear(connection, player):
        pass
    drills.note_answer(connection, player, drill, False)
    assert connection.execute(sa.select(drill_answers)).all() == []
