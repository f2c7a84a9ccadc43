import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from mudan.errors import MudanError
from mudan.games import Fold
from mudan.learn.daily import days
from mudan.learn.daily.deals import DEALS, DailyDeal
from mudan.learn.daily.tries import Try, advance
from mudan.store import daily, deletion, players
from mudan.store.admin import pruning
from mudan.store.admin.audit import audit
from mudan.store.schema import daily_deals, daily_tries, hands

NOW = time.time()
TODAY = days.day_of(NOW)


def write(engine, query, *args):
    with engine.begin() as connection:
        return query(connection, *args)


def count(engine, table):
    return write(engine, lambda c: c.scalar(sa.select(sa.func.count()).select_from(table)))


def all_fold(deal):
    hand = deal.replay()
    while not hand.is_over:
        hand.act(hand.to_act, Fold())
    return hand.actions


def play(engine, name, deals=DEALS, day=TODAY):
    """A new player's try, in which everyone folds."""
    player = write(engine, players.create, name, None)[0].id
    attempt = Try(player, day, "holdem", f"daily-{player}")
    for number in range(1, deals + 1):
        deal = DailyDeal(day, "holdem", number, bytes([number]), par=number)
        if not write(engine, daily.find_deal, day, "holdem", number):
            write(engine, daily.add_deal, deal)
        attempt, hand = advance(attempt, deal, all_fold(deal), name, NOW)
        assert write(engine, daily.save_step, attempt, hand)
    return attempt


def change(engine, attempt, **values):
    own = daily_tries.update().where(daily_tries.c.player_id == attempt.player)
    write(engine, lambda connection: connection.execute(own.values(values)))


def test_of_several_nodes_that_take_one_step_at_once_only_one_does(engine):
    attempt, deal = play(engine, "Aki", 1), DailyDeal(TODAY, "holdem", 2, b"x")
    step = advance(attempt, deal, all_fold(deal), "Aki", NOW)
    with ThreadPoolExecutor(4) as nodes:
        taken = list(nodes.map(lambda _: write(engine, daily.save_step, *step), range(4)))
    assert sorted(taken) == [False, False, False, True]
    assert count(engine, hands) == 2
    with pytest.raises(sa.exc.IntegrityError):
        write(engine, daily.add_deal, DailyDeal(TODAY, "holdem", 1, b"another"))


def test_the_board_shares_places_and_always_has_the_player(engine):
    tries = [play(engine, name) for name in "ABCDE"]
    play(engine, "Unfinished", 9)
    for attempt, score in zip(tries, (500, 100, 100, -50, -900), strict=True):
        change(engine, attempt, score=score)
    board, finished = write(engine, daily.board, tries[-1].player, TODAY, "holdem", 3)
    assert [(row.place, row.score, row.is_you) for row in board] == [
        (1, 500, False),
        (2, 100, False),
        (2, 100, False),
        (5, -900, True),
    ]
    assert (finished, board[0].name) == (5, "A")
    assert write(engine, daily.board, "", TODAY, "zhajinhua", 3) == ([], 0)


def test_a_deleted_player_leaves_no_try_or_hand_and_a_late_step_is_not_kept(engine):
    attempt = play(engine, "Aki", 2)
    write(engine, deletion.begin, attempt.player)
    write(engine, deletion.clear_hands, attempt.player)
    deal = DailyDeal(TODAY, "holdem", 1, b"x")
    late = advance(Try(attempt.player, TODAY, "holdem", "t"), deal, all_fold(deal), "Aki", NOW)
    with pytest.raises(MudanError) as refused:
        write(engine, daily.save_step, *late)
    assert refused.value.code == "not_signed_in"
    assert (count(engine, daily_tries), count(engine, hands)) == (0, 0)


def test_pruning_drops_old_days_but_never_an_open_one(engine):
    for ago in 0, 1, 3:
        play(engine, "Aki", 1, days.day_of(time.time() - ago * 86_400))
    list(pruning.drop_old(engine, NOW - 5 * 86_400))
    assert count(engine, daily_tries) == 3
    list(pruning.drop_old(engine, NOW + 86_400))
    assert (count(engine, daily_tries), count(engine, daily_deals)) == (2, 2)
    assert audit(engine).faults == []


@pytest.mark.parametrize("damage", [{"score": 1}, {"state": b"\xc1"}, {"in_hand": True}])
def test_check_finds_a_try_that_was_changed(engine, damage):
    attempt = play(engine, "Aki")
    assert audit(engine).faults == []
    change(engine, attempt, **damage)
    assert [fault.key for fault in audit(engine).faults] == ["cli.check.wrong_daily_try"]
