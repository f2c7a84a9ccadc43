import numpy as np
import pytest

from mudan import Holdem, MudanError, ShortDeck, Zhajinhua, odds
from mudan.text import LANGUAGES

HOLDEM, SHORT, ZHAJINHUA = Holdem(), ShortDeck(), Zhajinhua()


@pytest.mark.parametrize(
    ("game", "text", "hands"),
    [
        (HOLDEM, "random", 1326),
        (HOLDEM, "AA", 6),
        (HOLDEM, "AKs", 4),
        (HOLDEM, "AKo", 12),
        (HOLDEM, "Ax", 192),
        (HOLDEM, "Kxs", 48),
        (HOLDEM, "QQ+,AKs,A5s-A2s,KQo:0.5", 18 + 4 + 16 + 6),
        (HOLDEM, "22+,A2s+,KTs+,AJo+", 174),
        (HOLDEM, "AA,AA,KK+", 12),
        (HOLDEM, "random,AA:0", 1320),
        (HOLDEM, "AK,AhKh:25%", 15.25),
        (SHORT, "random", 630),
        (SHORT, "66+,A6s+", 54 + 32),
        (ZHAJINHUA, "random", 22_100),
        (ZHAJINHUA, "pair", 3744),
        (ZHAJINHUA, "pair+", 22_100 - 16_440),
        (ZHAJINHUA, "straight flush", 48),
        (ZHAJINHUA, "straight, flush", 720 + 1096),
        (ZHAJINHUA, "High-Card:0.5,trips", 8220 + 52),
        (ZHAJINHUA, "235o", 60),
        (ZHAJINHUA, "AAK", 24),
        (ZHAJINHUA, "QQ", 288),
        (ZHAJINHUA, "KK+", 2 * 288 + 720 + 1096 + 48 + 52),
        (ZHAJINHUA, "A23s+", 100),
        (Zhajinhua(a23="second"), "A23s+", 8 + 52),
    ],
)
def test_a_range_holds_so_many_hands(game, text, hands):
    assert odds.weights(game, text).sum() == hands


@pytest.mark.parametrize(
    ("game", "text", "spelled_out"),
    [
        (HOLDEM, "QQ+", "QQ,KK,AA"),
        (HOLDEM, "KTs+", "KTs,KJs,KQs"),
        (HOLDEM, "A5s-A2s", "A2s,A3s,A4s,A5s"),
        (HOLDEM, "77-99", "77,88,99"),
        (HOLDEM, "T9o-87o", "T9o,98o,87o"),
        (HOLDEM, "ka", "AKs,AKo"),
        (HOLDEM, " 1010  a10s : .5 , 99 - 88,", "TT,ATs:0.5,99,88"),
        (HOLDEM, "AhKh AhQh", "AhKh,AhQh"),
        (HOLDEM, "A♥ K♥、ＱＱ＋", "AhKh,QQ+"),
        (HOLDEM, "76s+", "76s,87s,98s,T9s,JTs,QJs,KQs,AKs"),
        (HOLDEM, "QJ+,AKs+:0.5", "QJ,KQ,AKo,AKs:0.5"),
        (HOLDEM, "T8o+", "T8o,T9o"),
        (SHORT, "76o+", "AKo-76o"),
        (HOLDEM, "AA,[50.0]KQo,JTs[/50.0],[12,5]22+[/12,5]KK", "KQo:.5,JTs:.5,22+:.125,KK"),
        (HOLDEM, "22,0.8(AQs, A5s-A4s), 40% (KK)", "22,AQs:.8,A5s:.8,A4s:.8,KK:.4"),
        (HOLDEM, "QQ@50, AhKh @ 2.5%,JJ@100", "QQ:.5,AhKh:.025,JJ"),
        (HOLDEM, "AA: 1.0000001\nKK: 5e-05\nQQ:2.5E-1,JJ:-0.0,TT:1.", "AA,KK:.00005,QQ:.25,TT"),
        (HOLDEM, "“A5s–A2s；\u200b99−77，\xa0Ｔ９ｓー８７ｓ”", "A5s-A2s,99-77,T9s-87s"),
        (HOLDEM, "33:0, 22", "22"),
        (HOLDEM, "33:0,22:0.5", "22:0.5"),
        (ZHAJINHUA, "[50]pair[/50],trips@25", "pair:.5,trips:.25"),
        (ZHAJINHUA, "flush+", "flush,straight_flush,trips"),
        (ZHAJINHUA, "对子+", "pair+"),
        (ZHAJINHUA, "ストレートフラッシュ、豹子", "straight-flush+"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_shorthand_means_what_players_mean(game, text, spelled_out):
    assert (odds.weights(game, text) == odds.weights(game, spelled_out)).all()


def test_a_likely_decimal_comma_is_read_as_written_with_a_warning():
    with pytest.warns(UserWarning, match=r"KK:0\.22"):
        weights = odds.weights(HOLDEM, "AA,KK:0,22")
    assert (weights == odds.weights(HOLDEM, "AA,22")).all()


def test_weights_follow_the_order_of_the_hands():
    assert odds.hands(HOLDEM)[odds.weights(HOLDEM, "AsKh") > 0].tolist() == [[46, 51]]


@pytest.mark.parametrize("trials", [None, 1000])
@pytest.mark.parametrize(
    ("game", "players", "options", "code"),
    [
        (HOLDEM, ["AhKh", "AhQd"], {}, "duplicate_card"),
        (HOLDEM, ["AhAh", "QQ"], {}, "duplicate_card"),
        (HOLDEM, ["AhKh", "QQ"], {"board": "Ah2c3d"}, "duplicate_card"),
        (HOLDEM, ["AA", "QQ"], {"board": "2c3d4h", "dead": "2c"}, "duplicate_card"),
        (HOLDEM, ["AhKhQh", "QQ"], {}, "odds_hand_size"),
        (HOLDEM, [["Ah"], "QQ"], {}, "odds_hand_size"),
        (HOLDEM, [None, "QQ"], {}, "unreadable_card"),
        (HOLDEM, ["AA", "KK"], {"board": "2c3c4c5c6c7c"}, "odds_board_size"),
        (HOLDEM, ["AA", "KK"], {"dead": HOLDEM.ranking.deck[:44]}, "too_many_dead_cards"),
        (HOLDEM, ["AA"], {}, "player_count"),
        (HOLDEM, "AhKh", {}, "player_count"),
        (SHORT, ["random"] * 10, {}, "player_count"),
        (HOLDEM, ["", "KK"], {}, "empty_range"),
        (HOLDEM, ["AA:0", "KK"], {}, "empty_range"),
        (HOLDEM, ["AA", "AsAh"], {"dead": "Ad"}, "range_blocked"),
        (HOLDEM, ["AA"] * 3, {}, "ranges_clash"),
        (HOLDEM, ["JJ+"] * 9, {}, "ranges_clash"),
        (HOLDEM, ["Ax,Kx"] * 9 + ["random"], {}, "ranges_clash"),
        (ZHAJINHUA, ["AAA", "AAK", "pair+"], {}, "ranges_clash"),
        *[
            (HOLDEM, [text, "KK"], {}, "unreadable_poker_range")
            for text in ("AAs", "AZ", "A5s-K2s", "A5s-A2o", "AA-AK", "AK++", ":1", "pair+", "A")
        ],
        *[(HOLDEM, [f"AA:{w}", "KK"], {}, "bad_weight") for w in ("2", "-1", "nan", "", "1:1")],
        *[(HOLDEM, [text, "KK"], {}, "bad_weight") for text in ("AA@101", "AA@", "2(AA)")],
        *[(HOLDEM, [text, "KK"], {}, "unreadable_poker_range") for text in ("[50]AA", "0.5(AA")],
        (HOLDEM, ["AA:0,5", "KK"], {}, "decimal_comma"),
        (HOLDEM, [np.ones(5), "KK"], {}, "bad_weights"),
        (HOLDEM, [np.full(1326, np.nan), "KK"], {}, "bad_weights"),
        (HOLDEM, [-np.ones(1326), "KK"], {}, "bad_weights"),
        (SHORT, ["2c2d", "KK"], {}, "card_not_in_deck"),
        (SHORT, ["A5s", "KK"], {}, "rank_not_in_deck"),
        (ZHAJINHUA, ["AK", "pair"], {}, "unreadable_zhajinhua_range"),
        (ZHAJINHUA, ["AhKh", "pair"], {}, "odds_hand_size"),
        (ZHAJINHUA, ["pair", "pair"], {"board": "2c3c4c"}, "zhajinhua_has_no_board"),
        (HOLDEM, ["AA", "KK"], {"threads": 0}, "not_a_count"),
        (HOLDEM, ["AA", "KK"], {"trials": 0}, "not_a_count"),
        (HOLDEM, ["AA", "KK"], {"trials": 2.5}, "not_a_count"),
        (HOLDEM, ["AA", "KK"], {"seed": "x"}, "bad_seed"),
        (HOLDEM, ["random"] * 6, {"trials": None}, "too_much_for_exact"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(game, players, options, code, trials):
    with pytest.raises(MudanError) as refusal:
        odds.equity(game, players, **{"trials": trials} | options)
    assert refusal.value.code == code
    assert len({refusal.value.message(lang) for lang in LANGUAGES}) == 3


@pytest.mark.parametrize(
    "players",
    [
        ["Ax,Kx"] * 8 + ["QQ", "QQ"],
        [odds.weights(HOLDEM, "AA") + 1e-300] * 6,
        ["AK,AQ,AJ,AT,KQ,KJ,KT,QJ,QT,JT"] * 10,
    ],
)
def test_ranges_that_only_just_fit_are_dealt(players):
    assert sum(odds.equity(HOLDEM, players, trials=200, seed=1).equity) == pytest.approx(1)
