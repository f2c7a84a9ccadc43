from mudan import Call, Look, Zhajinhua
from mudan.review.sentences import action_name
from mudan.text import word


def test_a_call_is_named_as_blind_until_the_player_looks():
    hand = Zhajinhua().deal([10_000, 10_000], seed=1)
    assert word(action_name(hand.view(0), Call(), "ante"), "zh") == "闷跟"
    hand.act(0, Look())
    assert word(action_name(hand.view(0), Call(), "ante"), "zh") == "跟注"
