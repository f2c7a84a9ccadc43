from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from mudan.room.steps import HOUSE, Transfer, wallet_account
from mudan.store import database, ledger, players, refills
from mudan.store.admin.audit import audit
from mudan.store.schema import accounts, credentials, device_links, seats, table_log, transfers
from tests.support.stored import StoredTable, new_player


def lose(engine, player, amount):
    with engine.begin() as connection:
        ledger.post(connection, [Transfer(wallet_account(player.id), HOUSE, amount, "buy_in")])


def worth(engine, player):
    with database.reading(engine) as connection:
        return refills.worth(connection, player.id)


def faults(engine):
    return [fault.key.removeprefix("cli.check.") for fault in audit(engine).faults]


def test_a_newcomer_has_100000_coins_and_a_token_that_is_not_stored(engine):
    with engine.begin() as connection:
        player, token = players.create(connection, "牡丹")
        assert players.identify(connection, token) == player
        assert players.identify(connection, token[:-1]) is None
        assert token.encode() not in connection.scalar(sa.select(credentials.c.digest))
    assert worth(engine, player).wallet == 100_000


def test_a_device_link_works_once_and_only_for_a_while(engine):
    player = new_player(engine)
    with engine.begin() as connection:
        players.offer_link(connection, player.id, "FIRST")
        players.offer_link(connection, player.id, "SECOND")
        assert players.claim_link(connection, "FIRST") is None
        assert players.identify(connection, players.claim_link(connection, "SECOND")[1]) == player
        assert players.claim_link(connection, "SECOND") is None
        players.offer_link(connection, player.id, "THIRD")
        connection.execute(device_links.update().values(expires_at=0))
        assert players.claim_link(connection, "THIRD") is None


def test_a_wallet_cannot_be_spent_twice_at_once(engine):
    player = new_player(engine)
    with ThreadPoolExecutor(4) as threads:
        tries = [threads.submit(lose, engine, player, 60_000) for _ in range(4)]
    refusals = [attempt.exception() for attempt in tries if attempt.exception()]
    assert [type(refusal) for refusal in refusals] == [sa.exc.IntegrityError] * 3
    assert worth(engine, player).wallet == 40_000
    assert faults(engine) == []


@pytest.mark.parametrize("rewrite", [transfers.update().values(amount=1), transfers.delete()])
def test_the_ledger_is_append_only(engine, rewrite):
    new_player(engine)
    with pytest.raises(sa.exc.DBAPIError, match="append-only"), engine.begin() as connection:
        connection.execute(rewrite)


def test_a_refill_is_for_the_poor_counting_their_chips_and_is_given_once(engine, node):
    def refill(player):
        with engine.begin() as connection:
            return refills.refill(connection, player.id).wallet

    seated, broke = new_player(engine), new_player(engine)
    table = StoredTable(engine, node)
    table.store(table.sitting(seated))
    lose(engine, seated, 90_000)
    assert refill(seated) == 0
    assert worth(engine, seated) == refills.Worth(
        0, 10_000, [refills.Seat(table.address, 6, 10_000)]
    )
    lose(engine, broke, 90_001)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(refill, [broke] * 4)) == [20_000] * 4


@pytest.mark.parametrize(
    ("tampering", "fault"),
    [
        (accounts.update().values(balance=accounts.c.balance + 1), "wrong_balance"),
        (table_log.update().values(data=b"\xc1"), "unreadable_table"),
        (table_log.delete(), "unreadable_table"),
        (seats.delete(), "wrong_seats"),
    ],
)
def test_the_audit_notices_tampering(engine, node, tampering, fault):
    table = StoredTable(engine, node)
    table.store(table.sitting(new_player(engine)))
    table.play_a_hand()
    assert faults(engine) == []
    with engine.begin() as connection:
        connection.execute(tampering)
    assert set(faults(engine)) == {fault}


def test_the_audit_compares_the_chips_on_a_table_with_its_account(engine, node):
    table = StoredTable(engine, node)
    table.store(table.sitting(new_player(engine)))
    with engine.begin() as connection:
        ledger.post(connection, [Transfer(HOUSE, f"table:{table.address.id}", 1, "buy_in")])
    assert faults(engine) == ["wrong_chips"]
