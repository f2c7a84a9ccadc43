"""What a club's friend rooms send it, in the transaction of the step that caused it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import sqlalchemy as sa

from mudan.clubs.places import EVENING_GAP_SECONDS, LEAST_PEOPLE, ClubPlace, renumbered
from mudan.history.figures import figures
from mudan.room.record import FinishedHand
from mudan.room.steps import Outcome, Result
from mudan.store.clubs import activities, members, places
from mudan.store.clubs.activities import Finisher
from mudan.store.schema import club_activities, club_players, club_results, hand_players, hands

_ROOMS = (
    sa.select(club_activities.c.id, club_activities.c.club_id)
    .where(club_activities.c.id.in_(sa.bindparam("tables", expanding=True)))
    .where(club_activities.c.kind == "room")
    .order_by(club_activities.c.club_id)  # Two nodes must lock clubs in the same order.
)


def record_steps(connection: sa.Connection, by_table: Mapping[str, Outcome]) -> None:
    """Call it once the steps' hands have been saved."""
    eventful = [table for table, outcome in by_table.items() if outcome.hands or outcome.results]
    if not eventful:
        return
    for room, club in connection.execute(_ROOMS, {"tables": eventful}).all():
        if not members.lock(connection, club):
            continue
        for hand in by_table[room].hands:
            activities.change(connection, room, active_at=hand.ended_at)
            if hand.format == "ring":
                _add_to_evening(connection, club, hand)
        for _, entrants in groupby(by_table[room].results, lambda result: result.event):
            _record_event(connection, club, room, list(entrants))


def _add_to_evening(connection: sa.Connection, club: str, hand: FinishedHand) -> None:
    held = members.by_player(connection, club, [seat.player for seat in hand.seats])
    gains = [
        ClubPlace(held[seat.player], 1, own.net)
        for seat, own in zip(hand.seats, figures(hand.events), strict=True)
        if seat.player in held
    ]
    if len({line.member for line in gains}) < LEAST_PEOPLE:
        return
    here = club_results.c.activity_id == hand.table
    is_stale = club_results.c.ended_at <= hand.ended_at - EVENING_GAP_SECONDS
    places.end_evenings(connection, here, is_stale)
    evening = connection.scalar(sa.select(club_results.c.id).where(here, club_results.c.is_open))
    evening = evening or places.add_result(
        connection,
        club,
        activity_id=hand.table,
        format="ring",
        game=hand.game.name,
        name=activities.name_of(connection, hand.table),
        ended_at=hand.ended_at,
        is_open=True,
    )
    with_ai = {"had_ai": True} if any(seat.ai for seat in hand.seats) else {}
    places.change_result(connection, evening, ended_at=hand.ended_at, **with_ai)
    lines = renumbered([*places.of_result(connection, evening), *gains], by_net=True)
    places.replace(connection, evening, lines)


def _record_event(
    connection: sa.Connection, club: str, room: str, entrants: Sequence[Result]
) -> None:
    first = entrants[0]
    held = members.by_player(connection, club, [entrant.player for entrant in entrants])
    nets = _nets(connection, club, room, first.event) if first.score is None else {}
    finishers = [
        Finisher(
            name="",
            place=entrant.place,
            net=entrant.score or nets.pop(held.get(entrant.player, ""), 0),
            player=entrant.player,
            is_ai=entrant.ai is not None,
        )
        for entrant in entrants
    ]
    activities.record(
        connection,
        room,
        format=first.format,
        game=first.game,
        ended_at=first.ended_at,
        finishers=finishers,
        event=first.event,
    )


def _nets(connection: sa.Connection, club: str, room: str, event: int) -> dict[str, int]:
    """By member, since a seat may have been given back to one of them in a new browser."""
    played = sa.select(hands.c.id).where(hands.c.table_id == room, hands.c.event == event)
    query = (
        sa.select(club_players.c.member_id, sa.func.sum(hand_players.c.net))
        .join_from(club_players, hand_players, hand_players.c.player_id == club_players.c.player_id)
        .where(club_players.c.club_id == club, hand_players.c.hand_id.in_(played))
        .group_by(club_players.c.member_id)
    )
    return {member: int(net) for member, net in connection.execute(query)}
