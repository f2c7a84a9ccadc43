# ruff: noqa: E501 (the site's lines are as long as they are)
import re
from collections import Counter
from decimal import Decimal

import pytest

from mudan import history
from mudan.history import History, HistoryError
from tests.history.hands import CASES, only, scanned, stacks_by_name

CASH = """\
PokerStars Zoom Hand #7:  Hold'em No Limit ($5/$10 USD) - 2026/01/10 9:05:00 CET [2026/01/10 3:05:00 ET]
Table 'Isis's II' 6-max Seat #2 is the button
Seat 1: a: folds ($1,000.50 in chips)
Seat 2: [花] (b) ($500 in chips)
Seat 3: away ($90 in chips) is sitting out
Seat 4: a ($200 in chips)
Seat 6: Zoë ($800 in chips)
a: posts small blind $5
Zoë: posts big blind $10
a: folds: posts small & big blinds $15
new will be allowed to play after the button
*** HOLE CARDS ***
Dealt to Zoë [Kh Kd]
a: folds: checks
[花] (b) said, "a: folds"
[花] (b) has timed out
[花] (b): folds
watcher [observer] said, "Hand cancelled, he cashed out the hand for $5"
a: raises $190 to $200 and is all-in
away leaves the table
Zoë: calls $190
a: folds: folds [2d]
new joins the table at seat #3
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [3s]
*** RIVER *** [2c 7d 9h 3s] [4c]
*** SHOW DOWN ***
a: shows [As Ad] (a pair of Aces)
Zoë: mucks hand
a collected $412.25 from pot
*** SUMMARY ***
Total pot $415 | Rake $2.75
Board [2c 7d 9h 3s 4c]
Seat 1: a: folds folded before Flop
Seat 2: [花] (b) (button) folded before Flop (didn't bet)
Seat 4: a (small blind) showed [As Ad] and won ($412.25) with a pair of Aces
Seat 6: Zoë (big blind) mucked [Kh Kd]
"""
CASH_RESULT = {"a": 412.25, "Zoë": 600, "a: folds": 985.5, "[花] (b)": 500}

TOURNAMENT = """\
PokerStars Hand #8: Tournament #99, $4+$4+$1 USD Hold'em No Limit - Level II (15/30) - 2026/01/10 9:05:00 ET
Table '99 1' 9-max Seat #3 is the button
Seat 1: Ann (1500 in chips, $4 bounty)
Seat 2: Bo (900 in chips, $4 bounty) out of hand (moved from another table into small blind)
Seat 4: Cy (1000 in chips, $4 bounty)
Seat 5: Di (25 in chips, $4 bounty) is sitting out
Ann: posts the ante 5
Cy: posts the ante 5
Di: posts the ante 5
Cy: posts small blind 15
Di: posts big blind 20 and is all-in
*** HOLE CARDS ***
Ann: calls 30
Cy: calls 15
Di: folds
*** FLOP *** [2c 7d 9h]
Cy: bets 60
Ann: folds
Cy collected 20 from side pot
Cy collected 75 from main pot
Cy wins $2 for eliminating Di and their own bounty increases by $2 to $6
Di finished the tournament in 7th place
*** SUMMARY ***
Total pot 95 Main pot 75. Side pot 20. | Rake 0
Board [2c 7d 9h]
"""

SPLIT = """\
PokerStars Home Game Hand #9: {club}  Hold'em No Limit (€0.05/€0.10 EUR) - 2026/01/10 9:05:00 ET
Table 'x' 6-max Seat #1 is the button
Seat 1: Ann (€10 in chips)
Seat 2: Bo (€10 in chips)
Seat 3: Cy (€10 in chips)
Bo: posts big blind €0.10
Ann: posts small blind €0.05
*** HOLE CARDS ***
Cy: folds
Ann: calls €0.10
Bo: checks
*** FLOP *** [As Ks Qs]
Bo: checks
Ann: checks
*** TURN *** [As Ks Qs] [Js]
Bo: checks
Ann: checks
*** RIVER *** [As Ks Qs Js] [Ts]
Bo: checks
Ann: checks
*** SHOW DOWN ***
Bo: shows [2c 3d] (a Royal Flush)
Ann: shows [2d 3h] (a Royal Flush)
Bo collected €0.12 from pot
Ann collected €0.13 from pot
*** SUMMARY ***
Total pot €0.25 | Rake €0
"""


UNPAID_BLIND = """\
PokerStars Hand #10: Tournament #9, Freeroll Hold'em No Limit - Level I (10/20) - 2026/01/10 9:05:00 ET
Table '9 1' 9-max Seat #3 is the button
Seat 1: Ann (500 in chips)
Seat 2: Bo (3 in chips)
Seat 3: Cy (500 in chips)
Ann: posts the ante 5
Bo: posts the ante 3 and is all-in
Cy: posts the ante 5
Ann: posts small blind 10
*** HOLE CARDS ***
Cy: calls 20
Ann: folds
Uncalled bet (10) returned to Cy
*** FLOP *** [2c 7d 9h]
*** TURN *** [2c 7d 9h] [3s]
*** RIVER *** [2c 7d 9h 3s] [4c]
*** SHOW DOWN ***
Bo: shows [As Ad] (a pair of Aces)
Cy: shows [Kh Kd] (a pair of Kings)
Cy collected 24 from side pot
Bo collected 9 from main pot
*** SUMMARY ***
Total pot 33 Main pot 9. Side pot 24. | Rake 0
"""

SPARED_BUT_FOLDED = """\
PokerStars Hand #11: Tournament #9, Freeroll Hold'em No Limit - Level I (10/20) - 2026/01/10 9:05:00 ET
Table '9 1' 2-max Seat #1 is the button
Seat 1: Ann (8 in chips)
Seat 2: Bo (500 in chips) is sitting out
Ann: posts small blind 8 and is all-in
Bo: posts big blind 20
*** HOLE CARDS ***
Bo: folds
Uncalled bet (12) returned to Bo
Ann collected 16 from pot
*** SUMMARY ***
Total pot 16 | Rake 0
"""


def test_the_six_plus_hands_end_as_stated():
    first, second = history.read(CASES / "pokerstars-six-plus.txt")
    assert stacks_by_name(first) == {"A": 39.5, "B: two": 22, "C (3)": 28}
    assert stacks_by_name(second) == {"A": 41.5, "B: two": 21, "C (3)": 27}
    assert second.game.name == "short-deck"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (CASH, CASH_RESULT),
        # The button's seat is empty, an absent all-in blind is folded, and no bet goes back.
        (TOURNAMENT, {"Cy": 1060, "Di": 0, "Ann": 1465}),
        # No small blind, a dead one from the button, and the site's own way with an odd cent.
        (SPLIT, {"Bo": 10.02, "Cy": 10, "Ann": 9.98}),
        (UNPAID_BLIND, {"Ann": 485, "Bo": 9, "Cy": 509}),
        (CASH.replace("$", "Rs. ").replace("USD", "INR"), CASH_RESULT),
    ],
    ids=["cash", "tournament", "split", "unpaid blind", "rupees"],
)
def test_a_hand_ends_as_the_site_says_and_stays_so_when_converted(text, result):
    hand = only(text)
    assert isinstance(hand, History), hand
    assert stacks_by_name(hand) == result
    for format in "phh", "pokerstars":
        again = only(history.dumps(hand, format))
        assert isinstance(again, History), again
        assert again.finishing_stacks == hand.finishing_stacks
        assert again.cards == hand.cards


def test_the_hand_keeps_its_particulars_through_phh():
    text = history.dumps(only(history.dumps(only(CASH))), "pokerstars")
    assert text.startswith(
        "PokerStars Hand #7:  Hold'em No Limit ($5.00/$10.00 USD) - 2026/01/10 9:05:00 CET\n"
        "Table 'Isis's II' 6-max Seat #2 is the button\n"
    )
    assert text.count("Dealt to") == 1
    assert "posts small & big blinds $15.00" in text
    assert "Total pot $415.00 | Rake $2.75" in text


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", " \r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\n\n ").encode(),
        lambda text: text.replace("花", "x").replace(" $", "\xa0$").encode("cp1252"),
        lambda text: f"Your transcript\n\n*********** # 1 **************\n{text}\nThanks".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    hand = only(saved(CASH))
    assert hand.finishing_stacks == only(CASH).finishing_stacks
    assert "Zoë" in hand.players


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("Hold'em No Limit", "Omaha Pot Limit", "unsupported_game", 1),
        ("Hold'em No Limit", "Split Hold'em No Limit", "unsupported_game", 1),
        ("$10 USD", "$10 - $100 Cap -  USD", "raise_too_large", 19),
        ("*** RIVER", "*** SECOND RIVER", "board_differs", 33),
        ("Total pot $415", "Total pot of chips", "unreadable_line", 32),
        ("Total pot $415 | Rake $2.75\n", "", "no_total", 36),
        ("a collected", "Uncalled bet ($5) returned to a\na collected", "refund_differs", 30),
        ("*** HOLE CARDS ***", "Hand cancelled", "cancelled", 12),
        (CASH[CASH.index("*** TURN") :], "", "cut_off", 24),
        ("Zoë: calls $190", "Zoë: calls $180", "wrong_call", 21),
        ("raises $190 to", "raises $185 to", "wrong_raise", 19),
        ("Zoë: calls $190", "Zoë: calls $190 and is all-in", "not_all_in", 21),
        ("Zoë: calls $190", "Zoë: checks", "check_facing_bet", 21),
        ("Zoë: calls $190", "Zoë: juggles", "unreadable_line", 21),
        ("Zoë: calls $190", "Zoe: calls $190", "not_seated", 21),
        ("Zoë: calls $190", "Zoë: calls $1,90", "bad_amount", 21),
        ("[花] (b): folds\n", "", "out_of_turn", 18),
        ("[As Ad] (a", "[As Kd] (a", "duplicate_card", 28),
        ("[2c 7d 9h] [3s]", "[2c 7d 9d] [3s]", "board_differs", 25),
        ("a collected $412.25", "Zoë collected $412.25", "summary_differs", 36),
        ("Total pot $415", "Total pot $416", "pot_differs", 32),
        ("Rake $2.75", "Rake $3.75", "rake_differs", 32),
        ("Seat 6: Zoë ($800", "Seat 4: Zoë ($800", "seated_twice", 7),
    ],
)
def test_a_hand_is_refused_by_name_and_line_and_the_others_are_still_read(old, new, code, line):
    first, error, last = scanned(SPLIT + CASH.replace(old, new) + TOURNAMENT)
    assert (error.code, error.hand, error.line) == (code, 2, SPLIT.count("\n") + line)
    assert first.finishing_stacks
    assert last.finishing_stacks


def test_an_absent_player_who_owes_nothing_may_still_be_folded():
    hand = only(SPARED_BUT_FOLDED)
    assert stacks_by_name(hand) == {"Ann": 16, "Bo": 492}
    for format in "phh", "pokerstars":
        assert only(history.dumps(hand, format)).finishing_stacks == hand.finishing_stacks


def test_any_cp1252_name_is_read():
    hand = only(SPLIT.replace("Ann", "‡ääää™").encode("cp1252"))
    assert "‡ääää™" in hand.players


def test_a_muck_may_stand_in_the_summary_alone():
    text = CASH.replace("Zoë: mucks hand\n", "").replace("Dealt to Zoë [Kh Kd]\n", "")
    assert stacks_by_name(only(text.replace("mucked [Kh Kd]", "mucked"))) == CASH_RESULT


@pytest.mark.parametrize(
    "title",
    [
        "Tournament #9, $1+$1 USD 6+ Hold'em No Limit - Level I (Button Blind 1 - Ante 1)",
        "Zoom Tournament #9, Freeroll  6+ Hold'em No Limit - Level I (0/1)",
        "Tournament #9, 6+ Hold'em No Limit - Level I (1)",
    ],
)
def test_a_six_plus_tournament_is_short_deck(title):
    text = (CASES / "pokerstars-six-plus.txt").read_text().replace("$", "")
    first, _ = scanned(re.sub(r"6\+ .*?\)", lambda _: title, text))
    assert stacks_by_name(first) == {"A": 39.5, "B: two": 22, "C (3)": 28}


def test_the_pot_cannot_go_to_the_wrong_player():
    text = SPLIT.replace("Ann: shows [2d 3h] (a Royal Flush)", "Ann: mucks hand")
    assert only(text).code == "winnings_differ"


def test_a_hand_that_has_lost_its_first_line_is_not_passed_over():
    headless = SPLIT.split("\n", 1)[1]
    hands = scanned(headless + CASH + headless + CASH.rstrip() + "\ufeff" + CASH)
    assert [getattr(hand, "code", None) for hand in hands] == [
        "cut_off",
        None,
        "cut_off",
        None,
        None,
    ]


def test_no_cut_gives_another_result():
    whole = only(CASH).finishing_stacks
    for length in range(1, len(CASH), 7):
        hand = only(CASH[:length])
        assert isinstance(hand, HistoryError) or hand.finishing_stacks == whole


def test_real_files_replay_to_their_winnings_or_are_refused_with_their_reason(shared_data):
    reasons = Counter()
    for path in (shared_data / "pokerstars").glob("*/*.txt"):
        texts = path.read_text("utf-8-sig").split("PokerStars ")[1:] or [""]
        for text, hand in zip(texts, history.scan(path), strict=True):
            reasons[getattr(hand, "code", "replayed")] += 1
            if isinstance(hand, History):
                rake = Decimal(re.search(r"Rake \D([\d.]+)", text)[1])
                assert sum(hand.starting_stacks) - sum(hand.finishing_stacks) == rake
                ends = zip(hand.players, hand.starting_stacks, hand.finishing_stacks, strict=True)
                assert all(f"{name} collected" in text for name, start, end in ends if end > start)
    assert reasons == {
        "replayed": 108,
        "unsupported_game": 21,
        "cut_off": 7,
        "empty_file": 1,
        # Edited by hand: a card dealt twice, a renamed seat, a pot that is not the sum of its bets.
        "duplicate_card": 1,
        "not_seated": 1,
        "pot_differs": 1,
    }
