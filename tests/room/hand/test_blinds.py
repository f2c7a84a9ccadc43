from mudan import Holdem, ShortDeck, Zhajinhua
from mudan.room.protocol import commands as c
from tests.room.evening import friends


def blinds(evening):
    """Plays a hand, and says who had the button and who posted what."""
    hand = evening.play_out(folding=list(evening.online))
    posts = [post for post in hand.events[0].posts if post.kind != "ante"]
    return {"button": hand.seats[-1].player} | {p.kind: hand.seats[p.seat].player for p in posts}


def test_the_blinds_go_round():
    evening = friends(*"abc")
    assert ["".join(blinds(evening).values()) for _ in range(4)] == ["cab", "abc", "bca", "cab"]


def test_heads_up_the_button_posts_the_small_blind():
    evening = friends(*"ab")
    assert ["".join(blinds(evening).values()) for _ in range(3)] == ["bba", "aab", "bba"]


def test_going_heads_up_gives_nobody_the_big_blind_twice():
    evening = friends(*"abc")
    assert blinds(evening)["big_blind"] == "b"
    evening.do("c", c.Stand)
    assert blinds(evening) == {"button": "b", "small_blind": "b", "big_blind": "a"}


def test_when_the_big_blind_leaves_there_is_no_small_blind():
    evening = friends(*"abcde", game=Holdem(straddle=200))
    blinds(evening)
    evening.do("b", c.Stand)
    assert blinds(evening) == {"button": "a", "big_blind": "c", "straddle": "d"}


def test_sitting_out_through_the_big_blind_costs_a_late_one():
    evening = friends(*"abcde")
    blinds(evening)
    evening.do("c", c.SitOut)
    assert blinds(evening)["big_blind"] == "d"
    blinds(evening)
    evening.do("c", c.ComeBack)
    assert blinds(evening)["late_blind"] == "c"


def test_sitting_out_between_blinds_costs_nothing():
    evening = friends(*"abcde")
    blinds(evening)
    evening.do("a", c.SitOut)
    blinds(evening)
    evening.do("a", c.ComeBack)
    assert "late_blind" not in blinds(evening)


def test_a_newcomer_whom_the_blind_reaches_next_waits_for_it():
    evening = friends(*"abc")
    blinds(evening)
    evening.join("d", chair=3)
    assert "d" not in blinds(evening).values()
    assert "room.waits_for_blind" in evening["d"].notices
    assert blinds(evening)["big_blind"] == "d"


def test_short_decks_button_blind_cannot_be_dodged_either():
    evening = friends(*"abcd", game=ShortDeck())
    assert blinds(evening)["button_blind"] == "d"
    evening.do("a", c.SitOut)
    assert blinds(evening)["button_blind"] == "b"
    evening.do("a", c.ComeBack)
    assert blinds(evening) == {"button": "c", "button_blind": "c", "late_blind": "a"}


def test_zhajinhuas_button_moves_one_seat():
    evening = friends(*"abc", game=Zhajinhua())
    assert [blinds(evening)["button"] for _ in range(4)] == list("cabc")
