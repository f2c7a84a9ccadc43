from random import Random
from statistics import mean

import msgspec
import pytest

from mudan import Holdem, ShortDeck, Zhajinhua, bots
from mudan.cards import UNKNOWN
from mudan.errors import MudanError
from mudan.games import Call, Check, Compare, Fold, Look, Raise
from mudan.games.dealing import lay_out
from mudan.games.events import Compared, Dealt
from mudan.history import History
from mudan.history.decisions import decisions
from mudan.learn.drills.dealing import deal_again
from mudan.learn.drills.playing import decision_at, play_own

GAMES = [
    Holdem(),
    Holdem(straddle=200, big_blind_ante=100),
    ShortDeck(),
    Zhajinhua(),
    Zhajinhua(suits_break_ties=True, lowest_rank=9),
]


def played(game, seed):
    rng = Random(seed)
    stacks = [rng.randint(5, 150) * game.stake for _ in range(rng.randint(2, 5))]
    hand, player = game.deal(stacks, seed=seed), bots.create("casual", seed)
    while hand.to_act is not None:
        hand.act(hand.to_act, player.choose(hand.view(hand.to_act)))
    return hand


def cards_of(hand):
    return next(event.cards for event in hand.events if isinstance(event, Dealt))


@pytest.mark.parametrize("game", GAMES)
def test_every_decision_is_reached_again_exactly_as_the_player_saw_it(game):
    views = [
        decision.view
        for seed in range(8)
        for decision in decisions(History.from_hand(played(game, seed)), seed % 2)
    ]
    assert len(views) >= 8
    assert game.has_board or any(isinstance(e, Compared) for view in views for e in view.events)
    for seed, view in enumerate(views):
        hand = deal_again(view, Random(seed))
        assert hand.view(view.seat) == view
        assert UNKNOWN not in hand.deck


@pytest.mark.parametrize("game", [Holdem(), Zhajinhua()])
def test_other_suits_change_every_card_but_no_rank_or_flush(game):
    for seed in range(6):
        *_, (_, view, _) = decisions(History.from_hand(played(game, seed)), 1)
        again = deal_again(view, Random(seed), other_suits=True).view(view.seat)
        pairs = list(zip(view.cards + view.board, again.cards + again.board, strict=True))
        assert all(old.rank == new.rank and old.suit != new.suit for old, new in pairs)
        mapping = {(old.suit, new.suit) for old, new in pairs}
        assert len(mapping) == len(dict(mapping)) == len({new for _, new in mapping})
        assert (again.legal, again.pot) == (view.legal, view.pot)


def test_cards_that_were_not_seen_by_then_change_nothing_even_if_shown_later():
    def again(theirs, later):
        deck = lay_out([["Ah", "Qh"], theirs], ["Qs", "7d", "2c", *later])
        hand = Holdem(mucking=False).deal([5000, 5000], deck=deck)
        for action in [Call()] + [Check()] * 7:
            hand.act(hand.to_act, action)
        history = History.from_hand(hand).seen_by(0)
        assert history.cards[1] == tuple(theirs)
        return msgspec.json.encode(play_own(decision_at(history, 2).view, 5, [Raise(4900)], False))

    assert again(["Kd", "Kc"], ["3s", "4s"]) == again(["8c", "3d"], ["Ac", "Ad"])


def test_a_blind_players_own_cards_are_dealt_anew():
    hand = Zhajinhua().deal([20_000] * 2, seed=1)
    assert len({cards_of(deal_again(hand.view(0), Random(seed)))[0] for seed in range(10)}) == 10


def test_opponents_draw_from_the_range_that_their_play_shows():
    hand = Holdem().deal([10_000] * 6, seed=1)
    for action in Raise(250), Raise(900), Fold(), Fold(), Fold(), Fold():
        hand.act(hand.to_act, action)
    dealt = [cards_of(deal_again(hand.view(2), Random(seed))) for seed in range(100)]
    raiser, folder = (mean(card.rank for cards in dealt for card in cards[n]) for n in (3, 4))
    assert raiser > folder + 2

    hand = Zhajinhua().deal([20_000] * 3, seed=1)
    for action in Look(), Raise(1000), Call():
        hand.act(hand.to_act, action)
    dealt = [cards_of(deal_again(hand.view(2), Random(seed))) for seed in range(30)]
    seen, blind = (mean(hand.game.ranking.strength(cards[n]) for cards in dealt) for n in (0, 1))
    assert seen > 1.3 * blind


def test_a_compare_that_a_weak_hand_won_is_won_again():
    hand = Zhajinhua().deal([20_000] * 3, deck="2c 2d As 3d 3h Ad 7h 6s Ac")
    for action in Call(), Call(), Call(), Look(), Compare(1), Call():
        hand.act(hand.to_act, action)
    for seed in range(5):
        assert deal_again(hand.view(0), Random(seed)).in_hand == (0, 2)


def test_what_is_no_decision_of_the_players_is_refused():
    hand = Holdem().deal([1000] * 2, deck="?? ?? ?? ??")
    hand.act(1, Fold())
    history = History.from_hand(hand)
    for seen, move in (history.seen_by(0), 0), (history.seen_by(1), 1), (history, 0):
        with pytest.raises(MudanError, match="no decision"):
            decision_at(seen, move)
    with pytest.raises(MudanError, match="does not give your cards"):
        play_own(decision_at(history.seen_by(1), 0).view, 1, [], False)


def test_a_bomb_pot_is_dealt_again_from_its_flop():
    hand = Holdem().deal([5000] * 3, seed=1, posts=Holdem().bomb_posts(3, 200))
    hand.act(0, Raise(300))
    assert deal_again(hand.view(1), Random(1)).view(1) == hand.view(1)
