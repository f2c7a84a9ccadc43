"""The home-game options at a table, each with a restart in the middle."""

import json

import pytest

from mudan import Call, Fold, Holdem, Raise, ShortDeck, Show, Zhajinhua
from mudan.games import events as ev
from mudan.room.hand.runs import RUNS_SECONDS
from mudan.room.protocol import commands as c
from mudan.room.settings import BombPot, Match
from mudan.room.work import perform
from tests.room.evening import friends

# Ann has kings, Bob queens and Cy aces. The aces hold on the first board, and the kings hit.
DECK = "Ks Qs As Kd Qd Ad  2c 3h 7c 9d 2d Jh 2h 4s  2s Kh 8c 5d 3c Th 3d 6s"


def all_in():
    """Cy has 1,001 chips and the others 3,000, so the main pot has an odd chip."""
    evening = friends("ann", "bob", "cy", start=False, deck=DECK, chips=3000, run_it_twice=True)
    evening.do("ann", c.TakeChips, "cy", 1999)
    evening.do("ann", c.Start)
    evening.deal()
    for action in Raise(1001), Raise(3000), Call():
        evening.act(action)
    return evening


def answer(evening, *players, twice=True):
    for player in players:
        evening.do(player, c.RunIt, evening[player].runs_asked["turn"], twice)


def finish(evening):
    evening.until(lambda: evening.hands)
    return [player["chips"] for player in evening.view.room["players"]]


def posts(evening):
    dealt = evening.view.dealt
    began = evening.view.played("began")[0]
    return [(dealt[post["seat"]], post["kind"], post["amount"]) for post in began["posts"]]


def next_hand(evening):
    evening.play_out(folding=evening.online)
    evening.deal()


@pytest.mark.parametrize("restarts", [False, True])
def test_an_all_in_is_run_twice_if_all_agree(restarts):
    evening = all_in()
    assert len(evening.view.played("showed")) == 3
    answer(evening, "ann", "cy", "cy")
    if restarts:
        evening.restart(down=600)
        evening.wait(RUNS_SECONDS - 1)
    assert (evening.view.runs_asked["agreed"], evening.view.played("board_dealt")) == ([0, 2], [])
    answer(evening, "bob")
    if restarts:
        evening.restart()
    assert finish(evening) == [1501 + 3998, 0, 1502]
    verdicts = [(told["run"], told["winners"]) for told in evening.view.events("explained")]
    assert verdicts == [(0, [2]), (0, [0]), (1, [0])]


@pytest.mark.slow
def test_the_second_run_s_chances_leave_out_the_first_run_s_cards():
    evening = all_in()
    answer(evening, "ann", "bob", "cy")
    evening.step(perform(evening.work.pop()))
    chances = evening.view.events("chances")
    assert [(c["run"], c["board"]) for c in chances] == [(r, n) for r in (0, 1) for n in (0, 3, 4)]
    # Two aces are left among 52 cards less 6 in hands, 5 of the first run and 4 of this one.
    assert chances[-1]["equity"] == [round(35 / 37, 4), 0, round(2 / 37, 4)]


@pytest.mark.parametrize("refused", [1, None], ids=["a no", "no answer"])
def test_it_is_run_once_unless_all_agree(refused):
    evening = all_in()
    turn = evening.view.runs_asked["turn"]
    answer(evening, "ann", "cy")
    if refused:
        answer(evening, "bob", twice=False)
    assert finish(evening) == [3998, 0, 3003]
    assert evening.view.events("runs") == [{"type": "runs", "times": 1, "refused": refused}]
    assert evening.refusal("bob", c.RunIt, turn, True) == "stale_turn"


def test_a_pause_stops_the_question():
    evening = all_in()
    evening.do("ann", c.Pause)
    evening.wait(10 * RUNS_SECONDS)
    assert evening.view.runs_asked["ms"] is None
    assert evening.refusal("bob", c.RunIt, evening.view.runs_asked["turn"], True) == "table_paused"
    evening.do("ann", c.Start)
    assert evening.view.runs_asked["ms"] == 1000 * RUNS_SECONDS


def test_ai_players_agree_at_once_and_only_those_still_in_are_asked():
    evening = friends("ann", "bob", chairs=3, ai_fill=True, run_it_twice=True)
    while not evening.view.runs_asked:
        if evening.to_act in evening.online:
            evening.act(Raise(10_000) if evening.to_act == "ann" else Fold())
        else:
            evening.turn_over()
    asked, dealt = evening.view.runs_asked, evening.view.dealt
    assert [dealt[seat] for seat in asked["seats"] if seat not in asked["agreed"]] == ["ann"]
    assert evening.refusal("bob", c.RunIt, asked["turn"], False) == "nothing_to_decide"
    answer(evening, "ann")
    assert evening.view.events("runs")[0]["times"] == 2


@pytest.mark.parametrize("game", [Holdem(), ShortDeck()], ids=str)
def test_a_full_table_has_cards_for_two_runs_and_keeps_them(game):
    players = [f"p{number}" for number in range(game.most_players)]
    evening = friends(*players, game=game, chairs=len(players), chips=100, run_it_twice=True)
    while evening.to_act:
        evening.act(Call())
    answer(evening, *players)
    finish(evening)
    boards = evening.view.played("board_dealt")
    evening.restart()
    assert evening.view.played("board_dealt") == boards
    assert len({card for street in boards for card in street["cards"]}) == 10


def test_a_straddle_waits_for_its_seat_and_is_posted_once():
    evening = friends("ann", "bob", "cy", "di", optional_straddle=True)
    evening.do("ann", c.Prefer, straddle=True)
    evening.restart()
    straddles = []
    for _ in range(7):
        next_hand(evening)
        straddles.append([post for post in posts(evening) if post[1] == "straddle"])
        if straddles[-1]:
            assert (evening.to_act, evening.view.turn["offer"]["raise_range"][0]) == ("bob", 400)
            assert not evening["ann"].yours["straddle"]
    assert straddles == [[], [("ann", "straddle", 200)], [], [], [], [], []]


@pytest.mark.parametrize(("players", "chips"), [("ab", 1000), ("abc", 199)])
def test_nobody_straddles_heads_up_or_short(players, chips):
    evening = friends(*players, start=False, chips=chips, optional_straddle=True)
    for player in players:
        evening.do(player, c.Prefer, straddle=True)
    evening.do("a", c.Start)
    evening.deal()
    assert [kind for _, kind, _ in posts(evening)] == ["small_blind", "big_blind"]


def test_every_third_hand_is_a_bomb_pot_and_the_blinds_wait_for_it():
    evening = friends("ann", "bob", "cy", bomb_pot=BombPot(every=3, ante=5))
    next_hand(evening)
    before = evening.view.dealt
    assert (posts(evening)[1][0], evening.view.room["bomb_pot"]) == ("cy", "due")
    next_hand(evening)
    assert posts(evening) == [(player, "bomb_ante", 500) for player in before]
    assert (evening.to_act, len(evening.view.played("board_dealt"))) == (before[0], 1)
    evening.restart()
    next_hand(evening)
    assert posts(evening) == [("cy", "small_blind", 50), ("ann", "big_blind", 100)]


def test_the_host_calls_a_bomb_pot_for_one_hand():
    evening = friends("ann", "bob", game=ShortDeck(ante=10), bomb_pot=BombPot())
    assert evening.refusal("bob", c.CallBombPot) == "host_only"
    evening.do("ann", c.CallBombPot)
    evening.do("ann", c.CallBombPot, False)
    assert evening.view.room["bomb_pot"] is None
    evening.do("ann", c.CallBombPot)
    evening.restart()
    assert evening.view.room["bomb_pot"] == "called"
    next_hand(evening)
    assert {post[1:] for post in posts(evening)} == {("bomb_ante", 20)}
    next_hand(evening)
    assert posts(evening)[-1][1] == "button_blind"


def test_the_rabbit_is_sent_only_when_one_who_was_dealt_in_asks():
    evening = friends("ann", "bob", "cy", deck=DECK, rabbit_hunt=True)
    evening.connect("eve")
    assert evening.refusal("ann", c.HuntRabbit, evening.view.turn_number) == "hand_not_over"
    evening.play_out(folding=["cy", "ann"])
    (ended,) = evening.view.events("hand_ended")
    assert ended["can_hunt"]
    assert b'"3h"' not in b"".join(evening.table.welcome("ann"))
    assert evening.refusal("eve", c.HuntRabbit, ended["turn"]) == "not_dealt_in"
    evening.restart()
    for player in "cy", "ann":
        evening.do(player, c.HuntRabbit, ended["turn"])
    evening.act(Show(), "bob")
    told = [event["event"] for event in evening["eve"].events("played")]
    assert told[-2] == {"type": "rabbit_hunted", "seat": 2, "cards": ["3h", "7c", "9d", "Jh", "4s"]}
    assert not any(card in json.dumps(evening["eve"].hand) for card in ('"Ks"', '"As"'))
    assert type(evening.amended[-1].events[-2]) is ev.RabbitHunted
    evening.restart()
    assert [event["event"] for event in evening["eve"].events("played")] == told
    evening.deal()
    assert evening.refusal("cy", c.HuntRabbit, ended["turn"]) == "stale_turn"


def test_what_is_off_is_refused():
    evening = friends("ann", "bob")
    evening.play_out(folding=["bob"])
    assert not evening.view.events("hand_ended")[0]["can_hunt"]
    assert evening.refusal("ann", c.HuntRabbit, evening.view.turn_number) == "option_is_off"
    assert evening.refusal("ann", c.CallBombPot) == "option_is_off"
    assert evening.refusal("ann", c.Prefer, straddle=True) == "option_is_off"


@pytest.mark.parametrize("match", [None, Match()])
def test_the_winner_deals_unless_they_have_left(match):
    players = "ann", "bob", "cy", "di"
    evening = friends(*players, game=Zhajinhua(), winner_deals=True, match=match)
    for _ in range(2):
        evening.play_out(folding=set(players) - {"bob"})
        evening.restart()
        evening.deal()
        assert evening.view.dealt == ["cy", "di", "ann", "bob"]
    evening.play_out(folding=set(players) - {"ann"})
    evening.do("ann", c.Stand)
    evening.deal()
    assert evening.view.dealt[-1] == "cy"


def test_of_several_winners_the_first_from_the_button_s_left_deals():
    deck = "4c As Ah 6d Ks Kh 8h 9d 9c"
    game = Zhajinhua(max_rounds=1)
    evening = friends("ann", "bob", "cy", game=game, deck=deck, winner_deals=True)
    evening.play_out()
    assert len(evening.view.played("won")) == 2
    evening.deal()
    assert evening.view.dealt[-1] == "bob"
