import csv
import io
import re
from collections import Counter

import pytest

from mudan import Card, history
from mudan.history import History
from tests.history.hands import assert_converts, imported, only, scanned, stacks_by_name

LOG = imported("poker-now.csv")
ROWS = list(csv.reader(io.StringIO(LOG)))
LABELS = {"A": 'A "Ace", Jr @ a1', "B": "B @ home @ b-2", "C": "C @ c_3"}
STACKS = "Player stacks: #1 <A> (1000) | #2 <B> (500) | #5 <C> (200)"
BLINDS = "<A> posts a small blind of 10; <B> posts a big blind of 20; "
FLOP = "Flop:  [2♣, 7♦, 9♥]; "
RUN_OUT = FLOP + "Turn: 2♣, 7♦, 9♥ [3♠]; River: 2♣, 7♦, 9♥, 3♠ [4♣]; "
WALK = (
    BLINDS + "<C> folds; <A> folds; Uncalled bet of 10 returned to <B>; <B> collected 20 from pot"
)


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def log(*hands, stacks=STACKS):
    """A log of hands whose rows are parted by semicolons, with <A> for a player."""
    entries = []
    for number, rows in enumerate(hands, 1):
        entries += [f"-- starting hand #{number} (id: x)  No Limit Texas Hold'em (dealer: <C>) --"]
        entries += [stacks, *rows.split("; "), f"-- ending hand #{number} --"]
    entries = [re.sub("<(.)>", lambda key: f'"{LABELS[key[1]]}"', entry) for entry in entries]
    rows = [(entry, "2026-01-01T00:00:00.000Z", order) for order, entry in enumerate(entries, 1)]
    return saved([ROWS[0], *reversed(rows)])


@pytest.mark.parametrize(
    ("rows", "stacks"),
    [
        (WALK, (990, 510, 200)),
        (
            "<A> posts a bet of 40 (bomb pot bet); <B> calls 40 (bomb pot bet); "
            f"<C> calls 40 (bomb pot bet); {FLOP}<A> checks; <B> bets 20; <C> folds; <A> folds; "
            "Uncalled bet of 20 returned to <B>; <B> collected 120 from pot",
            (960, 580, 160),
        ),
        (
            BLINDS + "<C> posts a missing small blind of 10; <C> posts a missed big blind of 20; "
            "<C> raises to 60; <A> folds; <B> folds; Uncalled bet of 40 returned to <C>; "
            "<C> collected 60 from pot",
            (990, 480, 230),
        ),
        (
            WALK + "; <B> shows a 7♣, 2♦.; <A> paid 30 for the 7-2 bounty to <B>; "
            "<C> paid 30 for the 7-2 bounty to <B>; <B> collected 60 from the 7-2 bounty",
            (960, 570, 170),
        ),
        # An all-in is cut to what the other player has, which here is less than a full raise.
        (
            BLINDS + "<C> raises to 150; <A> folds; <B> raises to 200 and go all in; "
            f"<C> calls 200 and go all in; <C> shows a A♣, A♦.; <B> shows a K♣, K♦.; {RUN_OUT}"
            "<C> collected 410 from pot with Pair, A's (combination: A♣, A♦, 9♥, 7♦, 4♣)",
            (990, 300, 410),
        ),
        # A raise that nobody can answer is a call.
        (
            BLINDS + "<C> raises to 200 and go all in; <A> folds; <B> raises to 500 and go all in; "
            f"Uncalled bet of 300 returned to <B>; <B> shows a K♣, K♦.; {RUN_OUT}"
            "<B> collected 410 from pot",
            (990, 710, 0),
        ),
        (WALK.replace("<A> folds", '"A "Ace", Jr @ new" folds'), (990, 510, 200)),
    ],
    ids=["walk", "bomb pot", "missed blinds", "bounty", "cut all-in", "over all-in", "login"],
)
def test_a_hand_ends_as_its_rows_add_up(rows, stacks):
    hand = only(log(rows))
    assert_converts(hand)
    assert hand.players == ('A "Ace", Jr', "B @ home", "C")
    assert hand.finishing_stacks == stacks


def test_a_short_big_blind_keeps_the_stakes_of_the_hand_before():
    short = "<B> posts a big blind of 5 and go all in; <C> calls 20; <A> folds; "
    short += f"Uncalled bet of 15 returned to <C>; <B> shows a A♣, A♦.; {RUN_OUT}"
    text = log(WALK, short + "<B> collected 10 from pot").replace("(500)", "(5)", 1)
    assert scanned(text)[1].finishing_stacks == (1000, 10, 195)


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        (WALK.replace("collected 20", "collected 25"), "winnings_differ"),
        (WALK.replace("<C> folds", "<C> calls twenty"), "unreadable_line"),
        (WALK.replace("<C> folds", '"Di @ d4" folds'), "not_seated"),
        (WALK + "; <C> paid 300 for the 7-2 bounty to <B>", "pays_too_much"),
        (WALK.replace("<A> folds; ", ""), "cut_off"),
        (
            f"{BLINDS}<C> folds; <A> calls 20; <B> checks; {FLOP}"
            "Flop (second board):  [A♣, K♦, Q♥]; <A> checks",
            "double_board",
        ),
    ],
)
def test_a_bad_hand_is_refused_with_its_cause_and_the_others_are_read(rows, code):
    first, error, last = scanned(log(WALK, rows, WALK))
    assert (error.code, error.hand) == (code, 2)
    assert first.finishing_stacks == last.finishing_stacks == (990, 510, 200)


def test_hands_that_a_download_cuts_short_are_named():
    hands = scanned(saved([ROWS[0], *ROWS[6:-8]]))
    assert [getattr(hand, "code", None) for hand in hands] == ["cut_off", None, "cut_off"]


@pytest.mark.parametrize(
    "text",
    [
        saved([ROWS[0], *reversed(ROWS[1:])]),
        saved([ROWS[0], *sorted(ROWS[1:])]),
        saved(ROWS[1:]),
        saved([["Friday"], [], *[row[::-1] for row in ROWS]], delimiter=";"),
        saved([ROWS[0], *[[*row[:2], "1.76723E+14"] for row in ROWS[1:]]]),
        saved(ROWS[:50]) + "\ufeff" + saved([ROWS[0], *ROWS[30:]]),
        LOG.replace("(second run)", "(second board)"),
        LOG.replace("No Limit Texas Hold'em", "(No Limit Texas Hold'em)"),
    ],
    ids=["reversed", "sorted", "no header", "semicolons", "rounded", "overlap", "board", "old"],
)
def test_a_log_reads_the_same_however_it_was_saved(text):
    assert [hand.events for hand in scanned(text)] == [hand.events for hand in scanned(LOG)]


@pytest.mark.parametrize("hero", ["Ann", "ann", "Ann @ aaAA11bb22"])
def test_the_logs_own_cards_go_to_the_player_who_is_named(hero):
    first, *_ = hands = scanned(LOG, hero=hero)
    assert [hand.players[hand.hero] for hand in hands] == ["Ann"] * 3
    assert first.cards[first.hero] == ("Ah", "Th")
    unnamed = scanned(LOG)[0]
    assert (unnamed.hero, unnamed.cards[first.hero]) == (None, (Card.UNKNOWN,) * 2)


def test_they_do_not_go_to_a_player_who_cannot_have_held_them():
    first, _, _, error = scanned(LOG, hero="Cy")
    assert first.cards[first.hero] == (Card.UNKNOWN,) * 2
    assert error.code == "wrong_hero"
    assert "Ann showed" in str(error)


def added_up(path):
    """The stacks that each hand's rows come to, worked out without the rules."""
    hands, bets = [], Counter()
    with path.open(encoding="utf-8", newline="") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: int(row["order"]))
    for entry in (re.sub(r" @ \w+", "", row["entry"]) for row in rows):
        if entry.startswith("Player stacks"):
            hands.append({name: int(n) for name, n in re.findall(r'"(.*?)" \((\d+)', entry)})
        if entry.startswith(("Player stacks", "Flop", "Turn", "River")):
            bets.clear()
        elif back := re.match(r'Uncalled bet of (\d+) returned to "(.*)"', entry):
            hands[-1][back[2]] += int(back[1])
        elif deed := re.match(r'"(.*?)" ((?:posts|calls|bets|raises|collected)\D*)(\d+)', entry):
            name, words, chips = deed[1], deed[2], int(deed[3])
            if "collected" in words:
                hands[-1][name] += chips
            elif "ante" in words or "missing" in words:
                hands[-1][name] -= chips
            else:
                hands[-1][name] -= chips - bets[name]
                bets[name] = chips
    return hands


@pytest.mark.slow
def test_real_logs_end_on_the_stacks_that_their_rows_add_up_to(shared_data):
    read = refused = 0
    for path in (shared_data / "poker-now").glob("*.csv"):
        for hand, stacks in zip(history.scan(path), added_up(path), strict=True):
            if isinstance(hand, History):
                assert stacks_by_name(hand) == stacks
                read += 1
            else:
                assert "Another game: Pot Limit Omaha" in str(hand)
                refused += 1
    assert (read, refused) == (332, 25)


def test_a_limp_shows_the_stakes_when_the_first_big_blind_is_short():
    rows = (
        "<A> posts a big blind of 6 and go all in; <B> calls 20; <C> raises to 40; <B> folds; "
        f"Uncalled bet of 20 returned to <C>; {RUN_OUT}<C> collected 46 from pot"
    )
    hand = only(log(rows, stacks=STACKS.replace("1000", "6")))
    assert (hand.game.big_blind, hand.finishing_stacks) == (20, (0, 480, 226))


def test_a_payment_between_players_is_never_passed_over():
    paid = only(log(WALK + "; <A> pays 30 to <B> for the 7-2 bounty"))
    assert paid.finishing_stacks == (960, 540, 200)
    assert only(log(WALK + "; <A> paid 30 as a penalty")).code == "unreadable_line"
