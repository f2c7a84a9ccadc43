import subprocess
import sys
from collections import Counter

import numpy as np
import pytest

from mudan import Holdem, MudanError, Post, Raise, ShortDeck, Zhajinhua, make_game


@pytest.mark.parametrize(
    ("make", "code", "named"),
    [
        (lambda: Holdem(small_blind=200), "small_blind_too_large", "200"),
        (lambda: Holdem(small_blind=0, big_blind=0), "bad_rule", "big_blind"),
        (lambda: Holdem(big_blind=100.5), "bad_rule", "whole number"),
        (lambda: Holdem(ante=-1), "bad_rule", "0 or more"),
        (lambda: Holdem(straddle=100), "straddle_too_small", "big blind"),
        (lambda: Holdem(mucking="no"), "bad_rule", "true or false"),
        (lambda: Holdem(opener="button"), "bad_rule", "after_blinds, left_of_button"),
        (lambda: ShortDeck(ante=0), "no_forced_bet", "button blind"),
        (lambda: Zhajinhua(units=(2, 4)), "bad_rule", "rise from 1"),
        (lambda: Zhajinhua(units=(1, 4, 4)), "bad_rule", "units"),
        (lambda: Zhajinhua(units=()), "bad_rule", "units"),
        (lambda: Zhajinhua(max_rounds=0), "bad_rule", "1 or more"),
        (lambda: Zhajinhua(compare_cost=True), "bad_rule", "one of 1, 2"),
        (lambda: make_game("omaha"), "unknown_game", "short-deck"),
        (lambda: make_game("holdem", a23="second"), "unknown_rule", "mucking"),
        (lambda: make_game("holdem", preset="fixed-entry"), "unknown_preset", "casual-club"),
        (lambda: Holdem().deal([100]), "player_count", "2 to 10"),
        (lambda: ShortDeck().deal([100] * 10), "player_count", "2 to 9"),
        (lambda: Holdem().deal(100), "not_a_list", "stacks"),
        (lambda: Holdem().deal([100] * 2, posts=5), "not_a_list", "posts"),
        (lambda: Zhajinhua().deal([100] * 2, losers=5), "not_a_list", "losers"),
        (lambda: Holdem().deal([500] * 2).call_price(-1), "no_such_seat", "0 to 1"),
        (lambda: Holdem().deal([100, 0]), "bad_stack", "Seat 1"),
        (lambda: Holdem().deal([100, 99.5]), "bad_stack", "99.5"),
        (lambda: Zhajinhua().deal([100, 99]), "bad_stack", "100 or more"),
        (lambda: Holdem().deal([100] * 2, seed=1.5), "bad_seed", "1.5"),
        (lambda: Holdem().deal([100] * 2, deck="As As"), "duplicate_card", "As"),
        (lambda: ShortDeck().deal([100] * 2, deck="5s"), "card_not_in_deck", "5s"),
        (lambda: Holdem().deal([100] * 2, posts=[Post(2, "ante", 1)]), "bad_post", "0 to 1"),
        (lambda: Zhajinhua().deal([100] * 2, posts=[]), "zhajinhua_posts", "ante"),
        (lambda: Holdem().deal([500] * 2).view(-1), "no_such_seat", "0 to 1"),
    ],
)
def test_what_cannot_be_played_is_refused_by_name(make, code, named):
    with pytest.raises(MudanError) as caught:
        make()
    assert caught.value.code == code
    assert named in str(caught.value)


def test_a_game_is_frozen_and_its_repr_can_be_pasted_back():
    for game in Holdem(ante=5), ShortDeck(fixed_entry=3), Zhajinhua(units=[1, 3]):
        assert {eval(repr(game))} == {game}
        with pytest.raises(AttributeError):
            game.ante = 1


def test_a_seed_repeats_and_no_seed_does_not():
    def deck(**options):
        return Holdem().deal([1000] * 6, **options).deck

    assert deck(seed=0) == deck(seed=0) != deck(seed=1)
    assert deck() != deck()
    assert deck(deck="As Kh", seed=0)[:2] == ("As", "Kh")


def test_every_card_is_as_likely_in_every_place():
    deals = 20_000
    decks = [Zhajinhua().deal([100] * 10, seed=seed).deck for seed in range(deals)]
    counts = Counter(pair for deck in decks for pair in enumerate(deck))
    chi_square = sum((count - deals / 52) ** 2 / (deals / 52) for count in counts.values())
    assert len(counts) == 30 * 52
    assert 1300 < chi_square < 1760  # 1,530 degrees of freedom, four deviations either way


def test_numpy_integers_are_whole_numbers():
    hand = Holdem().deal(np.array([1000, 1000]), seed=np.int64(3))
    hand.act(np.int64(1), Raise(to=np.int64(300)))
    assert [type(stack) for stack in hand.stacks] == [int, int]


def test_importing_mudan_loads_nothing_heavy():
    code = "import mudan, sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "mudan.games" in loaded
    assert not loaded & {"numpy", "numba", "sqlalchemy", "aiohttp", "typer", "rich"}
