import warnings

import pokerkit
import pytest

from mudan import Card, Holdem, MudanError, Raise, ShortDeck, Show, history
from mudan.games.events import Saw, Showed, Won, visible
from mudan.history import History
from tests.history.hands import POKER, ZHAJINHUA, only, played

SEEDS = range(50)


def moves(hand):
    """All-in hands are shown before the board by the rules, and after it by the site."""
    return [move for move in hand.actions if move[1] != Show()]


def assert_survives(hand, format):
    text = history.dumps(hand, format)
    again = only(text)
    assert isinstance(again, History), f"{again}\n{text}"
    assert (again.players, again.cards, again.boards) == (hand.players, hand.cards, hand.boards)
    assert moves(again) == moves(hand), text
    assert again.starting_stacks == hand.starting_stacks
    assert again.finishing_stacks == hand.finishing_stacks, text
    assert again.game.house_rules == hand.game.house_rules


@pytest.mark.parametrize("format", ["phh", "pokerstars"])
@pytest.mark.parametrize("game", POKER, ids=str)
@pytest.mark.slow
def test_poker_keeps_its_actions_and_stacks(game, format):
    for seed in SEEDS:
        hand = played(game, seed, irregular=game == Holdem() and seed % 2 == 0)
        assert_survives(hand, format)
        assert_survives(hand.seen_by(seed % len(hand.players)), format)


@pytest.mark.parametrize("format", ["phh", "pokerstars"])
@pytest.mark.parametrize(("game", "runs"), [(POKER[1], 2), (POKER[6], 3)], ids=str)
def test_a_hand_that_was_run_more_than_once_keeps_its_boards(game, runs, format):
    hands = [played(game, seed, runs=runs).seen_by(0) for seed in SEEDS]
    assert sum(len(hand.boards) == runs for hand in hands) > 10
    for hand in hands:
        assert_survives(hand, format)


@pytest.mark.parametrize("game", ZHAJINHUA, ids=str)
def test_zhajinhua_keeps_its_actions_and_stacks_even_with_cards_hidden(game):
    for seed in SEEDS:
        hand = played(game, seed)
        for seen in hand, hand.seen_by(seed % len(hand.players)), hand.seen_by(None):
            assert_survives(seen, "phh")


@pytest.mark.parametrize("game", [POKER[0], POKER[-1], ZHAJINHUA[0]], ids=str)
def test_a_hand_as_one_seat_saw_it_holds_no_other_card(game):
    for seed in range(40):
        hand = played(game, seed)
        for seat in None, *range(len(hand.players)):
            told = visible(hand.events, seat)
            allowed = {c for e in told if isinstance(e, Saw | Showed) for c in e.cards}
            seen = hand.seen_by(seat)
            held = {card for card in Card if repr(card) in repr(seen)}
            assert held - {Card.UNKNOWN} == allowed | set(hand.board)
            assert visible(seen.events, seat) == told


@pytest.mark.parametrize(
    "name",
    ["", " x\ny ", "Hand cancelled", "a said, \"", "Seat 1: x", "*** FIRST x", "B (button)", "Ann",
     "x cashed out for", "PokerStars Hand #1: x", "Total pot 1 | Rake 0", "Ann: folds", "\x1b[2J",
     "Mudan rules: x", "B won (5)", "Dealt", "x (5 in chips)", "Board [As]", "x leaves the table"],
)  # fmt: skip
def test_no_name_can_pass_for_a_line_of_the_hand(name):
    for seed in range(1, 4):
        hand = Holdem().deal([1000] * 3, seed=seed)
        hand.act(2, Raise(300))
        while not hand.is_over:
            hand.act(hand.to_act, hand.default_action)
        names = ["Ann", "B"]
        names.insert(seed - 1, name)
        recorded = History.from_hand(hand, names)
        assert only(history.dumps(recorded)).players == tuple(names)
        assert only(history.dumps(recorded, "pokerstars")).finishing_stacks == hand.stacks


def test_what_pokerstars_text_cannot_hold_is_refused():
    with pytest.raises(MudanError, match="Zhajinhua"):
        history.dumps(played(ZHAJINHUA[0], 1), "pokerstars")
    with pytest.raises(MudanError, match="finished hand"):
        history.dumps(History.from_hand(Holdem().deal([500, 500])), "pokerstars")


def rules_agree(hand):
    """PokerKit differs on odd chips, and on what a short all-in reopens."""
    awards = [event for event in hand.events if isinstance(event, Won)]
    is_even = len({(a.pot, a.amount) for a in awards}) == len({a.pot for a in awards})
    all_in_raises = [e for e in hand.events if getattr(e, "all_in", False) and hasattr(e, "to")]
    return is_even and not all_in_raises[1:]


@pytest.mark.parametrize(
    ("game", "format"),
    [
        (Holdem(), "phh"),
        (Holdem(ante=10), "phh"),
        (ShortDeck(ante=60), "phh"),
        (Holdem(), "pokerstars"),
    ],
    ids=str,
)
@pytest.mark.slow
def test_pokerkit_reads_our_exports_to_the_same_stacks(game, format):
    compared = 0
    for seed in range(60):
        whole = played(game, seed, deep=True, mucks=False)
        if not rules_agree(whole):
            continue
        hand = whole.seen_by(0) if seed % 2 else whole
        text = history.dumps(
            History(
                game=game,
                players=tuple("ABCDEFGHIJ")[: len(hand.players)],
                events=hand.events,
                hero=hand.hero,
            ),
            format,
        )
        with warnings.catch_warnings(action="ignore"):
            if format == "phh":
                theirs = pokerkit.HandHistory.loads(text)
            else:
                (theirs,) = pokerkit.HandHistory.from_pokerstars(text, error_status=True)
            *_, state = theirs
        assert tuple(state.stacks) == hand.finishing_stacks, text
        compared += 1
    assert compared > 30
