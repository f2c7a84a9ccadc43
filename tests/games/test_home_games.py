"""The home-game options in the engine, against a second statement of their rules."""

from collections import Counter
from itertools import combinations

import pytest

from mudan import Holdem, IllegalAction, InvalidRules, Post, ShortDeck
from mudan.games import events as ev
from tests.games.home_games import home_hand
from tests.games.playing import deal, events, play

RANKS = "23456789TJQKA"


def strength(five, short_deck):
    """The ranking tables of docs/rules.md, as a key."""
    counts = Counter(RANKS.index(card[0]) for card in five)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if ranks == ([12, 7, 6, 5, 4] if short_deck else [12, 3, 2, 1, 0]):
        ranks = [*ranks[1:], ranks[-1] - 1]
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    flush = len({card[1] for card in five}) == 1
    shape = sorted(counts.values(), reverse=True)[:2]
    full_house = shape == [3, 2]
    better, worse = (flush, full_house) if short_deck else (full_house, flush)
    return straight and flush, shape[0] == 4, better, worse, straight, shape, ranks


def boards_from(deck, players, shared, runs):
    """Each street follows a burnt card, and the second run goes on down the same deck."""
    rest = iter(deck[2 * players :])

    def dealt(board, until):
        while len(board) < until:
            next(rest)
            board = board + [next(rest) for _ in range(1 if board else 3)]
        return board

    common = dealt([], shared)
    return [dealt(common, 5) for _ in range(runs)]


def pots_from(paid, still_in):
    """Chip by chip: the nth chip of each player can be won by those still in who paid as many."""
    pots = Counter()
    for nth in range(1, max(paid) + 1):
        payers = [seat for seat, chips in enumerate(paid) if chips >= nth]
        pots[tuple(seat for seat in payers if seat in still_in)] += len(payers)
    return pots


def expected_stacks(hand, met):
    """From the deck and what each seat put in, using none of the engine's pots or rankings."""
    stacks = list(hand.events[0].stacks)
    players, paid = len(stacks), [0] * len(stacks)
    for event in events(hand, ev.Posted | ev.Called | ev.Raised):
        paid[event.seat] += event.amount
    still_in = set(range(players)) - {event.seat for event in events(hand, ev.Folded)}
    reach = max(paid[seat] for seat in still_in)
    paid = [min(chips, reach) for chips in paid]
    before = hand.events[: hand.events.index(events(hand, ev.ShowdownBegan)[0])]
    shared = sum(len(event.cards) for event in before if isinstance(event, ev.BoardDealt))
    runs = 1 + events(hand, ev.BoardDealt)[-1].run
    boards = boards_from(hand.deck, players, shared, runs)
    told = [card for event in events(hand, ev.BoardDealt) for card in event.cards]
    assert told == boards[0] + [card for board in boards[1:] for card in board[shared:]]

    def best(seat, board):
        seven = [hand.deck[seat], hand.deck[players + seat], *board]
        return max(strength(five, hand.game.name != "holdem") for five in combinations(seven, 5))

    values = [{seat: best(seat, board) for seat in still_in} for board in boards]
    stacks = [stack - chips for stack, chips in zip(stacks, paid, strict=True)]
    pots = pots_from(paid, still_in)
    for seats, pot in pots.items():
        halves = [pot] if runs == 1 else [pot - pot // 2, pot // 2]
        for half, value in zip(halves, values, strict=True):
            winners = [seat for seat in seats if value[seat] == max(value[s] for s in seats)]
            for chip in range(half):
                stacks[winners[chip % len(winners)]] += 1
            if runs == 2 and seats[1:]:
                met["odd pot"] += pot % 2
                met["odd tie"] += half % len(winners) > 0
                met["side pot"] += seats != next(iter(pots))
    return tuple(stacks)


@pytest.mark.parametrize(
    "game", [Holdem(small_blind=3, big_blind=7), Holdem(small_blind=1, big_blind=2, ante=1),
             ShortDeck(ante=3), ShortDeck(ante=3, fixed_entry=3)], ids=str,
)  # fmt: skip
def test_every_hand_is_dealt_and_paid_as_the_rules_say(game):
    met = Counter()
    for seed in range(250):
        hand = home_hand(game, seed)
        start, players = hand.events[0], len(hand.stacks)
        assert sum(hand.stacks) == sum(start.stacks)
        if ev.is_bomb_pot(start.posts):
            met["bomb pot"] += 1
            antes = [(seat, min(s, start.posts[0].amount)) for seat, s in enumerate(start.stacks)]
            assert [(event.seat, event.amount) for event in events(hand, ev.Posted)] == antes
            first = events(hand, ev.BoardDealt | ev.Checked | ev.Called | ev.Raised | ev.Folded)[0]
            assert isinstance(first, ev.BoardDealt)
            with_chips = [seat for seat, ante in antes if start.stacks[seat] > ante]
            assert [seat for seat, _ in hand.actions[:1]] == with_chips[: len(with_chips) > 1]
        if events(hand, ev.ShowdownBegan):
            assert hand.stacks == expected_stacks(hand, met), seed
        for rabbit in events(hand, ev.RabbitHunted):
            met["rabbit"] += 1
            (whole,) = boards_from(hand.deck, players, 0, 1)
            assert [*hand.view(None).board, *rabbit.cards] == whole
            assert not any(hand.view(None).known)
    kinds = "bomb pot", "rabbit", "odd pot", "odd tie", "side pot"
    assert min(met[kind] for kind in kinds) >= 5, met


def test_a_bomb_pot_s_least_bet_is_the_big_blind_and_the_button_acts_last_heads_up():
    hand = deal(Holdem(), [1000, 1000], posts=Holdem().bomb_posts(2, 300))
    assert (hand.view(0).street, hand.pot, hand.to_act) == ("flop", 600, 0)
    assert hand.legal.raise_to == range(100, 701)


@pytest.mark.parametrize(
    "posts",
    [
        Holdem().bomb_posts(2, 200),
        Holdem().bomb_posts(3, 0),
        (*Holdem().bomb_posts(2, 200), Post(2, "bomb_ante", 100)),
        (*Holdem().bomb_posts(3, 200), Post(1, "big_blind", 100)),
    ],
)
def test_a_bomb_pot_takes_the_same_ante_from_all_and_nothing_else(posts):
    with pytest.raises(InvalidRules) as refused:
        Holdem().deal([1000] * 3, posts=posts)
    assert refused.value.code == "bad_bomb_pot"


@pytest.mark.parametrize(
    ("script", "hunted"),
    [("call", 0), ("call check" + " check" * 4 + " fold", 0), ("1000 call", 0), ("fold", 1)],
    ids=["in play", "on the river", "all in", "a second time"],
)
def test_there_is_no_rabbit(script, hunted):
    hand = play(deal(Holdem(), [1000, 1000]), script)
    for _ in range(hunted):
        hand.hunt_rabbit(0)
    assert not hand.can_hunt_rabbit
    with pytest.raises(IllegalAction) as refused:
        hand.hunt_rabbit(1)
    assert refused.value.code == "no_rabbit"
