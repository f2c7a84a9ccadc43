from itertools import pairwise, product

import msgspec
import pytest

from mudan import Holdem, ShortDeck, Zhajinhua
from mudan.errors import MudanError
from mudan.tournaments.structure import BlindLevel, Structure, schedule

REAL_CHIPS = [1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000, 500_000, 10**6, 5 * 10**6]


def blinds(plan, levels):
    games = [plan.period(level).game for level in levels]
    return [(game.small_blind, game.big_blind) for game in games]


def test_with_nothing_chosen_it_is_the_one_table_schedule():
    plan = schedule(Structure(), Holdem(ante=10, straddle=200), 10_000, 6, most_chips=60_000)
    times = [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 60, 80, 100, 150, 200, 300, 300, 300]
    assert [plan.period(level).game for level in range(1, 20)] == [
        Holdem(small_blind=50 * n, big_blind=100 * n, ante=10 * n, straddle=200 * n) for n in times
    ]
    assert plan.period(10**9).game.big_blind == 30_000
    assert [plan.level_at(t) for t in (0, 599, 600, 6_001)] == [
        (1, 600),
        (1, 1),
        (2, 600),
        (11, 599),
    ]


def test_levels_have_their_own_lengths_and_rise_past_the_last():
    levels = (
        BlindLevel(big_blind=50, seconds=1, break_seconds=30),
        BlindLevel(small_blind=100, big_blind=300, ante=25, break_seconds=60),
    )
    plan = schedule(Structure(levels=levels, level_seconds=20), Holdem(), 5_000, 9)
    assert blinds(plan, range(1, 5)) == [(25, 50), (100, 300), (200, 600), (300, 900)]
    assert [plan.period(n).break_seconds for n in (1, 2, 3)] == [30, 60, 0]
    assert plan.period(3).game.ante == 50
    assert [plan.level_at(t) for t in (0.5, 1, 21)] == [(1, 0.5), (2, 20), (3, 20)]
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(plan), type=type(plan)) == plan


def test_short_deck_keeps_its_house_rules_and_its_button_blind():
    game = ShortDeck(ante=100, button_blind=200, trips_beat_straight=True)
    plan = schedule(Structure(levels=(BlindLevel(ante=300),)), game, 30_000, 6)
    assert plan.period(1).game == ShortDeck(ante=300, button_blind=600, trips_beat_straight=True)


@pytest.mark.parametrize(
    ("game", "levels", "code", "field"),
    [
        (Zhajinhua(), [], "no_such_tournament", "game"),
        (
            Holdem(),
            [{}, {"small_blind": 300, "big_blind": 200}],
            "bad_level",
            "structure.levels[1]",
        ),
        (Holdem(), [{"big_blind": 0}], "bad_level", "structure.levels[0]"),
        (ShortDeck(), [{"ante": 0}], "bad_level", "structure.levels[0]"),
        (Holdem(), [{"big_blind": 400}, {"big_blind": 40}], "stakes_fall", "structure.levels[1]"),
        (ShortDeck(), [{"big_blind": 400}], "no_such_amount", "structure.levels[0]"),
        (Holdem(), [{"big_blind": 20_000}], "too_few_chips", "chips"),
    ],
)
def test_a_structure_that_cannot_be_played_is_refused(game, levels, code, field):
    with pytest.raises(MudanError) as refusal:
        schedule(msgspec.convert({"levels": levels}, Structure), game, 10_000, 6)
    assert (refusal.value.code, refusal.value.params["field"]) == (code, field)
    assert "{" not in refusal.value.message("ja")


def test_reentry_needs_a_level_at_which_it_closes():
    with pytest.raises(MudanError, match="late entry"):
        schedule(Structure(reentries=1), Holdem(), 10_000, 6)


@pytest.mark.parametrize(
    ("game", "antes", "stakes_at_the_end"),
    [(Holdem(), False, 21), (Holdem(), True, 35), (ShortDeck(), False, 56)],
)
@pytest.mark.slow
def test_a_structure_made_for_a_length_is_sound(game, antes, stakes_at_the_end):
    lengths, stacks = (1, 20, 60, 135, 300, 720), (500, 10_000, 33_333, 10**9)
    for minutes, chips, field in product(lengths, stacks, (2, 7, 16, 200)):
        periods = schedule(Structure(minutes=minutes, antes=antes), game, chips, field).periods
        stakes = [period.game.stake for period in periods]
        assert 25 <= chips / stakes[0] <= 700
        assert all(1.2 <= later / earlier <= 2 for earlier, later in pairwise(stakes))
        assert all(len(str(stake).rstrip("0")) <= 2 for stake in stakes)
        posts = [post.amount for period in periods for post in period.game.posts(3)]
        smallest = max(chip for chip in REAL_CHIPS if posts[0] % chip == 0)
        assert all(amount % smallest == 0 for amount in posts)
        lasts = sum(period.seconds + period.break_seconds for period in periods)
        assert lasts == pytest.approx(60 * minutes, rel=0.1)
        if field > 2:
            assert 2 / 3 <= chips * field / stakes[-1] / stakes_at_the_end <= 1.5
        assert any(period.break_seconds for period in periods) == (minutes > 90)
        assert not periods[-1].break_seconds


def test_a_larger_expected_field_climbs_higher_in_the_same_time():
    small, large = (
        schedule(Structure(minutes=180, expected=n), Holdem(), 10_000, 2).periods for n in (6, 60)
    )
    assert large[-1].game.stake >= 8 * small[-1].game.stake
