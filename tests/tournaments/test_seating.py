import random
from collections import Counter

import pytest

from mudan.tournaments import attendance, places, seating
from mudan.tournaments.seating import Layout


def layouts(*counts):
    return {
        number: Layout({chair: f"{number}.{chair}" for chair in range(count)})
        for number, count in enumerate(counts, 1)
    }


@pytest.mark.parametrize(("players", "sizes"), [(2, [2]), (7, [3, 4]), (16, [5, 5, 6])])
def test_the_draw_uses_as_few_tables_as_will_do(players, sizes):
    drawn = seating.draw(map(str, range(players)), 6, random.Random(0))
    assert sorted(len(table.chairs) for table in drawn) == sizes


def test_every_chair_is_as_likely_as_any_other():
    rng = random.Random(0)
    tables = (seating.draw("abc", 6, rng)[0] for _ in range(1_200))
    seen = Counter(chair for table in tables for chair, who in table.chairs.items() if who == "a")
    assert 160 < min(seen[chair] for chair in range(6)) <= max(seen.values()) < 240


def test_the_player_due_the_big_blind_goes_to_the_chair_that_posts_it_soonest():
    tables = {1: Layout(dict(enumerate("abcde")), 2), 2: Layout({0: "x", 2: "y", 4: "z"}, 2)}
    assert seating.moves_from(tables, 1, 6, random.Random(0)) == [seating.Reseating("d", 1, 2, 3)]


@pytest.mark.parametrize(("counts", "fewest"), [((6, 6, 1), 3), ((6, 5, 5), 0), ((6, 4, 2), 2)])
def test_tables_are_balanced_with_the_fewest_moves(counts, fewest):
    assert len(seating.rebalance(layouts(*counts), 6, random.Random(0))) == fewest


def test_an_arrival_waits_rather_than_be_the_button():
    table = Layout({0: "small", 1: "new", 2: "big", 3: "next", 4: "last"}, blind=2)
    assert seating.waiting(table, ["new"]) == ["new"]
    assert seating.waiting(table, ["next", "last"]) == []


def test_equal_stacks_share_the_higher_place_and_leave_the_next_empty():
    out = [{"e": 10}, {"b": 500, "c": 500, "d": 100}]
    assert places.places(out, left=1) == {"b": 2, "c": 2, "d": 4, "e": 5}


def test_a_pause_for_absence_needs_everyone_gone_and_ends_with_more_than_half():
    assert attendance.awaited(6, 1, waits=False, excused=False) == 0
    assert attendance.awaited(6, 0, waits=False, excused=False) == 4
    assert attendance.awaited(6, 3, waits=True, excused=False) == 1
    assert attendance.awaited(6, 0, waits=False, excused=True) == 0
