"""One seeded suite that every game passes, under every option."""

import copy
import random

import pytest

from mudan import (
    Call,
    Check,
    Compare,
    Fold,
    IllegalAction,
    Look,
    Muck,
    Post,
    Raise,
    Show,
    make_game,
)
from mudan.games import GAMES, PRESETS, AskRuns, events
from mudan.text import LANGUAGES

STAKES = {"holdem": {"small_blind": 3, "big_blind": 7}, "short-deck": {"ante": 3}}
OPTIONS = {
    "zhajinhua": {
        "ante": [1, 7],
        "units": [(1,), (1, 3, 50)],
        "max_rounds": [1, 3],
        "cap": [1, 2, 9],
        "compare_from": [1, 4],
        "compare_cost": [2],
        "blind_rounds": [1, 20],
        "a23": ["second"],
        "rule_235": ["aces", "off"],
        "straight_beats_flush": [True],
        "suits_break_ties": [True],
        "lowest_rank": [3, 9, 10],
        "trips_bonus": [5, 500],
        "straight_flush_bonus": [3],
    },
    "holdem": {
        "small_blind": [0, 7],
        "big_blind": [9],
        "ante": [2],
        "big_blind_ante": [7],
        "straddle": [14],
        "min_bet": [2, 20],
        "opener": ["left_of_button"],
        "short_call": ["river"],
        "mucking": [False],
    },
    "short-deck": {
        "ante": [1],
        "button_blind": [1, 6],
        "min_bet": [9],
        "trips_beat_straight": [True],
        "fixed_entry": [1, 3],
    },
}
CASES = (
    [(name, {}) for name in GAMES]
    + [(preset.game, {"preset": key}) for key, preset in PRESETS.items()]
    + [(g, {k: v}) for g, options in OPTIONS.items() for k in options for v in options[k]]
    + [(name, "mixed") for name in GAMES]
    + [(name, "home game") for name in STAKES]
)


def test_the_suite_covers_every_option():
    assert {name: set(game.options()) for name, game in GAMES.items()} == {
        name: set(options) for name, options in OPTIONS.items()
    }


@pytest.fixture(params=CASES, ids=str)
def deals(request):
    """`(rng, game, stacks, deal's options)` for a run of hands, full of short stacks."""
    name, rules = request.param
    is_mixed = isinstance(rules, str)
    rng = random.Random(str(request.param))

    def one():
        mixed = {k: rng.choice(v) for k, v in OPTIONS[name].items() if rng.random() < 0.3}
        game = make_game(name, **STAKES.get(name, {}) | (mixed if is_mixed else rules))
        least = game.ante if name == "zhajinhua" else 1
        count = rng.choice([2, 3, rng.randint(2, game.most_players)])
        stacks = [rng.randint(least, game.stake * rng.choice([2, 8, 150])) for _ in range(count)]
        options = {"manual_showdown": rng.random() < 0.5}
        if name != "zhajinhua" and rng.random() < 0.2:
            extra = [Post(rng.randrange(count), "dead", 3), Post(count - 1, "late_blind", 7)]
            options["posts"] = [p for p in game.posts(count) if rng.random() < 0.8] + extra
        if rules == "home game":
            options["manual"] = [AskRuns]
            if rng.random() < 0.5:
                options["posts"] = game.bomb_posts(count, 2 * game.stake)
        return rng, game, stacks, options

    return [one() for _ in range(120 if is_mixed else 12)]


def offered(legal):
    flags = "can_fold", "can_check", "can_call", "can_look", "can_show", "can_muck"
    simple = zip(flags, (Fold, Check, Call, Look, Show, Muck), strict=True)
    sizes = legal.raise_to
    if len(sizes) > 6:
        sizes = [sizes[0], sizes[1], sizes[len(sizes) // 9], sizes[-1]]
    return (
        [kind() for flag, kind in simple if getattr(legal, flag)]
        + [Raise(to=to) for to in sizes]
        + [Compare(seat) for seat in legal.compare_with]
    )


def run_twice(hand):
    if hand.dealer_step:
        hand.run_board(2)
    return hand


def steps(hand, rng):
    """Plays at random, and pauses before each action and at the end."""
    for _ in range(1000):
        run_twice(hand)
        yield
        if hand.can_hunt_rabbit and rng.random() < 0.3:
            hand.hunt_rabbit(0)
            continue
        if hand.is_over:
            return
        other = rng.randrange(len(hand.stacks))
        seat = other if rng.random() < 0.2 and offered(hand.legal_for(other)) else hand.to_act
        actions = offered(hand.legal_for(seat))
        weights = [8 if isinstance(action, Call | Check) else 1 for action in actions]
        hand.act(seat, rng.choices(actions, weights)[0])
    pytest.fail("the hand did not end")


def test_hands_end_and_chips_are_conserved(deals):
    for rng, game, stacks, options in deals * 4:
        hand = game.deal(stacks, seed=rng.getrandbits(32), **options)
        for _ in steps(hand, rng):
            assert min(hand.stacks) >= 0
            assert (hand.to_act is None) == hand.is_over
            assert hand.is_over or offered(hand.legal)
        assert hand.is_settled
        assert (sum(hand.stacks), sum(hand.payoffs), hand.pot) == (sum(stacks), 0, 0)
        told = list(stacks)
        for event in hand.view(None).events:
            if hasattr(event, "amount"):
                gain = isinstance(event, events.Won | events.Returned)
                told[event.seat] += event.amount if gain else -event.amount
            if isinstance(event, events.BonusPaid):
                told[event.winner] += event.amount
        assert tuple(told) == hand.stacks
        if game.name != "zhajinhua":
            anted = {post.seat for post in hand.events[0].posts if post.kind.endswith("ante")}
            kinds = {"dead"} if len(anted) == len(stacks) else {"dead", "ante"}
            dead = sum(e.amount for e in hand.events if getattr(e, "kind", "") in kinds)
            for seat, stack in enumerate(stacks):  # nobody wins more than they could match
                most = dead + sum(min(stack, other) for other in stacks)
                took_it_unopposed = len(hand.in_hand) == 1 and hand.view(None).paid[seat] < stack
                assert hand.stacks[seat] <= most or took_it_unopposed


def test_what_is_offered_works_and_all_else_is_refused_and_changes_nothing(deals):
    for rng, game, stacks, options in deals[: len(deals) // 3]:
        hand = game.deal(stacks, seed=rng.getrandbits(32), **options)
        for _ in steps(hand, rng):
            for seat in {hand.to_act, rng.randrange(len(stacks))} - {None}:
                check_seat(hand, seat, rng)


def check_seat(hand, seat, rng):
    before = hand.view(seat)
    legal, offers = before.legal, offered(before.legal)
    for action in offers:
        trial = copy.copy(hand)
        first = trial.act(seat, action)[0]
        assert getattr(first, "amount", 0) == legal.price(action) <= hand.stacks[seat]
    edges = [*legal.raise_to[:1], *legal.raise_to[-1:], 0, hand.game.stake, hand.stacks[seat]]
    others = [Fold(), Check(), Call(), Look(), Show(), Muck()]
    others += [Raise(to) for e in edges for to in (e - 1, e, e + 1) if to not in legal.raise_to]
    others += [Compare(other) for other in range(-1, len(hand.stacks) + 1)]
    nonsense = [Raise(float(edges[0])), Raise("2"), Compare(True), "fold", Fold, None]
    for action in [action for action in others if action not in offers] + nonsense:
        with pytest.raises(IllegalAction) as caught:
            hand.act(seat, action)
        assert caught.value.message(rng.choice(LANGUAGES))
    assert hand.view(seat) == before


def test_changing_hidden_cards_changes_nothing_that_a_viewer_gets(deals):
    compared = 0
    for rng, game, stacks, options in deals:
        hand = game.deal(stacks, seed=rng.getrandbits(32), **options)
        viewer = rng.choice([None, *range(len(stacks))])
        for _ in steps(hand, rng):
            view = hand.view(viewer)
            assert {s for s, cards in enumerate(view.known) if cards} <= entitled(hand, viewer)
            boards = [e for e in view.events if isinstance(e, events.BoardDealt)]
            rabbits = [e for e in view.events if isinstance(e, events.RabbitHunted)]
            dealt = [card for event in boards + rabbits for card in event.cards]
            assert not set(dealt) & set(hand.deck[: game.hole_cards * len(stacks)])
            seen = {card for cards in (*view.known, dealt) for card in cards}
            unseen = [card for card in game.ranking.deck if card not in seen]
            rng.shuffle(unseen)
            deck = [card if card in seen else unseen.pop() for card in hand.deck]
            twin = run_twice(game.deal(stacks, deck=deck, **options))
            for seat, action in hand.actions:
                twin.act(seat, action)
                run_twice(twin)
                if results(twin) != results(hand)[: len(results(twin))]:
                    break
            # Other cards may rightly give another result, or a bonus.
            if results(twin) == results(hand) and not earns_a_bonus(twin):
                for rabbit in rabbits:
                    twin.hunt_rabbit(rabbit.seat)
                assert twin.view(viewer) == view
                compared += 1
    assert compared or game.cap == 1


def results(hand):
    """What the table learns by design from cards that it has not seen."""
    told = events.Compared | events.Challenged | events.Mucked
    return [event for event in hand.events if isinstance(event, told)]


def earns_a_bonus(hand):
    won = [event.hand for event in hand.events if isinstance(event, events.Won)]
    return any(value and value.category in hand.game.bonuses for value in won)


def entitled(hand, viewer):
    """Whose cards the rules let a viewer see."""
    seats = {event.seat for event in hand.events if isinstance(event, events.Showed)}
    looked = (viewer, Look()) in hand.actions
    if hand.game.name != "zhajinhua" or looked or viewer not in hand.in_hand or hand.is_over:
        seats.add(viewer)
    for event in results(hand) if hand.is_over and hand.game.name == "zhajinhua" else ():
        for other in getattr(event, "opponents", None) or [event.other]:
            if viewer in (event.seat, other):
                seats |= {event.seat, other}
    return seats
