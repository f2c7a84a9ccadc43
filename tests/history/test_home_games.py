"""Bomb pots, straddles, two runs and rabbit hunts, written down and read back."""

import warnings

import pokerkit
import pytest

from mudan import Check, Fold, Holdem, MudanError, ShortDeck, history
from mudan.games import events as ev
from mudan.history import History
from tests.games.home_games import home_hand
from tests.history.hands import only, phh

GAMES = [Holdem(small_blind=3, big_blind=7), Holdem(ante=10, min_bet=40), ShortDeck(ante=5)]
BOMB_POT = """\
PokerStars Hand #1: Hold'em No Limit (50/100) - 2026/01/01 0:00:00 ET
Table 'T' 6-max Seat #3 is the button
Seat 1: A (1000 in chips)
Seat 2: B (120 in chips)
Seat 3: C (1000 in chips)
A: posts the ante 200
B: posts the ante 120 and is all-in
C: posts the ante 200
*** HOLE CARDS ***
*** FLOP *** [2c 7d 9h]
A: bets 100
C: folds
Uncalled bet (100) returned to A
*** TURN *** [2c 7d 9h] [Js]
*** RIVER *** [2c 7d 9h Js] [3c]
*** SHOW DOWN ***
A: shows [Kc Kd]
B: shows [Ac Ad]
A collected 160 from side pot
B collected 360 from main pot
*** SUMMARY ***
Total pot 520 | Rake 0
"""


def story_of(hand):
    """A site shows all-in hands after the board, and a format does not tell of a secret."""
    told = [e for e in ev.visible(hand.events, None) if not isinstance(e, ev.Showed | ev.Began)]
    return hand.players, hand.cards, hand.starting_stacks, told


@pytest.mark.parametrize("format", ["phh", "pokerstars"])
@pytest.mark.parametrize("game", GAMES, ids=str)
def test_each_option_is_read_back_to_the_same_hand(game, format):
    met = set()
    for seed in range(60):
        whole = History.from_hand(home_hand(game, seed))
        for hand in whole, whole.seen_by(seed % len(whole.players)):
            text = history.dumps(hand, format)
            again = only(text)
            assert isinstance(again, History), f"{again}\n{text}"
            assert story_of(again) == story_of(hand), text
            if ev.is_bomb_pot(hand.events[0].posts):
                assert (again.game, again.events[0]) == (hand.game, hand.events[0]), text
                met.add("bomb pot")
        met |= {type(event) for event in whole.events} | {len(whole.boards)}
    assert {"bomb pot", ev.RabbitHunted, 2} <= met


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("game", [Holdem(), ShortDeck()], ids=str)
def test_another_program_reads_a_bomb_pot_to_the_same_stacks(game, players):
    hand = game.deal([1000] * players, seed=1, posts=game.bomb_posts(players, 200))
    hand.act(0, Check())
    while not hand.is_over:
        hand.act(hand.to_act, Check() if hand.view(None).street != "turn" else Fold())
    with warnings.catch_warnings(action="ignore"):
        *_, state = pokerkit.HandHistory.loads(history.dumps(History.from_hand(hand)))
    assert tuple(state.stacks) == hand.stacks


def test_a_site_s_bomb_pot_has_no_blind_even_where_its_seat_is_all_in():
    hand = only(BOMB_POT)
    assert (hand.game, hand.events[0].posts) == (Holdem(), Holdem().bomb_posts(3, 200))
    assert not any(isinstance(event, ev.Checked) for event in hand.events)
    assert hand.finishing_stacks == (960, 360, 800)
    assert "Bomb pot" in history.story(hand)


def rabbit(spelt, actions="p3 f, p1 f"):
    dealt = "d dh p1 AsKs, d dh p2 ????, d dh p3 ????, "
    return only(phh(dealt + actions, _mudan=f'{{ rabbit = "{spelt}" }}'))


def test_a_rabbit_is_no_part_of_the_board():
    hand = rabbit("p3:2c3c4c5c6c")
    assert (hand.board, hand.finishing_stacks) == ((), (950, 1050, 1000))
    assert "p3 shows the board that would have come: 2♣ 3♣ 4♣ 5♣ 6♣" in history.story(hand)


@pytest.mark.parametrize(
    ("spelt", "actions", "code"),
    [
        ("p3:As3c4c5c6c", "p3 f, p1 f", "duplicate_card"),
        ("p3:2c3c", "p3 f, p1 f", "no_rabbit"),
        ("p3:2c3c4c5c6c", "p3 f", "no_rabbit"),
        ("p4:2c3c4c5c6c", "p3 f, p1 f", "bad_extension"),
        ("hello", "p3 f, p1 f", "bad_extension"),
    ],
)
def test_an_impossible_rabbit_is_reported(spelt, actions, code):
    error = rabbit(spelt, actions)
    assert isinstance(error, MudanError)
    assert error.cause.key == f"error.{code}"
