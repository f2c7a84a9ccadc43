import random

import pytest

from mudan import Call, Check, Compare, Fold, Holdem, Raise, ShortDeck, Zhajinhua
from mudan.games.events import Challenged, Compared, Folded, Showed
from mudan.room.protocol import commands as c
from mudan.room.updates.retelling import revealed
from mudan.text import LANGUAGES, word
from tests.room.evening import friends


def reasons(client):
    told = client.events("explained")
    assert all(word(each["why"], lang) for each in told for lang in LANGUAGES)
    return [(each["winners"], [why["key"] for why in each["why"]], each["rule"]) for each in told]


@pytest.mark.parametrize(
    ("rules", "deck", "expected"),
    [
        ({}, "9s 9c 9h 9d Ac Kh", ([0], ["why.kicker"], None)),
        ({}, "2c 8s 3d 8h 5h 8d", ([0], ["why.235.trips"], None)),
        ({}, "9s 9c 9h 9d Kc Kh", ([1], ["why.tie", "why.challenger"], None)),
        ({"a23": "second"}, "9s 9c 9h 9d Ac Kh", ([0], ["why.kicker"], None)),
        (
            {"a23": "second"},
            "As Jc 2h Qd 3c Kh",
            ([0], ["why.a23.second", "why.house_rule"], "a23"),
        ),
        (
            {"rule_235": "aces"},
            "2c 8s 3d 8h 5h 8d",
            ([1], ["why.category", "why.house_rule"], "rule_235"),
        ),
    ],
)
def test_a_compare_is_explained_to_its_two_players_and_nobody_else(rules, deck, expected):
    evening = friends("ann", "bob", game=Zhajinhua(**rules), deck=deck)
    evening.connect("eve")
    for action in Call(), Call(), Compare(1):
        evening.act(action)
    assert reasons(evening["ann"]) == reasons(evening["bob"]) == [expected]
    assert reasons(evening["eve"]) == []


def test_a_compare_in_mid_hand_is_explained_only_when_the_hand_ends():
    evening = friends("ann", "bob", "cy", game=Zhajinhua(), deck="As 2c 4h Ah 7d 4s Ad 9h Jc")
    for action in Call(), Call(), Call(), Compare(1):
        evening.act(action)
    assert reasons(evening["ann"]) == reasons(evening["bob"]) == []
    evening.act(Fold())
    assert reasons(evening["bob"]) == [([0], ["why.category"], None)]
    assert reasons(evening["cy"]) == []


def test_a_showdown_names_the_house_rule_that_decided_it():
    deck = "9s Qc 9h Jd 6c 9d Ts Kh 6d 7c 6h As"
    evening = friends("ann", "bob", game=ShortDeck(trips_beat_straight=True), deck=deck)
    evening.connect("eve")
    evening.play_out()
    rule = "trips_beat_straight"
    assert reasons(evening["eve"]) == [([0], ["why.category", "why.house_rule"], rule)]


def test_a_mucked_hand_is_not_explained():
    evening = friends("ann", "bob", deck="As Ks Ah Kh 2c 7d 8c 2h 3c Jd 4c 4s")
    evening.do("bob", c.Prefer, auto_muck=True)
    evening.play_out()
    assert evening["ann"].played("mucked")
    assert reasons(evening["ann"]) == []


def played(deck, *actions, stacks=(1_000,) * 3):
    hand = Holdem().deal(stacks, deck=deck)
    for action in actions:
        hand.act(hand.to_act, action)
    return revealed(hand)


def test_a_hand_that_ends_before_the_flop_is_no_tie():
    result = played("As Ks Qs Ah Kh Qh", Fold(), Fold())
    assert ([why.key for why in result.why], result.winners) == (["why.unopposed"], (1,))


def test_the_winner_is_explained_against_the_mucked_hand_and_not_the_folded_one():
    deck = "As Ks 9s Ah Kh Th 2c 7d 8c 2h 3c Jd 4c 4s"  # The button would make a straight.
    result = played(deck, Fold(), Call(), *[Check()] * 7)
    assert (result.hands[0].seat, result.winners) == (2, (0,))
    assert [(why.key, why.params["lower"].key) for why in result.why] == [("why.rank", "rank.K")]


def test_a_side_pot_that_another_player_won_is_explained_too():
    deck = "As Ks Qs Ah Kh Qh 2c 7d 8c 2h 3c Jd 4c 5s"
    result = played(deck, Raise(1_000), Call(), Call(), stacks=(300, 1_000, 1_000))
    assert [why.params["higher"].key for why in result.why] == ["rank.A", "rank.K"]


@pytest.mark.parametrize("game", [Holdem(), ShortDeck(), Zhajinhua(max_rounds=3)])
def test_any_hand_is_explained_by_what_its_winner_held(game):
    rng = random.Random(0)
    for seed in range(150):
        hand = game.deal([rng.choice([300, 5_000]) for _ in range(3)], seed=seed)
        while (seat := hand.to_act) is not None:
            compares = map(Compare, hand.legal.compare_with)
            actions = [Fold(), *[Call(), Check()] * 2, *compares]
            hand.act(seat, rng.choice([*filter(hand.legal.allows, actions)]))
        result = revealed(hand)
        keys = [why.key for why in result.why]
        exits = [e for e in hand.events if isinstance(e, Folded | Compared | Challenged | Showed)]
        assert (keys == ["why.unopposed"]) == isinstance(exits[-1], Folded)
        assert "why.tie" not in keys or len(result.winners) > 1 or "why.challenger" in keys
        held = {each.value.category for each in result.hands if each.seat in result.winners}
        for why in result.why:
            if why.key == "why.category":
                assert why.params["higher"].key.rpartition(".")[2] in held
