"""PokerStars' layout as GGPoker, other rooms, trackers and converters write it."""

import re
from collections import Counter
from decimal import Decimal

import pytest

from mudan import history
from mudan.history import History
from tests.history.hands import assert_converts, imported, only, scanned, stacks_by_name

PLAIN = imported("stars-layout-other-brand.txt")
TWICE = imported("stars-run-twice.txt")
GAME = "Hold'em No Limit ($0.50/$1.00 USD)"
WALK = PLAIN[: PLAIN.index("Cy: raises")] + "Cy: folds\nAnn: folds\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("PokerBros Hand #9", "PPPoker Home Game #9"),
        ("PokerBros Hand #9", "Suprema Poker Hand #ring_9"),
        ("PokerBros Hand", "POKERSTARS HAND"),
        (GAME, "No Limit Hold'em ($0.50/$1.00 USD)"),
        (GAME, "$0.50/$1.00 No Limit Texas Holdem"),
        (GAME, "Holdem (No Limit) - $0.50/$1.00"),
        (GAME, "NLH No Limit ($0.5/$1)"),
        ("2024/03/01", "2024-03-01"),
        ("'Maple' 6-max Seat", '"Maple" 6-Max\nSeat'),
        (" Seat #3 is the button", ""),
        (" in chips", ""),
        ("posts small blind", "Posts the Small Blind of"),
        ("*** HOLE CARDS ***\n", ""),
        ("*** FLOP *** [9c 6d 2s]", "*** Flop *** [9c, 6d, 2s]"),
        ("*** SUMMARY ***", "*** Summary ***"),
        ("Bo: checks", "Bo Checks."),
        ("raises $2 to $3", "raises to $3"),
        ("Uncalled bet ($4)", "Uncalled bet of $4"),
        ("Cy collected $6.20 from pot", "Cy: collected $6.20 from the pot"),
        ("Total pot $6.50 | Rake $0.30", "Total Pot: $6.50, Rake: $0.30"),
        (" | Rake $0.30", ""),
        (" | Rake $0.30", " | Rake $0.20 | Jackpot $0.10"),
        ("Board [", "Board: ["),
    ],
)
def test_a_liberty_changes_nothing(old, new):
    assert old in PLAIN
    hand = only(PLAIN.replace(old, new))
    assert isinstance(hand, History), hand
    assert (hand.events, hand.nets) == (only(PLAIN).events, only(PLAIN).nets)


@pytest.mark.parametrize(
    ("returned", "pot"),
    [("0.50", "1"), ("1", "0.50"), (None, "1.50"), (None, "1"), ("0.50", "1.50")],
)
def test_a_walk_wins_the_small_blind_however_it_is_written(returned, pot):
    text = WALK + (f"Uncalled bet (${returned}) returned to Bo\n" if returned else "")
    text += f"Bo collected ${pot} from pot\n*** SUMMARY ***\nTotal pot ${pot} | Rake $0\n"
    assert stacks_by_name(only(text)) == {"Ann": 99.5, "Bo": 40.5, "Cy": 120}
    assert only(text.replace(f"${pot} ", "$2 ")).code == "pot_differs"


def test_a_total_that_is_neither_before_nor_after_the_rake_is_refused():
    assert only(PLAIN.replace("Total pot $6.50", "Total pot $6.40")).code == "pot_differs"
    gross = PLAIN.replace("$6.20", "$6.50")
    assert only(gross).code == "rake_differs"


def test_reaching_the_cap_ends_the_betting_and_leaves_the_rest_behind():
    text = TWICE.replace(" USD)", " - $40 Cap -  USD)").replace("($40 in", "($75 in")
    text = text.replace("and is all-in", "and has reached the $40 cap")
    hand = only(text.replace("calls $37", "calls $37 and has reached the cap"))
    assert stacks_by_name(hand) == {"Ann": 99.5, "Bo": 74.25, "Cy": 119.25}
    assert "Bo raises to 40 and reaches the cap" in history.story(hand)
    assert_converts(hand)


def test_each_run_is_told_and_judged_on_its_own_board():
    story = history.story(only(TWICE))
    assert "Run 2 · Flop: K♦ 8♣ 3♥" in story
    assert "Run 2 · Cy wins 40.25 from the pot with pair of kings" in story
    assert only(TWICE.replace("Kd", "5d")).code == "winnings_differ"
    assert only(TWICE.replace("Kd", "9c")).code == "duplicate_card"


@pytest.mark.parametrize(
    ("line", "stack"),
    [("pay premium of all-in insurance ($4)", 16.95), ("Receives Cashout ($2)", 22.95)],
)
def test_ggpoker_moves_money_outside_the_pot(line, stack):
    hand = scanned(imported("gg-holdem.txt").replace("Pays Cashout Risk ($1.28)", line))[1]
    assert stacks_by_name(hand)["Hero"] == stack
    assert_converts(hand)


def test_a_tournaments_title_may_name_another_game():
    title = "WSOP #7: $5,000 No Limit Hold'em [Day 1/2], Omaha Fans $25M GTD"
    hand = scanned(imported("gg-holdem.txt").replace("Friday #2: $5.50 Evening", title))[2]
    assert (hand.game.small_blind, hand.game.big_blind, hand.game.ante) == (400, 800, 100)


def test_real_ggpoker_files_end_less_their_fees_or_are_refused_with_their_reason(shared_data):
    reasons = Counter()
    for path in (shared_data / "ggpoker").glob("*.txt"):
        text, (hand,) = path.read_text("utf-8-sig"), history.scan(path)
        reasons[getattr(hand, "code", "replayed")] += 1
        if isinstance(hand, History):
            kept = re.findall(r"(?:Rake |Jackpot |Pays Cashout Risk \()\$([\d.]+)", text)
            given = re.findall(r"Receives Cashout \(\$([\d.]+)", text)
            assert sum(hand.nets) == sum(map(Decimal, given)) - sum(map(Decimal, kept))
            assert_converts(hand)
    # One is Omaha, and one was edited to a pot that is not the sum of its bets.
    assert reasons == {"replayed": 14, "unsupported_game": 1, "pot_differs": 1}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("16:  Hold", "16 - Hold"),
        ("16:  Hold", "16 Hold"),
        (GAME, "Hold'em No Limit [$0.50/$1.00]"),
        (GAME, "Hold'em Cap No Limit ($0.50/$1.00 - $20 Cap)"),
        *[("$", sign) for sign in ("₮", "₩", "R$", "US$")],
        ("$6.50 | Rake $0.30", "$6.20"),
        ("collected $6.20 from pot", "wins the pot ($6.20)"),
        ("2s]\nBo: checks", "2s] (Total Pot: $6.50)\nBo has 15 seconds left to act\nBo: checks"),
        ("Board [9c 6d 2s]", "Board [9c 6d 2s]\nGame ended: 2024/03/01 20:01:00"),
    ],
)
def test_other_rooms_ways_change_no_stack(old, new):
    assert old in PLAIN
    hand = only(PLAIN.replace(old, new))
    assert stacks_by_name(hand) == {"Ann": 99.5, "Bo": 37, "Cy": 123.2}
    assert_converts(hand)


def test_a_total_far_below_the_bets_is_no_unwritten_rake():
    text = PLAIN.replace("$6.50 | Rake $0.30", "$2.20").replace("6.20", "2.20")
    assert only(text).code == "pot_differs"


def test_a_first_line_that_is_not_known_is_not_called_cut_off():
    _, second = scanned(PLAIN + PLAIN.replace("Hand #", "Hand No. "))
    assert second.code == "unreadable_line"


@pytest.mark.parametrize(
    ("time", "written"),
    [
        ("8:00:00 pm jst", "20:00:00 JST"),
        ("20:00:00 UTC+9", "20:00:00 UTC+9"),
        ("20:00:00 -03:30", "20:00:00 -03:30"),
    ],
)
def test_a_time_is_written_in_the_zone_that_it_was_read_in(time, written):
    assert f" {written}\n" in history.dumps(only(PLAIN.replace("20:00:00 ET", time)), "pokerstars")


def test_hands_whose_ids_start_alike_keep_different_numbers():
    hands = scanned("".join(PLAIN.replace("#900000000016", f"#77-{n}") for n in (1, 2)))
    assert [hand.fields["hand"] for hand in hands] == [771, 772]
