"""Real tables written straight to a database, with no server."""

import json
import random
import secrets

from mudan import Check, Fold
from mudan.room import Table
from mudan.room.protocol.commands import Act, Sit
from mudan.room.settings import public_settings
from mudan.room.steps import (
    Connected,
    Decide,
    Decided,
    Figure,
    Figured,
    Funds,
    ReadWallets,
    Request,
    Tick,
)
from mudan.store import database, players
from mudan.store.admin.audit import audit
from mudan.store.tables import journal
from mudan.store.tables.directory import Address


def new_player(engine, name="Ann"):
    with engine.begin() as connection:
        return players.create(connection, name)[0]


class StoredTable:
    def __init__(self, engine, node, game="holdem", tier="beginner", kind="public", settings=None):
        self.engine, self.node = engine, node
        table, tier = secrets.token_hex(8), tier if kind == "public" else None
        self.address = Address(table, kind, game, f"{game}/{tier}" if tier else table)
        settings, rng = settings or public_settings(game, tier), random.Random(1)
        self.table = Table.open(
            table, kind, settings, tier=tier, shuffle=lambda deck: rng.sample(list(deck), len(deck))
        )
        self.now = 1_000.0
        self._new = True
        self._work, self._names = [], {}
        self.results = []

    def step(self, given):
        outcome = self.table.handle(given, self.now)
        self._work += outcome.work
        self.results += outcome.results
        step = journal.Change(
            self.address, outcome, self.table.listing, self._new, self.table.closed
        )
        self._new = False
        return step

    def do(self, player, command, **fields):
        request = Request(player.id, player.name, command(secrets.token_hex(4), **fields))
        self.store(self.step(request))

    def sitting(self, player, wallet=100_000):
        self._names[player.id] = player.name
        return self.step(Request(player.id, player.name, Sit(secrets.token_hex(4)), wallet))

    def store(self, *steps):
        with self.engine.begin() as connection:
            journal.write(connection, self.node, steps)

    def play_a_hand(self):
        """Everybody checks or folds."""
        for player in self.table.listing.people:
            self.store(self.step(Connected(player, self._names[player])))
        for _ in range(200):
            self.store(step := self.step(self._next_input()))
            if step.outcome.hands:
                return step.outcome.hands[0]
        raise AssertionError("the hand did not end")

    def _next_input(self):
        match self._work.pop() if self._work else None:
            case ReadWallets(players):
                return Funds(dict.fromkeys(players, 0))
            case Figure(hand):
                return Figured(hand, ())
            case Decide(token):
                return Decided(token, None)
        snapshot = json.loads(self.table.welcome("")[0])
        if (turn := snapshot["turn"]) and turn["offer"].keys() & {"check", "fold"}:
            who = snapshot["hand"][0]["seats"][turn["seat"]]
            if not who["ai"]:
                action = Check() if turn["offer"].get("check") else Fold()
                command = Act(secrets.token_hex(4), turn["turn"], action)
                return Request(who["player"], who["name"], command)
        self.now = self.table.deadline
        return Tick()


def faults_in(url):
    """What `mudan check` finds in the database at this URL."""
    engine = database.connect(database.locate(db=url))
    faults = audit(engine).faults
    engine.dispose()
    return faults
