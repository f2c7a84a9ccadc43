import pickle

import pytest

from mudan import Card, InvalidCards, parse_cards
from mudan.cards import DECK, SHORT_DECK


@pytest.mark.parametrize(
    "text",
    [
        "As Th",
        "AsTh",
        "AS10H",
        "as,th",
        " As, 10h ",
        "A♠ 10♥",
        "♠A♥10",
        "♠A T♥",
        "A♠️10♥️",
        "A♤ 10♡",
        "Ａｓ\u3000１０ｈ",
        "Ａ♠，Ｔ♥",
        "As、Th",
        ["A♠", "10h"],
    ],
)
def test_cards_are_read_as_people_type_them(text):
    assert parse_cards(text) == (Card.ACE_OF_SPADES, Card.TEN_OF_HEARTS)


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("As Kx", "unreadable_card", "Kx"),
        ("AsK", "unreadable_card", "K"),
        ("1h", "unreadable_card", "1h"),
        ("110h", "unreadable_card", "110h"),
        ("As ??", "unreadable_card", "??"),
        ("As\x1b[2J", "unreadable_card", "\\x1b"),
        ([51], "unreadable_card", "51"),
        (["AsKs"], "unreadable_card", "AsKs"),
        (None, "unreadable_card", "None"),
        ("As Kh A♠", "duplicate_card", "As"),
    ],
)
def test_bad_cards_are_named(text, code, named):
    with pytest.raises(InvalidCards) as caught:
        parse_cards(text)
    assert caught.value.code == code
    assert named in str(caught.value)


def test_short_deck_runs_from_six_to_ace():
    assert len(SHORT_DECK) == 36
    with pytest.raises(InvalidCards, match=r"5h is not in this game.* 6 to A"):
        parse_cards("6h5h", deck=SHORT_DECK)


def test_cards_are_numbered_by_rank_then_suit():
    assert [card.number for card in DECK] == list(range(52))
    assert [DECK[number] for number in (0, 1, 2, 3, 4, 51)] == ["2c", "2d", "2h", "2s", "3c", "As"]


def test_a_cards_repr_can_be_pasted_back():
    assert all(eval(repr(card)) is card for card in Card)


def test_an_error_crosses_between_processes_whole():
    error = pickle.loads(pickle.dumps(InvalidCards("duplicate_card", card="As")))
    assert (error.code, error.params) == ("duplicate_card", {"card": "As"})
    assert error.message("zh").startswith("As重复")
