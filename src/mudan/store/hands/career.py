"""What each finished hand adds to a person's own page: its strength, and the score with each rival.

A hand is counted as it is saved. Those that were stored before there was such a page are counted
when their player first opens it, a batch at a time, since a migration cannot run the rules.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import sqlalchemy as sa

from mudan.games import GAMES
from mudan.games import events as ev
from mudan.history.record import boards_of
from mudan.ranking import HandValue, Ranking
from mudan.room import DealtIn, FinishedHand
from mudan.room.people.cast import has_rivals, is_mask, rival_named
from mudan.store.hands import analyses, records
from mudan.store.schema import hand_players, hands, rivalries, uncounted_hands

MASKS = "masks"
"""The strong players all play alike, so they share one row."""
AT_ONCE = 250

# Strengths are numbered under each game's usual rules, so that rooms' house rules compare.
_USUAL = {name: game().ranking for name, game in GAMES.items()}
_ADD = sa.text(
    "INSERT INTO rivalries (player_id, game, rival, hands, won, lost, net)"
    " VALUES (:player, :game, :rival, :hands, :won, :lost, :net)"
    " ON CONFLICT (player_id, game, rival) DO UPDATE SET"
    " hands = rivalries.hands + excluded.hands, won = rivalries.won + excluded.won,"
    " lost = rivalries.lost + excluded.lost, net = rivalries.net + excluded.net"
)
_SET_STRENGTH = hand_players.update().where(
    hand_players.c.player_id == sa.bindparam("player"),
    hand_players.c.hand_id == sa.bindparam("hand"),
)


def made_hand(hand: FinishedHand, seat: int, ranking: Ranking) -> HandValue | None:
    """None if the player folded, or saw no flop. A blind player sees their cards at the end."""
    board = boards_of(hand.events)[0]
    if ev.Folded(seat) in hand.events or (hand.game.has_board and not board):
        return None
    dealt = next(event for event in hand.events if type(event) is ev.Dealt)
    return ranking.value_of(dealt.cards[seat] + board)


def strength(hand: FinishedHand, seat: int) -> int | None:
    value = made_hand(hand, seat, _USUAL[hand.game.name])
    return value.strength if value else None


def add_rivalries(connection: sa.Connection, played: Iterable[tuple[FinishedHand, int]]) -> None:
    """Takes each hand with a person's seat in it."""
    sums: dict[tuple[str, str, str], defaultdict[str, float]] = {}
    for hand, seat in played:
        for rival, stakes in _taken_from_rivals(hand, seat):
            key = hand.seats[seat].player, hand.game.name, rival
            total = sums.setdefault(key, defaultdict(int))
            for name, more in (("hands", 1), ("won", stakes > 0), ("lost", stakes < 0)):
                total[name] += more
            total["net"] += stakes
    # Every node locks rows in the same order, so none deadlocks with another.
    rows = [
        {"player": player, "game": game, "rival": rival, **sums[player, game, rival]}
        for player, game, rival in sorted(sums)
    ]
    if rows:
        connection.execute(_ADD, rows)


def _rival_at(who: DealtIn) -> str | None:
    return MASKS if is_mask(who.name) and not has_rivals(who.ai) else rival_named(who.name)


def _taken_from_rivals(hand: FinishedHand, seat: int) -> Iterator[tuple[str, float]]:
    """In stakes. Each loser's chips go to the winners in proportion to what they won."""
    rivals = {n: rival for n, who in enumerate(hand.seats) if (rival := _rival_at(who))}
    if not rivals:
        return
    before, after = (e.stacks for e in hand.events if isinstance(e, ev.Began | ev.Ended))
    nets = [end - start for start, end in zip(before, after, strict=True)]
    moved = sum(net for net in nets if net > 0) or 1
    opposed: Counter[str] = Counter()
    for other, rival in rivals.items():
        opposed[rival] += abs(nets[other]) if nets[other] * nets[seat] < 0 else 0
    for rival, chips in opposed.items():
        yield rival, nets[seat] * chips / moved / hand.game.stake


def first_uncounted(connection: sa.Connection, player: str) -> int | None:
    query = sa.select(uncounted_hands.c.up_to).where(uncounted_hands.c.player_id == player)
    up_to: int | None = connection.scalar(query)
    return up_to


def count_older(connection: sa.Connection, player: str) -> None:
    """One batch, newest first. A damaged hand is left out, for `mudan check` to report."""
    if not analyses.hold_player(connection, player):
        return
    if (up_to := first_uncounted(connection, player)) is None:
        return
    own = hand_players.c
    query = sa.select(hands.c.id, records.RECORD).join(hand_players, own.hand_id == hands.c.id)
    query = query.where(own.player_id == player, own.hand_id <= up_to)
    rows = connection.execute(query.order_by(own.hand_id.desc()).limit(AT_ONCE)).all()
    played = {}
    for key, record in rows:
        if hand := records.sound_hand(key, record):
            played[key] = hand, [who.player for who in hand.seats].index(player)
    add_rivalries(connection, played.values())
    if changes := [
        {"player": player, "hand": key, "strength": value}
        for key, seated in played.items()
        if (value := strength(*seated))
    ]:
        connection.execute(_SET_STRENGTH, changes)
    mark = uncounted_hands.c.player_id == player
    if len(rows) < AT_ONCE:
        connection.execute(uncounted_hands.delete().where(mark))
    else:
        connection.execute(uncounted_hands.update().where(mark).values(up_to=rows[-1].id - 1))


def forget(connection: sa.Connection, player: str) -> None:
    for table in rivalries, uncounted_hands:
        connection.execute(table.delete().where(table.c.player_id == player))
