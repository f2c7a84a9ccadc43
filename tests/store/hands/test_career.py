import pytest
import sqlalchemy as sa

from mudan import Call, Check, Fold, Holdem, Look, Raise, Zhajinhua
from mudan.room import DealtIn, FinishedHand
from mudan.store import deletion, schema
from mudan.store.hands import analyses, career, highlights
from mudan.store.hands.highlights import DayAccuracy, Rivalry, TournamentWon
from mudan.store.hands.saving import save_hands
from mudan.text import Phrase

ROCK, BLUFFER = ("rival.rock", "casual"), ("rival.bluffer", "standard")
NOON = 1_800_000_000 + 4 * 3_600  # 2027-01-15 12:00 UTC
ALL_IN = [Raise(1_000), Call()]


def finished(number, moves, others=(ROCK,), game=None, deck="As Kh Ad Kd", ended_at=NOON):
    """Ann has seat 0, and so the first card."""
    seats = [DealtIn(0, "ann", "Ann")]
    seats += [DealtIn(n, f"ai-{n}", Phrase(key), ai) for n, (key, ai) in enumerate(others, 1)]
    game = game or Holdem()
    hand = game.deal([1_000] * len(seats), deck=deck, seed=number)
    for action in moves:
        hand.act(hand.to_act, action)
    assert hand.is_over
    return FinishedHand(
        table="t",
        kind="public",
        number=number,
        ended_at=ended_at,
        chairs=6,
        game=game,
        seats=tuple(seats),
        events=hand.events,
    )


BOARD = " 2c Ac 7d 9h 2d 3s 2h Jc"
HANDS = [
    finished(1, [Fold()]),
    finished(2, ALL_IN, deck="As Kh Ad Kd" + BOARD),
    finished(3, [Call(), *[Check()] * 7], deck="Kh As Kd Ad" + BOARD),
    # Ann wins the stack of one rival and the big blind of the other.
    finished(4, [*ALL_IN, Fold()], (ROCK, BLUFFER), deck="Ks 5h 4d Kd 5c 6d" + BOARD),
    finished(5, [Fold()], [("room.ai.3", "strong")]),
    finished(6, [Fold()], [("room.ai.3", "casual")]),
]


@pytest.fixture
def connection(engine):
    with engine.begin() as connection:
        connection.execute(schema.players.insert(), {"id": "ann", "name": "Ann", "created_at": 0})
        save_hands(connection, HANDS[:2])
        save_hands(connection, HANDS[2:])
        yield connection


def numbers(found):
    return [FinishedHand.from_bytes(stored.record).number for stored in found]


def page(connection):
    return (
        numbers(highlights.best_hands(connection, "ann", "holdem")),
        numbers(highlights.biggest_pots(connection, "ann", "holdem")),
        highlights.against_rivals(connection, "ann", "holdem"),
    )


EXPECTED = (
    [2, 4, 3],
    [4, 2, 6],
    {
        "rock": Rivalry("rock", hands=4, won=3, lost=1, net=0.5 + 10 - 1 + 1),
        "bluffer": Rivalry("bluffer", hands=1, won=1, lost=0, net=10),
        "masks": Rivalry("masks", hands=1, won=1, lost=0, net=0.5),
    },
)


def test_saved_hands_add_up_to_the_page(connection):
    assert page(connection) == EXPECTED
    assert highlights.against_rivals(connection, "ann", "zhajinhua") == {}


def test_older_hands_are_counted_once_in_batches_and_come_to_the_same(connection, monkeypatch):
    connection.execute(schema.hand_players.update().values(strength=None))
    career.forget(connection, "ann")
    last = connection.scalar(sa.select(sa.func.max(schema.hands.c.id)))
    connection.execute(schema.uncounted_hands.insert(), {"player_id": "ann", "up_to": last})
    monkeypatch.setattr(career, "AT_ONCE", 4)
    career.count_older(connection, "ann")
    assert career.first_uncounted(connection, "ann") == last - 4
    for _ in range(2):
        career.count_older(connection, "ann")
    assert career.first_uncounted(connection, "ann") is None
    assert page(connection) == EXPECTED


def test_a_hand_counts_unless_it_is_folded_and_ranks_alike_under_any_house_rules():
    usual = Zhajinhua().ranking.strength("As Ad Ac")
    for game in Zhajinhua(), Zhajinhua(suits_break_ties=True):
        trips = {"game": game, "deck": "As 2h Ad 5d Ac 9c"}
        assert career.strength(finished(1, [Call(), Fold()], **trips), 0) == usual
        assert career.strength(finished(1, [Look(), Fold()], **trips), 0) is None


def test_accuracy_goes_by_the_players_own_days(connection):
    save_hands(connection, [finished(7, [Fold()], ended_at=NOON + 5 * 3_600)])
    ids = connection.scalars(sa.select(schema.hands.c.id).order_by("id")).all()
    for key, graded, sound in (ids[0], 4, 1), (ids[1], 2, 2), (ids[2], 0, 0), (ids[-1], 4, 4):
        analyses.save(connection, "ann", str(key), "1", analyses.Analysed("holdem", graded, sound))
    assert highlights.accuracy(connection, "ann", "holdem", 0) == [DayAccuracy("2027-01-15", 10, 7)]
    assert highlights.accuracy(connection, "ann", "holdem", 9 * 60) == [
        DayAccuracy("2027-01-15", 6, 3),
        DayAccuracy("2027-01-16", 4, 4),
    ]


def test_tournaments_won_leave_out_matches_and_other_places(connection):
    events = {1: ("tournament", "ann bo cy"), 2: ("tournament", "bo ann"), 3: ("match", "ann bo")}
    rows = [
        {"table_id": "t", "event": event, "player_id": who, "name": '""', "place": place}
        | {"format": format, "game": "holdem", "ended_at": event}
        for event, (format, order) in events.items()
        for place, who in enumerate(order.split(), 1)
    ]
    connection.execute(schema.results.insert(), rows)
    record = highlights.tournaments(connection, "ann")
    assert (record.played, record.won) == (2, 1)
    assert record.latest_wins == [TournamentWon("holdem", 1, 3)]


def test_deleting_a_player_clears_their_page(connection):
    deletion.begin(connection, "ann")
    while deletion.clear_hands(connection, "ann"):
        pass
    deletion.finish(connection, "ann")
    assert page(connection) == ([], [], {})
