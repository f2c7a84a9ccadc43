"""Real tables written straight to a database, with no server."""

import secrets

from mudan.room import Table
from mudan.room.commands import Sit
from mudan.room.settings import public_settings
from mudan.room.steps import Connected, Decided, Funds, ReadWallets, Request, Tick
from mudan.store import journal, players
from mudan.store.directory import Address


def new_player(engine, name="Ann"):
    with engine.begin() as connection:
        return players.create(connection, name)[0]


class StoredTable:
    def __init__(self, engine, node, game="holdem", tier="beginner"):
        self.engine, self.node = engine, node
        self.address = Address(secrets.token_hex(8), "public", game, f"{game}/{tier}")
        self.table = Table.open(self.address.id, "public", public_settings(game, tier), tier=tier)
        self.now = 1_000.0
        self._new = True
        self._work = []

    def step(self, given):
        outcome = self.table.handle(given, self.now)
        self._work += outcome.work
        step = journal.Step(self.address, outcome, self.table.listing, self._new, self.table.closed)
        self._new = False
        return step

    def sitting(self, player, wallet=100_000):
        return self.step(Request(player.id, player.name, Sit(secrets.token_hex(4)), wallet))

    def store(self, *steps):
        with self.engine.begin() as connection:
            journal.write(connection, self.node, steps)

    def play_a_hand(self):
        """Everybody checks, folds or runs out of time."""
        for person in self.table.listing.people:
            self.store(self.step(Connected(person.id, person.name)))
        for _ in range(200):
            if not self._work:
                self.now = self.table.deadline
                given = Tick()
            elif isinstance(work := self._work.pop(), ReadWallets):
                given = Funds(dict.fromkeys(work.players, 0))
            else:
                given = Decided(work.token, None)
            self.store(step := self.step(given))
            if step.outcome.hands:
                return step.outcome.hands[0]
        raise AssertionError("the hand did not end")
