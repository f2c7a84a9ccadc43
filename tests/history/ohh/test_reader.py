import json

import pytest

from mudan import history
from tests.history.hands import assert_converts, imported, only, scanned, stacks_by_name

TEXT = imported("open-hand-history.ohh")
LINE = json.dumps(json.loads(TEXT))


def action(player, name, amount=0, cards=()):
    return {"player_id": player, "action": name, "amount": amount, "cards": cards}


def all_in(streets, *wins):
    """Bo's queens are all in against Cy's ace-king, in a pot of 80.50 less 2."""
    hand = json.loads(TEXT)["ohh"]
    hand["rounds"][0]["actions"][5:] = [action(1, "Raise", 39), action(2, "Call", 37)]
    hand["rounds"][1:] = [{"street": name, "cards": cards.split()} for name, cards in streets]
    hand["rounds"] += [
        {"street": "Showdown", "actions": [action(2, "Shows Cards", 0, ["As", "Ks"])]}
    ]
    hand["pots"] = [{"amount": 80.5, "rake": 1.5, "jackpot": 0.5, "player_wins": wins}]
    return only(json.dumps({"ohh": hand}))


BOARD = [("Flop", "9c 6d 2s"), ("Turn", "4h"), ("River", "Jc")]


def test_a_street_that_comes_again_is_another_run():
    wins = [{"player_id": player, "win_amount": 39.25} for player in (1, 2)]
    hand = all_in([*BOARD, ("Flop", "8c 7d 3s"), ("Turn", "Kd"), ("River", "3c")], *wins)
    assert hand.boards[1] == ("8c", "7d", "3s", "Kd", "3c")
    assert stacks_by_name(hand) == {"Ann": 99.5, "Bo": 39.25, "Cy": 119.25}
    assert_converts(hand)


def test_a_cash_out_is_paid_in_place_of_the_pot():
    hand = all_in(BOARD, {"player_id": 1, "win_amount": 78.5, "cashout_amount": 41.8})
    assert stacks_by_name(hand) == {"Ann": 99.5, "Bo": 41.8, "Cy": 80}


@pytest.mark.parametrize(
    "text",
    [
        f"{TEXT}\n\n{TEXT}",
        f"{LINE}\n{LINE}\n",
        f"[{LINE},{LINE}]",
        f"[\n{TEXT},\n{TEXT}\n]",
        TEXT.replace("19.5", "19.499999999999996") + TEXT.replace('"seat": 1', '"seat": 1.0'),
    ],
    ids=["blank lines", "lines", "array", "indented array", "loose numbers"],
)
def test_a_file_holds_several_hands(text):
    assert scanned(text) == [only(TEXT)] * 2


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"Holdem"', '"Omaha"', "unsupported_game"),
        ('"NL"', '"FL"', "unsupported_game"),
        ('"players"', '"people"', "bad_ohh"),
        ('"players":', '"players"', "bad_json"),
        ('"Maple"', "[" * 50_000, "bad_json"),
        ('"Maple"', f'"{"x" * 300_000}"', "hand_too_long"),
        (TEXT[900:], "", "cut_off"),
        ('"Ann"', '"\\ud800"', "bad_encoding"),
        ('"Call"', '"Juggle"', "unknown_action"),
        ('"amount": 7,', '"amount": 6,', "wrong_call"),
        ('"amount": 7,', '"amount": NaN,', "bad_amount"),
        ('"amount": 7,', '"amount": 1e99,', "amount_out_of_range"),
        ("19.5", "18.5", "winnings_differ"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_hand_is_refused_with_its_cause_and_the_others_are_read(old, new, code):
    first, error, last = scanned(TEXT + TEXT.replace(old, new) + TEXT)
    assert (error.code, error.hand) == (code, 2)
    assert first == last


def test_real_files_end_less_their_rake(shared_data):
    results = {}
    for path in (shared_data / "ohh").glob("*.ohh"):
        (hand,) = history.read(path)
        assert hand.players[hand.hero] == "Hero"
        results[path.stem] = float(sum(hand.nets)), float(max(hand.nets))
    assert results == {"pokerstars": (-0.03, 0.37), "ipoker": (-0.01, 0.12), "888": (-0.06, -0.0)}
