"""Seeded hands and turns for measuring the review, and what must be true of every decision.

`bench/coach.py` uses many of them, and the tests a few.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, count
from random import Random

from msgspec.structs import replace

from mudan import odds
from mudan.bots.arena.entrants import enter
from mudan.bots.poker.sizing import own_seat, pot_raise, raise_to, stay_in
from mudan.bots.poker.strong import tracking
from mudan.cards import Card
from mudan.games import (
    Action,
    Call,
    Compare,
    Fold,
    Game,
    Hand,
    Holdem,
    Look,
    Raise,
    ShortDeck,
    View,
    Zhajinhua,
)
from mudan.games.dealing import lay_out
from mudan.history import History
from mudan.history.record import began
from mudan.review import Decision, review
from mudan.text import LANGUAGES, Phrase, word

VARIANTS: dict[str, Sequence[Game]] = {
    "holdem": (
        *[Holdem()] * 3,
        Holdem(ante=10),
        Holdem(straddle=200, big_blind_ante=100),
        Holdem(small_blind=1, big_blind=2, opener="left_of_button", short_call="river"),
    ),
    "short-deck": (
        *[ShortDeck()] * 3,
        ShortDeck(trips_beat_straight=True),
        ShortDeck(button_blind=200),
        ShortDeck(fixed_entry=2),
    ),
    "zhajinhua": (
        *[Zhajinhua()] * 3,
        Zhajinhua(blind_rounds=2, compare_from=3, compare_cost=2, a23="second"),
        Zhajinhua(units=(1, 2, 3, 4, 5, 6, 8, 10), cap=60, max_rounds=6, rule_235="aces"),
        Zhajinhua(lowest_rank=7, suits_break_ties=True, straight_beats_flush=True),
        Zhajinhua(trips_bonus=10, straight_flush_bonus=5),
    ),
}
_BOMB_POTS = 0.1


def any_hand(name: str, rng: Random, least: int = 2) -> Hand:
    """Under any rules, at a table of any size, with stacks from `least` stakes to 300."""
    game = rng.choice(VARIANTS[name])
    seats = rng.choice([2, 3, 4, 5, 6, rng.randint(2, game.most_players)])
    depths = [
        rng.choice([100, 200, rng.uniform(least, 300), rng.uniform(least, 60)])
        for _ in range(seats)
    ]
    posts = None
    if not isinstance(game, Zhajinhua) and rng.random() < _BOMB_POTS:
        posts = game.bomb_posts(seats, 2 * game.stake)
    stacks = [round(depth * game.stake) for depth in depths]
    return game.deal(stacks, seed=rng.getrandbits(32), posts=posts)


def turns(hand: Hand, players: Sequence[str], rng: Random) -> Iterator[tuple[View, Action]]:
    """Plays the hand out. Each action is taken when the next is asked for."""
    bots = [enter(player, hand.game, rng.getrandbits(32)) for player in players]
    while (seat := hand.to_act) is not None:
        view = hand.view(seat)
        action = bots[seat].choose(view)
        yield view, action
        hand.act(seat, action)


def any_players(hand: Hand, rng: Random) -> list[str]:
    return rng.choices(
        ["casual", "standard", "always-call", "random"], [6, 4, 1, 1], k=len(hand.stacks)
    )


def planted(name: str, kind: str, seed: int) -> tuple[View, Action]:
    """A blunder at a turn of an ordinary hand: `kind` is "fold" or "call"."""
    for attempt in count():
        rng = Random(f"{name} {kind} {seed} {attempt}")
        hand, stage = any_hand(name, rng, least=30), seed % 4
        for view, _ in turns(hand, any_players(hand, rng), rng):
            reached = view.round > stage if view.round else len(view.board) == (0, 3, 4, 5)[stage]
            if reached and rng.random() < 0.5:
                if blunder := (_best_folded if kind == "fold" else _nothing_called)(hand, rng):
                    return blunder
                break
    raise AssertionError


def _best_folded(hand: Hand, rng: Random) -> tuple[View, Action] | None:
    view = _looked(hand)
    if not view or not view.legal.call_price:
        return None
    return _holding(view, _by_strength(view, rng)[-1]), Fold()


def _nothing_called(hand: Hand, rng: Random) -> tuple[View, Action] | None:
    """The seat to act makes a big bet, and the next pays it with one of the worst hands."""
    if not (view := _looked(hand)) or not view.legal.raise_to:
        return None
    if view.game.has_board:
        share = rng.choice([0.75, 1, 2, 100]) if view.board else 100
        bet = raise_to(view, pot_raise(view, share))
    else:
        bet = Raise(view.legal.raise_to[-1])
    pot = view.pot
    hand.act(own_seat(view), bet)
    if not (view := _looked(hand)) or stay_in(view) != Call():
        return None
    least = 0.6 * pot if view.board else 20 * view.game.stake if view.game.has_board else 0.3 * pot
    worst = _by_strength(view, rng)
    view = _holding(view, rng.choice(worst[: len(worst) // 20]))
    if view.legal.call_price < least or (view.board and not _has_nothing(view)):
        return None
    ways: list[Action] = [Call(), Call(), *map(Compare, view.legal.compare_with[:1])]
    return view, rng.choice(ways)


def _looked(hand: Hand) -> View | None:
    """The view of the seat to act, once it has seen its cards."""
    if (seat := hand.to_act) is None:
        return None
    if hand.legal.can_look:
        hand.act(seat, Look())
    view = hand.view(seat)
    return view if view.cards else None


def _by_strength(view: View, rng: Random) -> list[tuple[Card, ...]]:
    """Holdings from the worst. Before the flop they go by pairs first, and then by ranks."""
    ranking = view.game.ranking
    deck = [card for card in ranking.deck if card not in view.board]
    if not view.game.has_board:
        held = [tuple(rng.sample(deck, 3)) for _ in range(400)] + [tuple(deck[-3:])]
    else:
        held = list(combinations(deck, 2))
        rng.shuffle(held)
    if view.game.has_board and not view.board:
        return sorted(
            held,
            key=lambda h: (h[0].rank == h[1].rank, h[0].suit == h[1].suit, h[0].rank + h[1].rank),
        )
    return sorted(held, key=lambda cards: ranking.value_of(cards + view.board).strength)


def _has_nothing(view: View) -> bool:
    """No share of a good hand on the board, and no card to come that makes a straight or flush."""
    ranking, cards = view.game.ranking, view.cards + view.board
    to_come = [(card,) for card in ranking.deck if card not in cards and len(view.board) < 5]
    made = {ranking.value_of(cards + more).category for more in [(), *to_come]}
    found = odds.equity(view.game, [view.cards, "random"], view.board, threads=1)
    return found.equity[0] < 0.25 and not made & {"straight", "flush", "straight_flush"}


def _holding(view: View, cards: tuple[Card, ...]) -> View:
    is_made = view.board or not view.game.has_board
    value = view.game.ranking.value_of(cards + view.board) if is_made else None
    return replace(view, cards=cards, hand=value)


def twice_reviewed(name: str, seed: int) -> tuple[Decision, Decision] | None:
    """One decision, from its own hand and from one with other unseen cards and another ending."""
    rng = Random(f"{name} {seed}")
    hand = any_hand(name, rng)
    if not (played := list(turns(hand, any_players(hand, rng), rng))):
        return None
    move = rng.randrange(len(played))
    seat = own_seat(played[move][0])
    if not (other := _with_other_unseen_cards(hand, seat, move, rng)):
        return None
    found = []
    for each in hand, other:
        tracking.forget()
        found += [d for d in review(History.from_hand(each), seat) if d.move == move]
    return found[0], found[1]


def _with_other_unseen_cards(played: Hand, seat: int, upto: int, rng: Random) -> Hand | None:
    """The hand until that many moves, with every card changed that the seat had not yet seen.

    It is played out at random from there. None if a compare would have gone the other way.
    """
    history = History.from_hand(played)
    start, moves = began(history), history.actions[: upto + 1]
    game, deck = played.game, list(lay_out(history.cards, history.board))
    deck = deck if game.has_board else deck[: 3 * len(start.stacks)]
    first = game.deal(start.stacks, deck=deck, posts=start.posts, seed=0)
    for mover, action in moves[:-1]:
        first.act(mover, action)
    view = first.view(seat)
    seen = view.cards + view.board
    others = [card for card in game.ranking.deck if card not in seen]
    rng.shuffle(others)
    changed = [card if card in seen else others.pop() for card in deck]
    hand = game.deal(start.stacks, deck=changed, posts=start.posts, seed=rng.getrandbits(32))
    for number, (mover, action) in enumerate(moves):
        if hand.to_act != mover or (number == upto and hand.view(seat).events != view.events):
            return None
        if not hand.legal.allows(action):
            return None
        hand.act(mover, action)
    for _ in turns(hand, ["always-call"] * len(start.stacks), rng):
        pass
    return hand


def disagreements(decision: Decision) -> list[str]:
    """Each way in which a decision's sentence, figures and grade contradict one another."""
    d, text = decision, word(decision.sentence)
    best, taken = d.options[0], next(o for o in d.options if o.action == d.action)
    equity, needed = d.equity or 0, d.pot_odds or 0
    advised = taken if taken.frequency else best
    verdict: Phrase = d.sentence.params["verdict"]
    shown = [d.pot_odds, d.equity, taken.frequency if "of the time" in text else None]
    percents = sorted(f"{100 * share:.0f}" for share in shown if share is not None)
    said_loss = re.search(r"is worth ([\d,.]+) \w+ more", text)
    is_plain = d.sentence.key == "grade.why.so"
    ends_hand = d.method == "solved" and d.street not in ("blind", "seen")
    checks = {
        "best first": best.value == max(o.value for o in d.options),
        "best is played": best.frequency > 0,
        "frequencies": abs(sum(o.frequency for o in d.options) - 1) < 0.035,
        "a fold gains nothing": all(not o.value for o in d.options if o.action == Fold()),
        "a call loses its price at most": all(
            option.value >= -d.price - 0.011 for option in d.options if option.action == Call()
        ),
        "loss": d.loss is None or abs(best.value - taken.value - d.loss) < 1e-6,
        "grade or reason": (d.grade is None) == (d.loss is None) == (d.ungraded is not None),
        "a mix is no fault": not taken.frequency or d.grade in ("best", "good", None),
        "pot odds": abs(needed - d.price / (d.pot + d.price)) < 0.011,
        "classes": all(abs(sum(c.share for c in r.classes) - 1) < 1e-6 for r in d.ranges),
        "percents": all(
            sorted(re.findall(r"(\d+)%", word(d.sentence, lang))) == percents for lang in LANGUAGES
        ),
        "said loss": not said_loss or float(said_loss[1].replace(",", "")) == d.loss,
        "a fault says its loss": d.grade not in ("mistake", "blunder") or bool(said_loss),
        "said best": "is best" not in text or (taken == best and d.grade == "best"),
        "said equal": "worth as much" not in text or not d.loss,
        "advised action": d.grade is None
        or _KINDS[type(advised.action).__name__].search(
            word(verdict.params.get("best", verdict.params["action"]))
        ),
        "so fold": not (is_plain and advised.action == Fold()) or equity < needed,
        "so call": not (is_plain and advised.action == Call()) or equity > needed,
        "yet to act": "yet to act" not in text or (equity >= needed and not ends_hand),
        "close": "which is close" not in text or abs(equity - needed) < 0.03,
        "more to pay": "more betting" not in text or (equity > needed and not ends_hand),
        "more to win": "more to win" not in text or (equity < needed and not ends_hand),
    }
    return [name for name, holds in checks.items() if not holds]


_KINDS = {
    kind: re.compile(words)
    for kind, words in {
        "Fold": "folding",
        "Check": "checking",
        "Call": "calling",
        "Raise": "betting|raising|all in",
        "Look": "looking",
        "Compare": "comparing",
    }.items()
}
