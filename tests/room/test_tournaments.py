import pytest

from mudan import Call, Fold, Holdem, Raise, ShortDeck
from mudan.room import Settings
from mudan.room import commands as c
from mudan.room.settings import Tournament
from tests.room.evening import friends

PLAN = Tournament(level_seconds=60)


def contest(*players, **options):
    return friends(*players, tournament=PLAN, clock=None, **options)


def places(evening):
    return {player["id"]: player["place"] for player in evening.view.room["players"]}


@pytest.mark.parametrize("game", [Holdem(ante=10), ShortDeck()])
def test_a_tournament_is_played_to_its_end(game):
    evening = contest("ann", "bob", game=game, ai_fill=True, chips=2_000)
    while evening.view.room["status"] != "finished":
        last = evening.play_out()
    assert last.game.stake > game.stake
    assert None not in places(evening).values()
    assert [row.now for row in evening.table.score()] == [12_000] + [0] * 5
    assert evening.table.score()[0].place == 1
    assert evening.table.deadline is None


def test_the_stakes_rise_from_the_next_hand():
    evening = contest("ann", "bob", game=Holdem(ante=10))
    evening.wait(60)
    assert evening.view.level["number"] == 2
    assert evening.play_out().game == Holdem(ante=10)
    assert evening.play_out().game == Holdem(small_blind=100, big_blind=200, ante=20)


def test_the_level_clock_respects_a_pause_and_a_restart():
    evening = contest("ann", "bob")
    evening.wait(19)
    evening.do("ann", c.Pause)
    evening.wait(3_600)
    evening.do("ann", c.Start)
    evening.restart(down=3_600)
    assert (evening.view.level["number"], evening.view.level["ms"]) == (1, 40_000)


def test_of_two_knocked_out_together_the_bigger_stack_places_higher():
    evening = contest("ann", "bob", "cy")
    evening.act(Fold())
    evening.act(Fold())
    evening.decks = ["As Ks Qs Ah Kh Qh 2c 7d 8c 2h 3c Jd 4c 4s"]
    evening.deal()
    evening.act(Raise(9_950), "ann")
    evening.act(Raise(10_050), "bob")
    evening.act(Call(), "cy")
    evening.play_out()
    assert places(evening) == {"ann": 3, "bob": 1, "cy": 2}


def test_nobody_joins_rebuys_or_is_given_chips_once_it_has_begun():
    evening = contest("ann", "bob")
    assert evening.refusal("eve", c.Sit) == "tournament_running"
    assert evening.refusal("ann", c.AddAi) == "tournament_running"
    assert evening.refusal("bob", c.Rebuy) == "tournament_chips"
    assert evening.refusal("ann", c.GiveChips, "ann", 1) == "tournament_chips"
    changed = Settings(game=ShortDeck(), tournament=PLAN)
    assert evening.refusal("ann", c.Configure, changed) == "tournament_running"


def test_one_who_sits_out_is_blinded_off():
    evening = contest("ann", "bob", chips=1_000)
    evening.do("bob", c.SitOut)
    evening.act(Fold(), "bob")
    while evening.view.room["status"] != "finished":
        assert len(evening.play_out().seats) == 2


def test_one_who_leaves_takes_the_last_place():
    evening = contest("ann", "bob", "cy")
    evening.do("cy", c.Stand)
    evening.wait(5)
    evening.play_out()
    assert places(evening) == {"ann": None, "bob": None, "cy": 3}


def test_a_tournament_after_a_cash_game_starts_level_and_keeps_the_score():
    evening = friends("ann", "bob")
    evening.act(Fold())
    evening.do("ann", c.Configure, Settings(game=Holdem(), chips=3_000, tournament=PLAN))
    assert evening.view.room["status"] == "new"
    evening.do("ann", c.Start)
    evening.deal()
    assert evening.view.played("began")[0]["stacks"] == [3_000, 3_000]
    assert [row.net for row in evening.table.score()] == [50, -50]


def test_the_host_ends_it_early_with_places_by_chips():
    evening = contest("ann", "bob")
    evening.do("ann", c.Configure, Settings(game=Holdem()))
    evening.act(Fold())
    assert places(evening) == {"ann": 1, "bob": 2}


def test_the_stakes_stop_rising_when_they_would_take_every_chip():
    evening = contest("ann", "bob", chairs=2, chips=1_000)
    evening.wait(60 * 100)
    assert evening.view.level["game"]["big_blind"] == 2_000
