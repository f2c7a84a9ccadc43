import time
from contextlib import contextmanager

import sqlalchemy as sa

from mudan.store import database
from mudan.store.schema import wrong_digits
from mudan.store.tables.digits import BUDGET


@contextmanager
def _connection(server):
    engine = database.connect(database.locate(server.data))
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def spend_the_budget(server):
    """As if this week had seen all the wrong digits that a server allows."""
    with _connection(server) as connection:
        connection.execute(wrong_digits.insert(), {"tried_at": time.time(), "rooms": BUDGET})


def budget_spent(server):
    with _connection(server) as connection:
        return connection.scalar(sa.select(sa.func.sum(wrong_digits.c.rooms)))
