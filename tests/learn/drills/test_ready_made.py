from random import Random

import pytest

from mudan import review
from mudan.errors import MudanError
from mudan.games import Call, Fold, Raise, make_game
from mudan.learn.drills.playing import play_topic
from mudan.learn.drills.ranking import deal_showdown
from mudan.learn.drills.topics import TOPICS, deal_topic, topics_of
from mudan.ranking import judge

DRILLS = [(game, t) for game in ("holdem", "short-deck", "zhajinhua") for t in topics_of(game)]


@pytest.mark.parametrize(("game", "topic"), DRILLS)
def test_a_topic_has_a_good_answer_on_offer_and_it_is_not_always_the_same(game, topic):
    at_issue = set()
    for seed in range(8):
        hand = deal_topic(game, topic, Random(seed))
        view = hand.view(hand.to_act)
        assert TOPICS[topic].is_asked(view)
        usual = max(review.advise(view).options, key=lambda option: option.frequency).action
        narrow = TOPICS[topic].offered
        answers = narrow(view) if narrow else [usual]
        assert {review.grade(view, action).grade for action in answers} & {"best", "good"}
        at_issue.add(isinstance(usual, TOPICS[topic].at_issue))
    assert at_issue == {True, False}


def test_the_answer_that_the_pot_odds_give_is_never_a_fault():
    for seed in range(8):
        hand = deal_topic("holdem", "pot-odds", Random(seed))
        view = hand.view(hand.to_act)
        call = review.grade(view, Call())
        answer = call if call.equity > call.pot_odds else review.grade(view, Fold())
        assert answer.grade in ("best", "good")


def test_push_or_fold_offers_only_those_and_plays_on_to_the_end():
    for seed in range(6):
        first = play_topic("holdem", "push-or-fold", seed, [])
        offer = first.table.turn.offer
        assert first == play_topic("holdem", "push-or-fold", seed, [])
        assert offer.fold
        assert (offer.call is None) != (offer.raise_range is None)
        assert [size.label for size in offer.sizes] in ([], ["all_in"])
        push = Raise(offer.raise_range[0]) if offer.raise_range else Call()
        pushed = play_topic("holdem", "push-or-fold", seed, [push])
        assert pushed.table.hand[: len(first.table.hand)] == first.table.hand
        assert (pushed.decision.action, pushed.table.turn) == (push, None)


def test_an_answer_after_the_end_or_another_games_topic_is_refused():
    with pytest.raises(MudanError, match="over"):
        play_topic("holdem", "starting-hands", 1, [Fold(), Fold()])
    with pytest.raises(MudanError, match="no such drill"):
        play_topic("zhajinhua", "pot-odds", 1, [])


def test_short_decks_showdowns_often_go_the_other_way_in_holdem():
    short, usual = make_game("short-deck"), make_game("holdem")
    drills = [deal_showdown(short, Random(seed)) for seed in range(40)]
    winners = [[judge(g.ranking, d.hands, d.board).winners for g in (short, usual)] for d in drills]
    assert sum(here != there for here, there in winners) >= 12
    assert {(0,), (1,)} <= {here for here, _ in winners}


@pytest.mark.parametrize("name", ["holdem", "zhajinhua"])
def test_the_other_games_showdowns_can_be_judged(name):
    game = make_game(name)
    drills = [deal_showdown(game, Random(seed)) for seed in range(20)]
    assert {(0,), (1,)} <= {judge(game.ranking, d.hands, d.board).winners for d in drills}
