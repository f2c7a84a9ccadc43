import time

import msgspec
import pytest
import sqlalchemy as sa

from mudan import Call, Fold, Holdem, MudanError, Raise, Show, Zhajinhua
from mudan.room import DealtIn, FinishedHand
from mudan.store.hands import review
from mudan.store.hands.review import HandFilter
from mudan.store.hands.saving import save_hands


def finished(number, game, moves, *, players=("ann", "bo"), table="t", kind="friends", age=0):
    hand = game.deal([20_000] * 2, deck="As Kh Ad Kd 2c 3c 7d 9h 2d 3s 2h 4c")
    for action in moves:
        hand.act(hand.to_act, action)
    return FinishedHand(
        table=table,
        kind=kind,
        number=number,
        ended_at=time.time() - age * 86_400,
        chairs=6,
        game=game,
        seats=tuple(DealtIn(chair, player, player) for chair, player in enumerate(players)),
        events=hand.events,
    )


@pytest.fixture
def connection(engine):
    """Ann wins 50 and 20,000, then loses 100. Bo and Cy play one more without her."""
    with engine.begin() as connection:
        hands = [
            finished(1, Holdem(), [Fold()], age=10),
            finished(2, Holdem(), [Raise(20_000), Call()]),
            finished(1, Zhajinhua(), [Fold()], table="p", kind="public"),
            finished(3, Holdem(), [Fold()], players=("bo", "cy")),
        ]
        save_hands(connection, hands)
        yield connection


def numbers(found):
    hands = [FinishedHand.from_bytes(stored.record) for stored in found]
    return [f"{hand.table}{hand.number}" for hand in hands]


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [
        ({}, ["p1", "t2", "t1"]),
        ({"game": "zhajinhua"}, ["p1"]),
        ({"game": "poker"}, ["t2", "t1"]),
        ({"kind": "public"}, ["p1"]),
        ({"result": "lost"}, ["p1"]),
        ({"showdown": True}, ["t2"]),
        ({"least_pot": 201}, ["t2"]),
        ({"least_pot": review.LARGEST}, []),
        ({"days": 7}, ["p1", "t2"]),
        ({"table": "t"}, ["t3", "t2", "t1"]),
        ({"table": "t", "result": "won", "days": 7}, ["t2"]),
    ],
)
def test_filters_choose_the_hands(connection, chosen, expected):
    assert numbers(review.page(connection, "ann", HandFilter(**chosen), 10)) == expected


@pytest.mark.parametrize("chosen", [HandFilter(), HandFilter(table="t")])
def test_pages_go_both_ways(connection, chosen):
    newest, middle, oldest = review.page(connection, "ann", chosen, 10)
    assert review.page(connection, "ann", chosen, 1, before=newest.position) == [middle]
    assert review.page(connection, "ann", chosen, 5, after=oldest.position) == [middle, newest]


def test_results_add_up(connection):
    holdem, zhajinhua = review.totals(connection, "ann", HandFilter())
    assert (holdem.hands, holdem.net, holdem.vpip, holdem.showdown_won) == (2, 20_050, 1, 1)
    assert (zhajinhua.hands, zhajinhua.net) == (1, -100)
    assert review.curve(connection, "ann", HandFilter()) == [
        (0, 0),
        (1, 50),
        (2, 20_050),
        (3, 19_950),
    ]


def test_a_hand_is_for_its_players_and_their_friend_room(connection):
    (public,) = review.page(connection, "ann", HandFilter(kind="public"), 1)
    (without_ann,) = review.page(connection, "cy", HandFilter(), 1)
    assert review.find(connection, "ann", without_ann.id).record == without_ann.record
    for refused in (
        lambda: review.find(connection, "cy", public.id),
        lambda: review.find(connection, "stranger", without_ann.id),
        lambda: review.share(connection, "stranger", public.id),
        lambda: review.find(connection, "ann", 10**19 - 1),
        lambda: review.page(connection, "stranger", HandFilter(table="t"), 1),
        lambda: review.page(connection, "ann", HandFilter(table="p"), 1),
        lambda: review.find_shared(connection, "guess"),
    ):
        with pytest.raises(MudanError) as refusal:
            refused()
        assert refusal.value.code.endswith("not_found")


def test_each_sharer_has_one_link_and_it_follows_a_late_show(connection):
    (first,) = review.page(connection, "ann", HandFilter(), 1, after=0)
    token = review.share(connection, "ann", first.id)
    assert (
        token
        == review.share(connection, "ann", first.id)
        != review.share(connection, "bo", first.id)
    )
    hand = Holdem().deal([20_000] * 2, seed=1)
    hand.act(1, Fold())
    hand.act(0, Show())
    before = FinishedHand.from_bytes(first.record)
    amended = msgspec.structs.replace(before, events=hand.events)
    save_hands(connection, [], [amended])
    stored, sharer = review.find_shared(connection, token)
    assert (FinishedHand.from_bytes(stored.record), sharer) == (amended, "ann")


@pytest.mark.parametrize("engine", ["sqlite"], indirect=True)
@pytest.mark.parametrize("chosen", [HandFilter(), HandFilter(table="t", game="holdem")])
def test_a_page_walks_an_index_and_sorts_nothing(connection, chosen):
    plans = []

    def explain(_connection, cursor, statement, parameters, *_):
        plans.extend(
            row[3] for row in cursor.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
        )

    sa.event.listen(connection, "before_cursor_execute", explain)
    review.page(connection, "ann", chosen, 25, before=3)
    assert plans
    assert not [plan for plan in plans if "SCAN hand" in plan or "TEMP B-TREE" in plan]
