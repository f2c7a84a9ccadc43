"""Seeded hands full of short stacks, ties and house rules, and ways to write small ones."""

import io
import random
from pathlib import Path

from mudan import (
    Call,
    Check,
    Compare,
    Fold,
    Holdem,
    Look,
    Muck,
    Post,
    Raise,
    ShortDeck,
    Show,
    Zhajinhua,
    history,
)
from mudan.history import History

CASES = Path(__file__).parent / "cases"

POKER = [
    Holdem(),
    Holdem(small_blind=1, big_blind=2, ante=1),
    Holdem(big_blind_ante=100),
    Holdem(ante=10, big_blind_ante=100, straddle=200),
    Holdem(small_blind=0, min_bet=50),
    Holdem(opener="left_of_button", short_call="river", mucking=False),
    ShortDeck(ante=3),
    ShortDeck(ante=10, button_blind=20, trips_beat_straight=True),
    ShortDeck(ante=1, fixed_entry=3),
]
ZHAJINHUA = [
    Zhajinhua(),
    Zhajinhua(ante=1, units=(1, 3), max_rounds=3, compare_from=1, a23="second", rule_235="off"),
    Zhajinhua(cap=12, compare_cost=2, blind_rounds=1),
]
NAMES = [
    "Ann",
    "B: two",
    "B",
    "C (3)",
    "[牡丹]\u3000花子",
    'O\'Hara "x"',
    "a\\b",
    "Ёж",
    "9  9",
    "#1",
]


def played(game, seed, *, deep=False, irregular=False, mucks=True):
    """A finished hand. `deep` stacks are never short of a blind; `irregular` blinds are late."""
    rng = random.Random(seed)
    count = rng.randint(2, game.most_players if seed % 4 == 0 else 5)
    least = game.ante if isinstance(game, Zhajinhua) else 1
    sizes = (40, 100) if deep else (0, 1, 2, 5, 20, 100)
    stacks = [
        max(least, rng.choice(sizes) * game.stake + rng.randrange(game.stake)) for _ in range(count)
    ]
    posts = None
    if irregular and count > 3:
        posts = [p for p in game.posts(count) if p.kind != "small_blind" or rng.random() < 0.7]
        if rng.random() < 0.5:
            posts.append(Post(count - 1, "dead", game.small_blind))
        posts.append(Post(count - 1, "late_blind", game.big_blind))
    hand = game.deal(stacks, seed=seed, posts=posts, manual_showdown=mucks)
    while not hand.is_over:
        legal = hand.legal
        options = [Fold(), Look(), Show(), Show(), Muck(), *[Check(), Call()] * 4]
        options += [Compare(seat) for seat in legal.compare_with[:1]]
        if legal.raise_to:
            options += [Raise(legal.raise_to[0]), Raise(rng.choice(legal.raise_to))]
        hand.act(hand.to_act, rng.choice([action for action in options if legal.allows(action)]))
    return History.from_hand(hand, rng.sample(NAMES, count))


def phh(actions, **fields):
    """Three-handed Hold'em at 50/100 unless `fields`, given as TOML, say otherwise."""
    fields = {
        "variant": '"NT"',
        "antes": [0, 0, 0],
        "blinds_or_straddles": [50, 100, 0],
        "min_bet": 100,
        "starting_stacks": [1000, 1000, 1000],
        "actions": [action.strip() for action in actions.split(",")],
    } | fields
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)


def scanned(text, **options):
    data = text.encode() if isinstance(text, str) else text
    return list(history.scan(io.BytesIO(data), **options))


def only(text, **options):
    """The history of the one hand in `text`, or its error."""
    (hand,) = scanned(text, **options)
    return hand


def stacks_by_name(hand):
    return {
        name: float(stack) for name, stack in zip(hand.players, hand.finishing_stacks, strict=True)
    }
