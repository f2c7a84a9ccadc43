"""Random hands under the home-game options, full of short stacks, ties and odd chips."""

import random

from msgspec.structs import replace

from mudan import Call, Check, Fold, Holdem, Raise
from mudan.games import AskRuns


def home_hand(game, seed):
    """A finished hand that may be a bomb pot or straddled, run twice, and hunted afterwards."""
    rng = random.Random(seed)
    count = rng.choice([2, 3, 4, rng.randint(2, game.most_players)])
    stacks = [rng.randint(1, game.stake * rng.choice([2, 6, 40])) for _ in range(count)]
    posts = None
    if rng.random() < 0.4:
        posts = game.bomb_posts(count, rng.randint(1, 3) * game.stake)
    elif isinstance(game, Holdem) and count > 2 and rng.random() < 0.5:
        game = replace(game, straddle=2 * game.big_blind)
    # Cards of a few ranks come first, so that hands are often equal.
    order = {rank: rng.random() for rank in "23456789TJQKA"}
    mixing = rng.choice([0.1, 0.4, 10])
    deck = sorted(game.ranking.deck, key=lambda card: order[card[0]] + mixing * rng.random())
    hand = game.deal(stacks, deck=deck, posts=posts, manual=[AskRuns])
    folds = rng.choice([1, 1, 8])
    while not hand.is_over:
        if hand.dealer_step:
            hand.run_board(rng.choice([1, 2, 2]))
            continue
        legal = hand.legal
        actions = [*[Fold()] * folds, *[Check(), Call()] * 4]
        actions += [Raise(to) for to in (*legal.raise_to[:1], *legal.raise_to[-1:])]
        hand.act(hand.to_act, rng.choice([action for action in actions if legal.allows(action)]))
    if hand.can_hunt_rabbit:
        hand.hunt_rabbit(rng.randrange(count))
    return hand
