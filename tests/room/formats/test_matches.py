import pytest

from mudan import Fold, Holdem, Raise, ShortDeck, Zhajinhua
from mudan.room import Settings, steps
from mudan.room.protocol import commands as c
from mudan.room.settings import Match, Tournament
from tests.room.evening import friends

GAME = Zhajinhua()


def match(*players, hands=2, game=GAME, **options):
    return friends(*players, game=game, match=Match(hands=hands), clock=None, **options)


def settings(hands=2, **changes):
    return Settings(**{"game": GAME, "match": Match(hands=hands), "clock": None} | changes)


def won_by(evening, winner):
    """The others fold, so the winner takes their antes, and gets back any call."""
    return evening.play_out(folding=set(evening.online) - {winner})


def scores(evening):
    return {player["id"]: player["score"] for player in evening.view.room["players"]}


def result(evening):
    return {row.player: (row.place, row.score) for row in evening.results}


@pytest.mark.parametrize("game", [GAME, Holdem(), ShortDeck()])
def test_a_match_has_its_hands_each_from_the_starting_chips(game):
    evening = match("ann", "bob", hands=8, game=game, ai_fill=True, chips=300)
    totals = dict.fromkeys(evening.view.dealt, 0)
    for number in range(1, 9):
        assert evening.view.room["match"] == {"hand": number, "hands": 8}
        assert set(evening.view.played("began")[0]["stacks"]) == {300}
        hand = evening.play_out()
        assert (hand.format, hand.event) == ("match", 1)
        for player in evening.view.dealt:
            totals[player] += evening.view.players[player]["chips"] - 300
        assert scores(evening) == totals
        if number < 8:
            evening.deal()
    assert (evening.view.room["status"], evening.table.deadline) == ("finished", None)
    assert {row.player: row.score for row in evening.results} == totals
    assert {row.hands for row in evening.results} == {8}
    assert [row.net for row in evening.score()] == sorted(totals.values(), reverse=True)


def test_a_player_who_lost_everything_plays_on_below_zero():
    evening = match("ann", "bob", game=Holdem(), chips=1_000, deck="As 2c Ad 7d 3s Kh 9h 4c 5s Jc")
    evening.decks = ["2c As 7d Ad 3s Kh 9h 4c 5s Jc 6s Qd"]
    for _ in range(2):
        evening.until(lambda: evening.to_act)
        evening.act(Raise(1_000))
        evening.play_out()
    assert result(evening) == {"ann": (1, 2_000), "bob": (2, -2_000)}


def test_equal_scores_share_the_win():
    evening = match("ann", "bob", "cat")
    won_by(evening, "ann")
    won_by(evening, "bob")
    assert result(evening) == {"ann": (1, 100), "bob": (1, 100), "cat": (3, -200)}
    assert evening.view.notices[-1] == "room.match_won"
    assert [place["score"] for place in evening.view.standings[0]["places"]] == [100, 100, -200]


def test_playing_again_starts_from_zero_and_keeps_the_rooms_score():
    evening = match("ann", "bob", hands=1)
    won_by(evening, "ann")
    evening.do("ann", c.Start)
    evening.do("ann", c.Start)
    assert scores(evening) == {"ann": None, "bob": None}
    won_by(evening, "ann")
    assert [(row.event, row.score) for row in evening.results if row.player == "ann"] == [
        (1, 100),
        (2, 100),
    ]
    assert [row.net for row in evening.score()] == [200, -200]


def test_latecomers_start_at_zero_leavers_keep_their_score_and_the_absent_miss_hands():
    evening = match("ann", "bob", "cat", hands=3)
    evening.connect("eve")
    evening.join("dan")
    won_by(evening, "bob")
    evening.do("bob", c.Stand)
    evening.disconnect("bob")
    evening.disconnect("cat")
    won_by(evening, "dan")
    evening.connect("cat")
    won_by(evening, "dan")
    assert result(evening) == {
        "dan": (1, 300),
        "bob": (2, 200),
        "cat": (3, -200),
        "ann": (4, -300),
    }


def test_leaving_after_a_fold_still_costs_the_ante():
    evening = match("ann", "bob", "cat", hands=1)
    evening.act(Fold(), "ann")
    evening.do("ann", c.Stand)
    won_by(evening, "cat")
    assert result(evening)["ann"] == (2, -100)


def test_the_host_ends_it_after_the_hand_in_play():
    evening = match("ann", "bob", hands=8)
    assert evening.refusal("bob", c.EndMatch) == "host_only"
    evening.do("ann", c.EndMatch)
    assert evening.view.room["match"] == {"hand": 1, "hands": 1}
    evening.restart()
    won_by(evening, "bob")
    assert [(row.player, row.place, row.hands) for row in evening.results] == [
        ("ann", 2, 1),
        ("bob", 1, 1),
    ]


def test_a_paused_match_is_ended_at_once_between_hands():
    evening = match("ann", "bob", hands=8)
    won_by(evening, "bob")
    evening.do("ann", c.Pause)
    evening.do("ann", c.EndMatch)
    assert evening.view.room["status"] == "finished"


def test_a_match_without_a_hand_leaves_no_result():
    evening = match("ann", "bob", start=False)
    evening.do("ann", c.Start)
    evening.do("ann", c.EndMatch)
    assert (evening.view.room["status"], evening.results) == ("new", [])


def test_it_can_be_made_longer_in_its_last_hand_but_keeps_its_rules():
    evening = match("ann", "bob")
    won_by(evening, "ann")
    evening.deal()
    assert evening.refusal("ann", c.Configure, settings(game=Holdem())) == "match_running"
    assert evening.refusal("ann", c.Configure, settings(chips=500)) == "match_running"
    assert evening.refusal("ann", c.Configure, settings(hands=1)) == "match_too_short"
    both = settings(game=Holdem(), tournament=Tournament())
    assert evening.refusal("ann", c.Configure, both) == "two_formats"
    assert evening.refusal("ann", c.GiveChips, "ann", 5) == "tournament_chips"
    evening.do("ann", c.Configure, settings(hands=3))
    won_by(evening, "ann")
    assert (evening.view.room["match"], evening.results) == ({"hand": 2, "hands": 3}, [])


def test_changing_to_a_ring_game_ends_it_with_a_result_and_level_stacks():
    evening = match("ann", "bob", hands=8)
    evening.do("ann", c.Configure, settings(match=None))
    won_by(evening, "ann")
    assert result(evening) == {"ann": (1, 100), "bob": (2, -100)}
    assert {(p["chips"], p["score"]) for p in evening.view.room["players"]} == {(10_000, None)}
    assert evening.play_out().format == "ring"


def test_a_ring_game_after_a_match_starts_from_the_chips_that_were_last_set():
    evening = match("ann", "bob", hands=1, chips=200)
    won_by(evening, "ann")
    evening.do("ann", c.Configure, settings(chips=5_000))
    evening.do("ann", c.Configure, settings(chips=5_000, match=None))
    assert {player["chips"] for player in evening.view.room["players"]} == {5_000}
    assert [row.net for row in evening.score()] == [100, -100]


def test_winner_deals_and_the_bonus_go_with_short_stacks_leavers_and_a_shared_pot():
    game = Zhajinhua(max_rounds=1, straight_flush_bonus=4)
    deck = "2c 7s 7h 3d 8s 8h Jh 9s 9h"
    evening = match("ann", "bob", "cat", game=game, chips=700, winner_deals=True, deck=deck)
    evening.act(Fold(), "ann")
    evening.do("ann", c.Stand)
    evening.play_out()
    # Ann has 600 left for two bonuses of 400. Bob is nearer to the button's left.
    assert scores(evening) == {"ann": -700, "bob": 450, "cat": 250}
    evening.deal()
    assert evening.view.dealt == ["cat", "bob"]
    assert evening.view.played("began")[0]["stacks"] == [700, 700]


def test_a_seat_that_is_given_back_brings_its_score():
    evening = match("ann", "bob")
    won_by(evening, "bob")
    evening.disconnect("bob")
    evening.connect("new")
    evening.do("ann", c.GiveSeat, "bob", "new")
    won_by(evening, "new")
    assert result(evening) == {"ann": (2, -200), "new": (1, 200)}


def test_a_deleted_player_stays_in_the_result_without_a_name():
    evening = match("ann", "bob", "cat")
    won_by(evening, "cat")
    evening.step(steps.Forget("cat"))
    won_by(evening, "ann")
    assert sum(row.score for row in evening.results) == 0
    assert "Cat" not in [row.name for row in evening.results]


def test_a_restart_after_every_step_changes_nothing():
    def played(restarts):
        evening = match("ann", "bob", "cat", hands=3)
        while evening.view.room["status"] != "finished":
            if restarts and (evening.to_act or evening.view.events("hand_ended")):
                evening.restart(down=60)
            if evening.to_act:
                evening.act(Fold())
            else:
                evening.turn_over()
        evening.restart()
        return result(evening), len(evening.results), evening.view.room

    assert played(restarts=True) == played(restarts=False)
