from mudan import Call, Holdem, Look, Zhajinhua
from mudan.history import History, story


def test_in_chinese_a_call_is_blind_until_its_player_looks():
    hand = Zhajinhua(ante=100).deal([10_000, 10_000], seed=1)
    for seat, action in (0, Call()), (1, Look()), (1, Call()), (0, Look()), (0, Call()):
        hand.act(seat, action)
    lines = story(History.from_hand(hand, ["A", "B"]), "zh").splitlines()
    calls = [line.strip() for line in lines if "跟" in line]
    assert calls == ["A闷跟 100", "B跟注 200", "A跟注 200"]


def test_no_call_in_poker_is_blind():
    hand = Holdem().deal([10_000, 10_000], seed=1)
    hand.act(1, Call())
    assert "B跟注 50" in story(History.from_hand(hand, ["A", "B"]), "zh")
