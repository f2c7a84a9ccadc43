"""How long Review's queries take for a player with 100,000 hands, against one with 1,000.

python bench/review.py
"""

import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
import sqlalchemy as sa

from mudan import Action, Call, Check, Fold, Holdem
from mudan.room import DealtIn, FinishedHand
from mudan.store import database, migrate
from mudan.store.hands import review
from mudan.store.hands.review import HandFilter
from mudan.store.hands.saving import save_hands

SIZES = {"few": 1_000, "many": 100_000}
BATCH = 1_000
ANSWERS: list[Action] = [Call(), Fold()]


def played(seed: int) -> FinishedHand:
    game, rng = Holdem(), random.Random(seed)
    hand = game.deal([10_000] * 6, seed=seed)
    while hand.to_act is not None:
        hand.act(hand.to_act, Check() if hand.legal.can_check else rng.choice(ANSWERS))
    seats = tuple(DealtIn(chair, f"ai{chair}", "AI", "casual") for chair in range(6))
    return FinishedHand(
        table="",
        kind="friends",
        number=0,
        ended_at=time.time(),
        chairs=6,
        game=game,
        seats=seats,
        events=hand.events,
    )


def fill(connection: sa.Connection, player: str, count: int) -> None:
    """Gives `player` a friend room of the same name, with `count` hands."""
    samples = [played(seed) for seed in range(BATCH)]
    seats = (DealtIn(0, player, player), *samples[0].seats[1:])
    for first in range(0, count, BATCH):
        hands = [
            msgspec.structs.replace(hand, table=player, number=number, seats=seats)
            for number, hand in enumerate(samples, first + 1)
        ]
        save_hands(connection, hands)


def queries(connection: sa.Connection, player: str) -> dict[str, Callable[[], object]]:
    page = partial(review.page, connection, player, limit=26)
    oldest = page(HandFilter(), after=0)[-1].position
    return {
        "first page": partial(page, HandFilter()),
        "last page": partial(page, HandFilter(), before=oldest),
        "won showdowns": partial(page, HandFilter(result="won", showdown=True)),
        "a filter that finds nothing": partial(page, HandFilter(game="zhajinhua")),
        "a room's first page": partial(page, HandFilter(table=player)),
        "a room's filter that finds nothing": partial(page, HandFilter(player, "zhajinhua")),
        "figures": partial(review.totals, connection, player, HandFilter()),
        "chart": partial(review.curve, connection, player, HandFilter()),
    }


def milliseconds(query: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        query()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        engine = database.connect(database.locate(Path(folder)), create=True)
        with engine.begin() as connection:
            migrate.upgrade(connection)
            for player, count in SIZES.items():
                fill(connection, player, count)
        with engine.connect() as connection:
            few, many = (queries(connection, player) for player in SIZES)
            print(f"{'SQLite, CPU ms, best of 3':36}{'1,000':>8}{'100,000':>9}{'ratio':>8}")
            for name in few:
                small, large = milliseconds(few[name]), milliseconds(many[name])
                print(f"{name:36}{small:8.1f}{large:9.1f}{large / small:7.1f}x")
        engine.dispose()


if __name__ == "__main__":
    main()
