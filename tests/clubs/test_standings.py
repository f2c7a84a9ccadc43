import random

from mudan.clubs.places import ClubPlace, renumbered
from mudan.clubs.standings import SeasonScoring, standings


def result(*lines):
    return renumbered(ClubPlace(*line) for line in lines)


def table(results, **scoring):
    return [(s.rank, s.member, s.score) for s in standings(results, SeasonScoring(**scoring))]


def test_those_who_tie_share_the_points_of_the_places_that_they_cover():
    tied = result(("a", 1), ("b", 2), ("c", 2), ("d", 2), ("e", 3))
    assert table([tied], points=(10, 7, 5), others=1) == [
        (1, "a", 10),
        *((2, member, 4.33) for member in "bcd"),
        (5, "e", 1),
    ]


def test_thirds_of_a_point_add_up_exactly():
    drawn, won = result(("a", 1), ("b", 1), ("c", 1)), result(("d", 1), ("e", 2))
    assert table([drawn] * 3 + [won], points=(1,), others=0) == [
        *((1, member, 1) for member in "abcd"),
        (5, "e", 0),
    ]


def test_only_the_best_results_count_and_a_loss_can_be_among_them():
    results = [result(("a", 1, net), ("b", 2, -net)) for net in (500, 100, 300)]
    assert table(results, by="net", best=2) == [(1, "a", 800), (2, "b", -400)]
    assert table(results, best=2) == [(1, "a", 20), (2, "b", 14)]
    first = standings(results, SeasonScoring(best=2))[0]
    assert (first.played, first.wins, first.net) == (3, 3, 900)


def test_places_close_up_when_ai_players_are_left_out():
    assert result(("a", 2), ("b", 5), ("c", 5), ("d", 9)) == [
        ClubPlace(*line) for line in (("a", 1), ("b", 2), ("c", 2), ("d", 4))
    ]


def test_ties_neither_make_nor_lose_points():
    chance, scoring = random.Random(17), SeasonScoring()
    for people in range(2, 60):
        places = result(*((f"m{n}", chance.randint(1, 6)) for n in range(people)))
        assert sum(scoring.earned(places)) == sum([*scoring.points, *[1] * people][:people])
