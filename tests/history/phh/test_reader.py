import tomllib
from decimal import Decimal

import pytest

from mudan import MudanError, history
from mudan.history import History, HistoryError
from tests.history.hands import CASES, only, phh, scanned

DEAL = "d dh p1 AsAd, d dh p2 KhKd, d dh p3 QhQd, "
HIDDEN = "d dh p1 AsAd, d dh p2 ????, d dh p3 ????, "
TIED = "d dh p1 2c3d, d dh p2 2d3h, d dh p3 2h3s, "
BOARD = "d db 2c7d9h, d db 3s, d db 4c"
ALL_IN = "p3 f, p1 cbr 1000, p2 cc, "
CHECKED_DOWN = (
    "p3 f, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cc, d db 3s, p1 cc, p2 cc, d db 4c, p1 cc, p2 cc"
)
BOARD_PLAYS = (
    "p3 cc, p1 f, p2 cc, d db AsKsQs, p2 cc, p3 cc, d db Js, p2 cc, p3 cc, d db Ts, p2 cc, p3 cc"
)
ZJH = {"variant": '"ZJH"', "antes": [100] * 3, "blinds_or_straddles": None, "min_bet": None}
ZJH_HIDDEN = "d dh p1 AsAdAc, d dh p2 ??????, d dh p3 ??????, p1 cc, p2 cc, p3 cc, "


def test_each_legal_case_replays_to_its_finishing_stacks():
    cases = tomllib.loads((CASES / "legal.phhs").read_text()).values()
    replayed = [list(hand.finishing_stacks) for hand in history.read(CASES / "legal.phhs")]
    assert replayed == [case["finishing_stacks"] for case in cases]


def test_each_illegal_case_is_refused_at_its_last_action():
    cases = tomllib.loads((CASES / "illegal.phhs").read_text()).values()
    errors = history.scan(CASES / "illegal.phhs")
    for number, (case, error) in enumerate(zip(cases, errors, strict=True), 1):
        actions = case["actions"]
        assert str(error).startswith(f"Hand {number}, action {len(actions)} ({actions[-1]}): ")


def test_the_pluribus_hands_replay_to_their_recorded_stacks(shared_data):
    hands = list(history.read(shared_data / "phh" / "pluribus.phhs"))
    assert len(hands) == 2024
    assert all(list(hand.finishing_stacks) == hand.fields["finishing_stacks"] for hand in hands)


def test_televised_hands_replay_and_omaha_is_refused_by_name(shared_data):
    (dwan,) = history.read(shared_data / "phh" / "dwan-ivey-2009.phh")
    (phua,) = history.read(shared_data / "phh" / "phua-xuan-2019.phh")
    assert dwan.finishing_stacks == (572_100, 1_997_500, 1_109_500)
    assert phua.finishing_stacks == (489_000, 226_000, 684_000, 400_000, 0, 198_000)
    with pytest.raises(HistoryError, match="Omaha"):
        list(history.read(shared_data / "phh" / "antonius-blom-2009.phh"))


@pytest.mark.parametrize(
    ("actions", "fields", "stacks"),
    [
        (DEAL + CHECKED_DOWN, {}, (1100, 900, 1000)),
        (DEAL + CHECKED_DOWN + ", p2 sm -, p1 sm AdAs", {}, (1100, 900, 1000)),
        (DEAL + CHECKED_DOWN + ", p1 sm", {}, (900, 1100, 1000)),
        (DEAL + CHECKED_DOWN + ", p1 sm, p2 sm", {}, (900, 1100, 1000)),
        (HIDDEN + CHECKED_DOWN + ", p2 sm", {}, (1100, 900, 1000)),
        (HIDDEN + CHECKED_DOWN + ", p2 sm 9c9d", {}, (900, 1100, 1000)),
        (HIDDEN + CHECKED_DOWN, {}, None),
        (HIDDEN + CHECKED_DOWN + ", p1 sm -, p2 sm ????", {}, None),
        (HIDDEN + ALL_IN + "p2 sm ????, " + BOARD + ", p2 sm 9c9d", {}, (0, 2000, 1000)),
        (DEAL + ALL_IN + BOARD + ", p1 sm -, p2 sm", {}, (2000, 0, 1000)),
        (DEAL + ALL_IN + "d db 2c7d9h", {}, None),
        (DEAL + "p3 cc", {}, None),
        ("d dh p1 AsAd", {}, None),
        (DEAL + "p3 f # too tight, # a pause, p1 f, p2 sm -", {}, (950, 1050, 1000)),
        (DEAL + "p3 f, p1 f, p2 sm", {}, (950, 1050, 1000)),
        (
            "d dh p2 Kh, d dh p1 As, d dh p2 Kd, d dh p1 10d, d dh p3 Q♥ Q♦, p3 f, p1 f",
            {},
            (950, 1050, 1000),
        ),
        # The only player with chips may check, street after street.
        (
            DEAL + "p3 f, p1 cbr 300, p2 cc, d db 2c7d9h, p2 cc, d db 3s, p2 cc, d db 4c, p2 cc",
            {"starting_stacks": [300, 1000, 1000]},
            (600, 700, 1000),
        ),
        # Trimmed, a short ante wins only its like from each; untrimmed, it wins them all.
        (
            DEAL + "p3 f, " + BOARD,
            {"antes": [10] * 3, "starting_stacks": [4, 1000, 1000], "ante_trimming_status": "true"},
            (12, 1002, 990),
        ),
        (
            DEAL + "p3 f, " + BOARD,
            {"antes": [10] * 3, "starting_stacks": [4, 1000, 1000]},
            (24, 990, 990),
        ),
        (
            DEAL + "p1 cbr 400, p2 f, p3 f",
            {"blinds_or_straddles": [50, 100, 200]},
            (1300, 900, 800),
        ),
        (DEAL + "p3 cc, p1 f, p2 f", {"blinds_or_straddles": [50, 100, -100]}, (950, 900, 1150)),
        (DEAL + "p2 f, p3 f", {"blinds_or_straddles": [100, 0, 0]}, (1000, 1000, 1000)),
        (
            DEAL + "p1 cc, p2 cbr 100, p3 f, p1 f",
            {"antes": [10] * 3, "blinds_or_straddles": [0] * 3},
            (990, 1020, 990),
        ),
        (
            "d dh p1 AsAd, d dh p2 KhKd, p2 f",
            {"antes": [0, 100], "blinds_or_straddles": [50, 100], "starting_stacks": [500, 900]},
            (550, 850),
        ),
        (ZJH_HIDDEN + "p1 cmp p2", ZJH, None),
        (
            ZJH_HIDDEN + "p1 f, p2 cmp p3",
            ZJH | {"_mudan": '{ losers = ["p2"] }'},
            (800, 700, 1500),
        ),
    ],
)
def test_a_hand_ends_as_the_rules_say(actions, fields, stacks):
    hand = only(phh(actions, **fields))
    assert isinstance(hand, History), hand
    assert hand.finishing_stacks == stacks
    assert only(history.dumps(hand)).finishing_stacks == stacks


@pytest.mark.parametrize(
    ("fields", "stacks"),
    [
        ({}, ["95", "101", "100"]),
        ({"blinds_or_straddles": "[1.0, 2, 0]"}, ["95", "100.5", "100.5"]),
        ({"finishing_stacks": "[95.0, 101.0, 100.0]"}, ["95", "101", "100"]),
        ({"finishing_stacks": "[95, 100.5, 100.5]"}, ["95", "100.5", "100.5"]),
        ({"blinds_or_straddles": "[0.5, 2, 0]"}, ["95.5", "100.3", "100.2"]),
        ({"blinds_or_straddles": "[0.50, 2, 0]"}, ["95.5", "100.25", "100.25"]),
    ],
)
def test_chips_are_counted_in_the_finest_place_written(fields, stacks):
    small = {"blinds_or_straddles": [1, 2, 0], "min_bet": 2, "starting_stacks": [96, 100, 100]}
    hand = only(phh(TIED + BOARD_PLAYS, **small | fields))
    assert hand.finishing_stacks == tuple(map(Decimal, stacks))


def test_a_decimal_raise_sets_the_unit_and_errors_speak_in_it():
    error = only(phh(DEAL + "p3 cbr 199.5"))
    assert "199.5 is too little: the least bet or raise is to 200." in str(error)


@pytest.mark.parametrize(
    ("actions", "fields", "code"),
    [
        (DEAL + "p3 f, p1 f, p2 cc", {}, "betting_is_over"),
        (DEAL + "p3 f, p1 f, d db 2c7d9h", {}, "board_not_due"),
        (DEAL + "p3 f, p1 cc, p2 cc, p1 cc", {}, "board_missing"),
        (DEAL + "p3 f, p1 cc, p2 cc, d db 2c7d", {}, "wrong_board_cards"),
        (DEAL + "p3 f, p1 cc, p2 cc, d db 2c7d9h3s", {}, "wrong_board_cards"),
        (DEAL + "p3 f, p1 cc, p2 cc, d db 2c2c9h", {}, "duplicate_card"),
        (DEAL + CHECKED_DOWN + ", d db 5c", {}, "board_not_due"),
        (DEAL + CHECKED_DOWN + ", p1 cc", {}, "betting_is_over"),
        (DEAL + CHECKED_DOWN + ", p1 sm AsAh", {}, "cards_differ"),
        (DEAL + CHECKED_DOWN + ", p3 sm -", {}, "player_is_out"),
        (DEAL + CHECKED_DOWN + ", p1 sm -, p1 sm", {}, "decided_twice"),
        (DEAL + CHECKED_DOWN + ", p2 sm", {"_rules": "{ mucking = false }"}, "mucking_not_allowed"),
        (HIDDEN + CHECKED_DOWN + ", p2 sm As9d", {}, "duplicate_card"),
        (DEAL + ALL_IN + "p2 sm", {}, "muck_after_all_in"),
        (DEAL + ALL_IN + BOARD + ", p1 sm", {}, "muck_after_all_in"),
        (DEAL + ALL_IN + "d db 2c7d9h, p1 cc", {}, "betting_is_over"),
        (DEAL + "p3 sm -", {}, "not_at_showdown"),
        (DEAL + "p3 look", {}, "zhajinhua_only"),
        (DEAL + "p3 cbr 1001", {}, "raise_too_large"),
        (DEAL + "p3 cbr 1_500", {}, "bad_amount"),
        (DEAL + "p3 calls", {}, "unreadable_action"),
        (DEAL + "p4 f", {}, "no_such_player"),
        (DEAL + "d dh p1 2c2d", {}, "wrong_hole_cards"),
        ("d dh p1 AsAd, d dh p2 KhKd, p3 f", {}, "cards_not_dealt"),
        ("d dh p1 AsAd, d dh p2 Kh", {}, "wrong_hole_cards"),
        ("d dh p1 AsAd, d dh p2 KhKx", {}, "unreadable_card"),
        (ZJH_HIDDEN + "p1 cmp p2, p3 cc", ZJH, "compare_left_open"),
        (ZJH_HIDDEN + "d db 2c7d9h", ZJH, "zhajinhua_has_no_board"),
    ],
)
def test_an_action_against_the_rules_is_named_and_never_repaired(actions, fields, code):
    error = only(phh(actions, **fields))
    assert (error.code, error.action) == (code, actions.count(",") + 1)
    assert all(error.message(lang) for lang in ("en", "ja", "zh"))


@pytest.mark.parametrize("later", ["d db AsAsAs", "nonsense"])
def test_the_first_fault_is_the_one_reported(later):
    error = only(phh(DEAL + "p1 f, " + later, players=["Ann", "Bo", "Cy"]))
    assert (error.code, error.action) == ("out_of_turn", 4)
    assert "Cy is to act, not Ann" in str(error)


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"variant": '"FB"'}, "unsupported_game"),
        ({"variant": None}, "missing_field"),
        ({"min_bet": None}, "missing_field"),
        ({"min_bet": 0}, "bad_field"),
        ({"min_bet": "nan"}, "bad_field"),
        ({"antes": [0, 0]}, "wrong_length"),
        ({"antes": "[true, 0, 0]"}, "bad_field"),
        ({"antes": [-1, 0, 0]}, "bad_field"),
        ({"players": ["Ann"]}, "wrong_length"),
        ({"players": [1, 2, 3]}, "bad_field"),
        ({"starting_stacks": "[nan, inf, inf]"}, "amount_unknown"),
        ({"starting_stacks": "[1e999999, 1, 1]"}, "amount_out_of_range"),
        ({"starting_stacks": [1000, 0, 1000]}, "stack_too_small"),
        ({"starting_stacks": [1000]}, "player_count"),
        ({"finishing_stacks": [950, 1000, 1050]}, "stacks_differ"),
        ({"finishing_stack": [950, 1000, 1050]}, "misspelt_field"),
        ({"_rules": '{ a23 = "second" }'}, "unknown_rule"),
        ({"_rules": "{ straddle = 200 }"}, "rule_is_an_amount"),
        ({"_mudan": '{ hero = "p9" }'}, "bad_extension"),
        (ZJH | {"antes": [100, 100, 50]}, "zhajinhua_posts"),
    ],
)
def test_a_bad_field_is_named(fields, code):
    assert only(phh(DEAL + "p3 f, p1 f", **fields)).code == code


def test_rules_given_to_the_reader_go_to_the_games_that_have_them():
    hands = list(history.scan(CASES / "legal.phhs", rules={"trips_beat_straight": True}))
    assert [n for n, hand in enumerate(hands, 1) if isinstance(hand, HistoryError)] == [15]
    with pytest.raises(MudanError, match="house rule"):
        scanned("", rules={"jokers": 2})


def test_optional_and_user_fields_and_comments_survive():
    text = phh(DEAL + "p3 f # too tight, p1 f", players=["牡丹", "O'Hara", "c"]) + (
        'event = "Night \\"one\\"\\u007f"\ntime = 20:15:00\n'
        "finishing_stacks = [950.0, 1050, 1000]\n"
        "_seen = 2026-01-10T20:15:00Z\n_ratio = 0.50\n_grid = [\n  [1, 2],\n  [3]\n]\n"
        '_note = """\n[2]\nnot a hand"""\n[_source]\n"a b" = { c = inf }\n'
    )
    again = history.dumps(only(text))
    before, after = (tomllib.loads(t, parse_float=Decimal) for t in (text, again))
    assert {name: after[name] for name in before} == before
