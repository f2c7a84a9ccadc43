import random

import pytest

from mudan import Holdem, ShortDeck, Zhajinhua, odds, parse_cards
from tests.odds.brute_force import assert_exact

pytestmark = pytest.mark.slow

POKER = [Holdem(), ShortDeck(), ShortDeck(trips_beat_straight=True)]


def test_a_suited_ace_king_against_queens():
    result = odds.equity(Holdem(), ["AhKh", "QsQd"])
    assert result.equity == pytest.approx([0.462145, 0.537855], abs=5e-7)
    assert result.compare is None
    assert result.classes is None


@pytest.mark.parametrize("game", POKER, ids=["holdem", "short-deck", "trips-beat-straight"])
@pytest.mark.parametrize("shown", range(6))
def test_hands_equal_brute_force_on_every_street(game, shown):
    """Dead cards keep the cases small. A deck stacked with two suits makes flushes common."""
    chance = random.Random(shown)
    for players in 2, 3, game.most_players:
        deck = sorted(game.ranking.deck, key=lambda card: chance.random() + (card.suit > 1) / 2)
        live, dead = deck[: 2 * players + shown + 10], deck[2 * players + shown + 10 :]
        chance.shuffle(live)
        hands = ["".join(live[2 * seat : 2 * seat + 2]) for seat in range(players)]
        assert_exact(game, hands, live[2 * players :][:shown], dead)


@pytest.mark.parametrize(
    ("game", "players", "board", "dead"),
    [
        (Holdem(), ["AhKh", "QsQd"], "Qh Jh 2c", ""),
        (Holdem(), ["2c2d", "3c3d"], "Ah Kh Qh", ""),
        (Holdem(), ["9h9s", "8h7h", "AhKc"], "9d 6h 5h", ""),
        (Holdem(), ["QQ+,AKs", "AK:0.5,JJ"], "Ah Th 7h 2h", ""),
        (Holdem(), ["AKs,KK", "AKs:0.3,AA", "KK+"], "2c 2d 7c 7d", ""),
        (Holdem(), ["AKs,AhKh:0.2", "QQ,AsKs"], "2c 2d 2h 2s", ""),
        (Holdem(), ["random", "AA"], "As Kd 7c 7h 2d", "Kc"),
        (Holdem(), ["JJ", "AKs"], "2c 3c 4c 5c", "Jd"),
        (ShortDeck(), ["AsQs", "KhKd"], "Ks Js 6s", ""),
        (ShortDeck(), ["A6s", "99,T9s"], "7c 8d 9h Kd", ""),
        (ShortDeck(trips_beat_straight=True), ["A6s", "99,T9s"], "7c 8d 9h Kd", ""),
    ],
)
def test_ranges_equal_brute_force(game, players, board, dead):
    assert_exact(game, players, board, dead)


@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        (["AhKh", "QsQd"], "", ""),
        (["AhKh", "Qh2h", "7s7d", "JcTc", "5d4d", "As9s"], "", "8h"),
        (["QQ+,AKs", "22+,A2s+,KTs+,AJo+"], "", ""),
        (["AhKd", "random"], "2c 3c 4h", ""),
        (["QQ+", "JJ+,AKs", "AK"], "Kc 7c 2d", "Ad"),
        (["random", "random"], "Kc 7c 2d 2h 9c", ""),
    ],
)
def test_holdem_equals_pokerfast(players, board, dead):
    peer = pytest.importorskip("pokerfast.equity")
    if not peer.available():
        pytest.skip("pokerfast has no native library for this platform")
    expected = peer.equity(players, board.replace(" ", ""), dead)
    assert odds.equity(Holdem(), players, board, dead).equity == pytest.approx(expected, abs=1e-8)


@pytest.mark.parametrize("a23", ["lowest", "second"])
@pytest.mark.parametrize("rule_235", ["trips", "aces", "off"])
def test_zhajinhua_equals_brute_force_under_every_rule(a23, rule_235):
    game = Zhajinhua(a23=a23, rule_235=rule_235)
    players = ["2c3d5h,2d3h5s:0.5,235s,QKAs", "AAA,KKK,A23s,2h3s5c", "777,JQKs,9c9d4h,Ac2s3c"]
    assert_exact(game, players)
    assert_exact(game, ["A23s,235s,AAA", "straight-flush:0.5,trips"])


def test_a_zhajinhua_hand_against_a_random_one_equals_brute_force():
    assert_exact(Zhajinhua(), ["2c3d5h", "random"], dead="As")


def test_235_puts_trips_out_and_then_loses_to_anything():
    result = odds.equity(Zhajinhua(), ["2c3d5h", "8s8h8d", "4h4sJc"])
    assert result.equity == (0, 0, 1)
    assert result.compare == (0, 0, 0)
    assert result.compare_with == ((0, 1, 0), (0, 0, 1), (1, 0, 0))


def test_a_tie_shares_a_showdown_but_loses_a_compare():
    result = odds.equity(Zhajinhua(), ["AcKd9h", "AdKh9s"])
    assert (result.equity, result.tie, result.compare) == ((0.5, 0.5), (1, 1), (0, 0))


def test_random_hands_make_each_zhajinhua_class_as_often_as_the_deck_has_it():
    result = odds.equity(Zhajinhua(), ["random", "random"], classes=True)
    assert result.equity == pytest.approx([0.5, 0.5])
    counts = [22_100 * share for share in result.classes[1].values()]
    assert counts == pytest.approx([52, 48, 1096, 720, 3744, 16_440])


def test_a_player_may_be_text_cards_or_weights():
    game = Holdem()
    expected = odds.equity(game, ["AhKh", "QQ+"], "2c3d9h")
    weights = odds.weights(game, "QQ+")
    for players in [parse_cards("AhKh"), 7 * weights], [["Ah", "Kh"], weights.tolist()]:
        assert odds.equity(game, players, parse_cards("2c3d9h")) == expected
    assert odds.equity(game, ["A♥ K♥", "ＱＱ＋"], "2c 3d 9h") == expected


def test_threads_do_not_change_an_exact_answer():
    players = ["QQ+,AKs:0.3", "88+:0.7,AJo+"]
    assert len({odds.equity(Holdem(), players, threads=threads) for threads in (1, 2, 5)}) == 1


def test_progress_rises_to_one_and_can_stop_the_work():
    told = []
    odds.equity(Holdem(), ["QQ+", "22+,AK"], progress=told.append)
    assert len(told) > 3
    assert told == sorted(told)
    assert told[-1] == 1

    def stop(_done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        odds.equity(Holdem(), ["AhKh", "random", "random"], threads=2, progress=stop)
