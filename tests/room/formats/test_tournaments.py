import pytest

from mudan import Call, Fold, Holdem, Raise, ShortDeck, Zhajinhua
from mudan.room import Settings
from mudan.room.protocol import commands as c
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
    assert [row.now for row in evening.score()] == [12_000] + [0] * 5
    assert evening.score()[0].place == 1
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
    assert [row.net for row in evening.score()] == [50, -50]


def test_the_host_ends_it_early_with_places_by_chips():
    evening = contest("ann", "bob")
    evening.do("ann", c.Configure, Settings(game=Holdem()))
    evening.act(Fold())
    assert places(evening) == {"ann": 1, "bob": 2}


def test_the_stakes_stop_rising_when_they_would_take_every_chip():
    evening = contest("ann", "bob", chairs=2, chips=1_000)
    evening.wait(60 * 100)
    assert evening.view.level["game"]["big_blind"] == 2_000


def all_in(evening, deck="As Ks Ah Kh 2c 7d 8c 2h 3c Jd 4c 4s"):
    evening.decks = [deck]
    evening.do("ann", c.Start)
    evening.deal()
    evening.act(Raise(10_000))
    evening.act(Call())


def test_no_result_is_told_before_the_cards_that_decide_it():
    evening = contest("ann", "bob", start=False)
    all_in(evening)
    shown_at = evening.now
    evening.turn_over()
    shown_at += sum(event.get("ms", 0) for event in evening["ann"].last["events"]) / 1000
    evening.do("bob", c.Stand)
    evening.wait(shown_at - evening.now - 0.01)
    assert len(evening["ann"].played("board_dealt")) == 3
    assert [player["chips"] for player in evening.view.room["players"]] == [10_000, 10_000]
    assert places(evening) == {"ann": None, "bob": None}
    assert "room.tournament_won" not in evening["ann"].notices
    evening.restart()
    assert places(evening) == {"ann": 1, "bob": 2}


def test_places_survive_the_next_tournament_and_each_hand_says_whose_it_is():
    evening = contest("ann", "bob", start=False)
    for _ in range(2):  # The button moves, so the aces change hands.
        all_in(evening)
        evening.play_out()
    evening.do("ann", c.Configure, Settings(game=Zhajinhua(), ai_fill=True))
    evening.play_out()
    evening.restart()
    rows = [(row.event, row.place, row.player) for row in evening.results]
    assert sorted(rows) == [(1, 1, "ann"), (1, 2, "bob"), (2, 1, "bob"), (2, 2, "ann")]
    told = [
        (s["number"], p["place"], p["player"]) for s in evening.view.standings for p in s["places"]
    ]
    assert told == sorted(rows)
    marks = [(hand.format, hand.event) for hand in evening.hands]
    assert marks == [("tournament", 1), ("tournament", 2), ("ring", None)]


def test_a_change_of_game_says_that_it_ends_the_tournament_and_keeps_the_places():
    evening = contest("ann", "bob")
    evening.do("ann", c.Configure, Settings(game=Zhajinhua()))
    assert evening["bob"].notices[-1] == "room.tournament_ending"
    evening.act(Fold())
    evening.play_out()
    assert "room.tournament_called_off" in evening["bob"].notices
    assert places(evening) == {"ann": 1, "bob": 2}


def test_the_stakes_in_force_are_those_of_the_hand_in_play():
    evening = contest("ann", "bob")
    evening.wait(60)
    assert evening.view.setup["in_force"]["big_blind"] == 100
    evening.play_out()
    assert evening.view.setup["in_force"]["big_blind"] == 200


def test_an_absent_big_blind_is_folded_though_a_check_is_free():
    evening = contest("ann", "bob")
    absent = evening.to_act
    evening.do(absent, c.SitOut)
    evening.act(Fold())
    evening.deal()
    evening.act(Call())
    evening.until(lambda: len(evening.hands) == 2)
    assert evening.view.played("board_dealt") == []
    assert evening.view.players[absent]["chips"] == 10_000 - 50 - 100


def deserted(*players):
    evening = friends(*players, tournament=PLAN)
    for player in players:
        evening.disconnect(player)
    evening.restart(down=86_400)
    return evening


def test_when_everyone_has_gone_it_waits_for_more_than_half():
    evening = deserted("ann", "bob", "cy", "dee")
    for player, awaited in ("watcher", 3), ("bob", 2), ("cy", 1):
        room = evening.connect(player).room
        evening.wait(3_600)
        assert (room["status"], room["awaited"], evening.hands) == ("paused", awaited, [])
    assert evening.view.level["number"] == 1
    assert evening.connect("dee").room["status"] == "playing"
    evening.play_out()
    assert len(evening.play_out().seats) == 4


def test_a_bot_neither_keeps_it_going_nor_is_waited_for():
    evening = friends("ann", "bob", tournament=PLAN, start=False)
    evening.connect("robot")
    evening.do("robot", c.Sit, bot=True)
    evening.do("ann", c.Start)
    for player in "ann", "bob":
        evening.disconnect(player)
    assert (evening["robot"].room["status"], evening["robot"].room["awaited"]) == ("paused", 2)
    assert evening.connect("ann").room["awaited"] == 1


def test_the_host_may_go_on_without_them_until_everyone_has_gone_again():
    evening = deserted("ann", "bob", "cy")
    evening.connect("ann")
    evening.do("ann", c.Start)
    evening.play_out()
    evening.disconnect("ann")
    assert evening.connect("bob").room["status"] == "paused"


def test_a_host_who_only_watches_may_go_on_too():
    evening = deserted("ann", "bob", "cy")
    evening.connect("eve")
    evening.wait(61)
    evening.do("eve", c.Start)
    assert [evening.play_out().number for _ in range(2)] == [1, 2]


def test_the_hosts_own_pause_outlasts_everyones_return():
    evening = contest("ann", "bob")
    evening.do("ann", c.Pause)
    evening.restart()
    assert (evening.view.room["status"], evening.view.room["awaited"]) == ("paused", 0)
