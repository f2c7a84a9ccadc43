"""Seeded hands full of short stacks, ties and house rules, and ways to write small ones."""

import io
import random
import zipfile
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
from mudan.games import AskRuns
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


def played(game, seed, *, deep=False, irregular=False, mucks=True, runs=1):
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
    manual = [AskRuns] if runs > 1 else []
    hand = game.deal(stacks, seed=seed, posts=posts, manual_showdown=mucks, manual=manual)
    while not hand.is_over:
        if hand.dealer_step:
            hand.run_board(min(runs, hand.dealer_step.most))
            continue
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


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def imported(name):
    return (CASES / "imports" / name).read_text()


def assert_converts(hand):
    """The hand is told, and comes back the same from both formats that Mudan writes."""
    assert isinstance(hand, History), hand
    assert all(history.story(hand, lang) for lang in ("en", "ja", "zh"))
    for format in "phh", "pokerstars":
        text = history.dumps(hand, format)
        again = only(text)
        assert isinstance(again, History), f"{again}\n{text}"
        assert again.starting_stacks == hand.starting_stacks, text
        assert again.finishing_stacks == hand.finishing_stacks, text
        assert again.boards == hand.boards, text


SCRAPS = [
    *"\"'[]{}#=,.:$-?\n\0 ",
    *["'''", '"""', "\ufeff", "inf", "nan", "1e999", "9" * 40, "0.001", "true", "null", "\\u0000"],
    *[
        "p0",
        "p11",
        "????",
        "As",
        " sm",
        " cmp p1",
        "\n[9]\n",
        "\n[[9]]\n",
        " = ",
        "\n_rules.x = 1\n",
    ],
    *["\n*** SUMMARY ***\n", "\nMudan rules: places=9 min_bet=x\n", " and is all-in", "²", "٣"],
]


def mangled(text, rng):
    lines = text.splitlines(keepends=True)
    for _ in range(rng.randint(1, 3)):
        i, j = rng.randrange(len(lines)), rng.randrange(len(lines))
        words = lines[i].split(" ")
        cut = rng.randrange(len(lines[i]) + 1)
        words[rng.randrange(len(words))] = rng.choice([*SCRAPS, *lines[j].split(" ")])
        lines[i] = rng.choice(
            [
                "",
                lines[j],
                lines[j] + lines[i],
                " ".join(words),
                lines[i][:cut] + rng.choice(SCRAPS) + lines[i][cut + rng.randrange(3) :],
                lines[i].replace(str(rng.randrange(10)), str(rng.randrange(10)), 1),
            ]
        )
    return "".join(lines)
