import copy
import inspect
import typing
from random import Random

import pytest

import mudan
from mudan import Holdem, IllegalAction, InvalidRules, Muck, ShortDeck, Zhajinhua, parse_cards
from mudan.games import AskRuns, DealStreet, Judge
from mudan.games.dealing import lay_out
from mudan.games.events import BoardDealt, Burnt, Compared, Showed, Won
from tests.games.playing import action, deal, events, play, refusal

EVERY_STEP = [AskRuns, DealStreet, Judge]


def code_of(answer, *arguments):
    with pytest.raises(IllegalAction) as caught:
        answer(*arguments)
    return caught.value.code


def random_action(legal, rng):
    words = ["fold", "check", "call", "look", "show", "muck"]
    words += [str(size) for size in (*legal.raise_to[:1], *legal.raise_to[-1:])]
    words += [f"v{seat}" for seat in legal.compare_with]
    return rng.choice([action(word) for word in words if legal.allows(action(word))])


def take_step(hand, runs=1):
    match hand.dealer_step:
        case AskRuns(most=most):
            return hand.run_board(min(runs, most))
        case DealStreet():
            return hand.deal_street()
    return hand.judge([])


@pytest.mark.parametrize("game", [Holdem(ante=10), ShortDeck(), Zhajinhua()], ids=repr)
def test_a_dealer_who_gives_the_usual_answers_deals_the_same_hand(game):
    for seed in range(150):
        rng = Random(seed)
        stacks = [rng.randint(100, 900) for _ in range(rng.randint(2, 9))]
        options = {"seed": seed, "deck": ["??"] * (seed % 4), "manual_showdown": seed % 2 == 0}
        manual = game.deal(stacks, manual=EVERY_STEP, **options)
        while not manual.is_over:
            if manual.dealer_step:
                assert manual.to_act is None
                before = manual.events
                assert (*before, *take_step(manual)) == manual.events
            else:
                manual.act(manual.to_act, random_action(manual.legal, rng))
        automatic = game.deal(stacks, **options)
        for move in manual.actions:
            automatic.act(*move)
        assert automatic.events == manual.events


@pytest.mark.parametrize("game", [Holdem(), ShortDeck()], ids=repr)
def test_several_runs_use_each_card_once_and_lose_no_chip(game):
    runs_seen = set()
    for seed in range(200):
        rng = Random(seed)
        stacks = [rng.randint(1, 900) for _ in range(rng.randint(2, 9))]
        hand = game.deal(stacks, seed=seed, manual=EVERY_STEP)
        while not hand.is_over:
            if hand.dealer_step:
                take_step(hand, runs=rng.randint(1, 3))
            else:
                hand.act(hand.to_act, random_action(hand.legal, rng))
        cards = [card for event in events(hand, BoardDealt) for card in event.cards]
        cards += [event.card for event in events(hand, Burnt)]
        assert sorted(cards) == sorted(hand.deck[2 * len(stacks) :][: len(cards)])
        assert hand.is_settled
        assert sum(hand.stacks) == sum(stacks)
        runs_seen.add(max(event.run for event in events(hand, Won)))
    assert runs_seen == {0, 1, 2}


def test_a_street_waits_for_the_dealer_and_nobody_acts_meanwhile():
    hand = play(deal(Holdem(), [1000] * 2, manual=[DealStreet]), "call check")
    assert hand.dealer_step == DealStreet("flop", 3, all_in=False)
    assert hand.view(0).board == ()
    assert refusal(hand, "check").code == refusal(hand, "check", 0).code == "dealer_first"
    assert code_of(hand.skip_board) == code_of(hand.run_board, 1) == "step_not_due"
    twin = copy.copy(hand)
    assert [type(event) for event in hand.deal_street()] == [Burnt, BoardDealt]
    assert (hand.to_act, twin.to_act) == (0, None)
    assert code_of(hand.deal_street) == code_of(hand.judge, [0]) == "step_not_due"


def test_all_in_hands_are_face_up_before_the_board():
    hand = play(deal(Holdem(), [1000] * 2, manual=[DealStreet]), "1000 call")
    assert hand.dealer_step.all_in
    assert [event.seat for event in events(hand, Showed)] == [0, 1]
    assert not events(hand, BoardDealt)


def test_each_pot_is_halved_and_the_odd_chip_goes_to_the_first_run():
    hands = [parse_cards(cards) for cards in ("AsAh", "KsKh", "QsQh")]
    deck = lay_out(hands, parse_cards("2c7d9h3s4d"), [parse_cards("Qd"), parse_cards("Jc")])
    hand = Holdem().deal([301, 1000, 1000], deck=deck, manual=[AskRuns])
    play(hand, "call call check 201 900 call")
    assert hand.dealer_step == AskRuns((0, 1, 2), most=3)
    assert [code_of(hand.run_board, times) for times in (0, 4, 2.0)] == ["bad_runs"] * 3
    hand.run_board(2)
    won = [(event.run, event.pot, event.seat, event.amount) for event in events(hand, Won)]
    assert won == [(0, 0, 0, 452), (0, 1, 1, 699), (1, 0, 2, 451), (1, 1, 2, 699)]
    assert hand.view(None).board == parse_cards("2c7d9h3s4d")


def test_a_full_short_deck_table_has_cards_for_two_runs_only():
    hand = play(deal(ShortDeck(), [500] * 9, manual=[AskRuns]), "400" + " call" * 8)
    assert hand.dealer_step.most == 2


def test_an_all_in_without_its_board_is_open_unless_the_others_muck():
    hand = play(deal(Holdem(), [1000] * 2, "AsAh ????", manual=[DealStreet]), "1000 call")
    twin = copy.copy(hand)
    hand.act(1, Muck())
    hand.skip_board()
    assert hand.stacks == (2000, 0)
    twin.skip_board()
    assert (twin.is_over, twin.is_settled) == (True, False)


def test_a_pot_is_judged_only_as_the_known_cards_allow():
    hand = deal(Holdem(), [300] * 4, "AsKh ???? AdKc 2c3d", "AhKs9d8c4h", manual=[Judge])
    play(hand, "300 call call call")
    assert hand.dealer_step == Judge((0, 1, 2))
    assert code_of(hand.judge, [3]) == code_of(hand.judge, 1) == "bad_winners"
    assert code_of(hand.judge, [0]) == "impossible_winners"
    hand.judge([2, 0])
    assert hand.stacks == (600, 0, 600, 0)


def test_a_compare_of_unknown_cards_is_judged_when_it_comes():
    game = Zhajinhua(compare_from=1)
    hand = play(game.deal([900] * 3, deck=["??"] * 9, manual=[Judge]), "v2")
    assert hand.dealer_step == Judge((0, 2), pot=None)
    assert refusal(hand, "look", 1).code == "dealer_first"
    assert code_of(hand.judge, [0, 2]) == "impossible_winners"
    assert hand.judge([2])[0] == Compared(0, 2, 100, loser=0)
    assert (hand.to_act, hand.in_hand) == (1, (1, 2))


def test_a_forced_showdown_is_judged_with_an_unknown_2_3_5_in_mind():
    game = Zhajinhua(max_rounds=1)
    hand = deal(game, [900] * 4, "AsAhAd 4s4h9c 7c8dQh ??????", manual=[Judge])
    play(hand, "call call call call")
    assert code_of(hand.judge, [2]) == "impossible_winners"
    hand.judge([1])
    assert hand.payoffs == (-200, 600, -200, -200)


@pytest.mark.parametrize("manual", [True, "DealStreet", [Judge(())], None])
def test_manual_takes_only_kinds_of_step(manual):
    with pytest.raises(InvalidRules, match="DealStreet"):
        Holdem().deal([100] * 2, manual=manual)


@pytest.mark.parametrize("name", [n for n in mudan.__all__ if n not in ("Action", "Game")])
def test_a_public_name_can_be_inspected(name):
    value = getattr(mudan, name)
    assert inspect.signature(value) is not None
    assert all(not isinstance(hint, str) for hint in typing.get_type_hints(value).values())
