from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from msgspec.structs import replace

from mudan import MudanError, Zhajinhua
from mudan.room import Settings
from mudan.store import deletion, schema
from mudan.store.clubs import activities, members
from mudan.store.tables import digits, leases
from mudan.store.tables.digits import Attempt, Knock
from tests.support.stored import StoredTable, new_player

NOW = 1e9
KNOCKED = Attempt(has_knocked=True)


@pytest.fixture
def do(engine):
    def run(query, *args, **kwargs):
        with engine.begin() as connection:
            return query(connection, *args, **kwargs)

    return run


@pytest.fixture
def open_room(engine, node, do):
    """Returns its address, its digits and its host."""

    def open_(code="ABCDEF"):
        room = StoredTable(engine, node, kind="friends", settings=Settings(game=Zhajinhua()))
        room.address, host = replace(room.address, game="zhajinhua", code=code), new_player(engine)
        room.store(room.sitting(host))
        return room.address, do(digits.give, room.address.id, NOW), host.id

    return open_


def draw(monkeypatch, *numbers):
    draws = iter(numbers)
    monkeypatch.setattr(digits.secrets, "randbelow", lambda _: next(draws))


def test_digits_last_while_the_room_is_in_use_and_an_hour_more(do, node, open_room, monkeypatch):
    room, number, _ = open_room()
    tomorrow = NOW + 86_400
    assert do(digits.give, room.id, tomorrow) == number
    monkeypatch.setattr(leases.time, "time", lambda: tomorrow)
    do(leases.put_away, node, room.id)
    assert not do(digits.any_expired, tomorrow + 3_599)
    assert do(digits.attempt, number, None, tomorrow + 3_599) == Attempt(room)
    assert do(digits.attempt, number, None, tomorrow + 3_601) == Attempt()
    assert do(digits.any_expired, tomorrow + 3_601)
    do(digits.drop_expired, tomorrow + 3_601)
    assert not do(digits.any_expired, tomorrow + 3_601)


def test_digits_are_never_another_rooms_digits_or_its_lasting_code(open_room, monkeypatch):
    draw(monkeypatch, 42, 42, 234567, 7)
    assert [open_room(code)[1] for code in ("234567", "ABCDEF")] == ["000042", "000007"]


def test_each_miss_costs_the_rooms_that_it_could_have_hit(do, engine, open_room, monkeypatch):
    draw(monkeypatch, 1, 2, 3)
    monkeypatch.setattr(digits, "BUDGET", 14)
    (room, number, host), *_ = (open_room(code) for code in "ABC")
    guesser = new_player(engine).id
    assert {do(digits.attempt, number, guesser, NOW) for _ in range(9)} == {Attempt(room)}
    guessers = [new_player(engine).id for _ in range(8)]
    with ThreadPoolExecutor(4) as nodes:
        answers = list(nodes.map(lambda who: do(digits.attempt, "999999", who, NOW), guessers))
    assert (answers.count(Attempt()), answers.count(KNOCKED)) == (4, 4)
    assert do(digits.attempt, number, guesser, NOW + 7 * 86_400 - 1) == KNOCKED
    assert do(digits.attempt, number, host, NOW) == Attempt(room)
    assert do(digits.attempt, number, guesser, NOW + 7 * 86_400) == Attempt(room)


def test_a_knock_tells_nothing_until_it_is_answered(do, engine, open_room, monkeypatch):
    draw(monkeypatch, 1, 2)
    monkeypatch.setattr(digits, "BUDGET", 0)
    (room, number, _), (other, *_) = open_room("A"), open_room("B")
    gran, guesser, gone = (new_player(engine, name).id for name in ("Gran", "Eve", "Gone"))
    for player, tried in (gran, number), (guesser, "999999"), (gone, number):
        assert do(digits.attempt, tried, player, NOW) == KNOCKED
        assert do(digits.answer_to, player, NOW) is None
    do(deletion.begin, gone)
    assert do(digits.at_the_door, room.id, NOW) == [Knock(gran, "Gran")]
    for table, player, now in (
        (other, gran, NOW),
        (room, guesser, NOW),
        (room, gone, NOW),
        (room, gran, NOW + 600),
    ):
        with pytest.raises(MudanError, match="lapsed"):
            do(digits.let_in, table.id, player, now)
    do(digits.let_in, room.id, gran, NOW + 599)
    assert do(digits.answer_to, gran, NOW + 601) == room
    assert do(digits.at_the_door, room.id, NOW + 601) == []


@pytest.mark.parametrize(("budget", "miss"), [(100, Attempt()), (0, KNOCKED)])
def test_a_clubs_room_is_not_there_for_outsiders(do, engine, open_room, monkeypatch, budget, miss):
    monkeypatch.setattr(digits, "BUDGET", budget)
    room, number, former_member = open_room()
    member, outsider = new_player(engine).id, new_player(engine).id
    with engine.begin() as connection:
        club = {"id": "club", "name": "Club", "invitation": "x", "created_at": NOW}
        connection.execute(sa.insert(schema.clubs), club)
        members.point(connection, members.add(connection, "club", "Bo", "host"), member)
    do(activities.adopt, "club", member, room.id, kind="room", path="/", game="zhajinhua")
    assert do(digits.attempt, number, member, NOW) == Attempt(room)
    for player in outsider, former_member:
        assert do(digits.attempt, number, player, NOW) == miss
        with pytest.raises(MudanError):
            do(digits.check_inside, room.id, player)
    assert do(digits.at_the_door, room.id, NOW) == []
