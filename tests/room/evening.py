"""A real table with everything round it simulated: the clock, the log, the ledger and sockets."""

import json
import random
from collections import Counter, namedtuple
from itertools import count

import pytest

from mudan import Call, Check, Fold, Holdem, Show
from mudan.cards import parse_cards
from mudan.errors import MudanError
from mudan.room import Settings, Table, steps
from mudan.room.protocol import commands
from mudan.room.settings import practice_settings, public_settings

HAND_EVENTS = {"played", "holding", "runs", "chances", "explained", "hand_ended", "revealed"}

Score = namedtuple("Score", "name bought_in now net place")


class Client:
    """Knows only the bytes that it is sent, and reads them as docs/protocol.md says."""

    def __init__(self, player):
        self.player = player
        self.seq = self.setup = self.room = self.turn = self.level = self.yours = None
        self.hand, self.chat, self.notices, self.last = [], [], [], None
        self.runs_asked, self.talk = None, []

    def receive(self, data):
        message = self.last = json.loads(data)
        match message["type"]:
            case "snapshot":
                for part in "seq", "setup", "room", "hand", "turn", "level", "chat", "standings":
                    setattr(self, part, message[part])
                self.runs_asked = message["runs_asked"]
            case "caught_up":
                assert message["seq"] == self.seq
                self.turn, self.level = message["turn"], message["level"]
                self.runs_asked = message["runs_asked"]
            case "yours":
                self.yours = message
            case "update":
                assert message["seq"] == self.seq + 1
                self.seq += 1
                for event in message["events"]:
                    self._take(event)

    def _take(self, event):
        kind = event["type"]
        if kind in ("setup", "room", "turn", "level", "runs_asked"):
            setattr(self, kind, event)
        elif kind == "new_hand":
            self.hand, self.turn, self.runs_asked = [event], None, None
        elif kind in HAND_EVENTS:
            self.hand = [*self.hand, event]
            self.turn = self.runs_asked = None
        elif kind == "standings":
            self.standings = [*self.standings, event]
        elif kind == "said" and isinstance(event["name"], dict) and event["phrase"]:
            self.talk.append(event)
        elif kind == "said":
            self.chat.append(event)
        elif kind == "notice":
            self.notices.append(event["text"]["key"])

    @property
    def dealt(self):
        return [seat["player"] for seat in self.hand[0]["seats"]] if self.hand else []

    @property
    def players(self):
        return {player["id"]: player for player in self.room["players"]}

    @property
    def me(self):
        return self.players[self.player]

    @property
    def turn_number(self):
        ends = [event["turn"] for event in self.hand if event["type"] == "hand_ended"]
        return self.turn["turn"] if self.turn else ends[-1] if ends else 0

    def played(self, kind):
        events = [event["event"] for event in self.hand if event["type"] == "played"]
        return [event for event in events if event["type"] == kind]

    def events(self, kind):
        return [event for event in self.hand if event["type"] == kind]


def go_along(view):
    return Check() if view.legal.can_check else Call()


class Evening:
    def __init__(self, kind, settings, seed=0, pace=1.0):
        self.now, self.pace = 1_000.0, pace
        self.random = random.Random(seed)
        self.decks, self.deck = [], None
        self.table = Table.open("t", kind, settings, pace=pace, shuffle=self.shuffle)
        self.log, self.entry, self.work, self.hands, self.amended = [], 0, [], [], []
        self.ledger, self.sittings, self.results = Counter(), {}, []
        self.clients, self.online = {}, {}
        self.ai = go_along
        self.ids = (str(number) for number in count())

    def shuffle(self, deck):
        top = list(parse_cards(self.decks.pop(0), unknown=True)) if self.decks else []
        rest = [card for card in deck if card not in top]
        self.random.shuffle(rest)
        self.deck = top + rest
        return self.deck

    def __getitem__(self, player):
        return self.clients[player]

    def step(self, given):
        outcome = self.table.handle(given, self.now)
        self.commit(outcome)
        self.tell(outcome)
        self.work += outcome.work
        return outcome

    def commit(self, outcome):
        entry = outcome.entry
        if entry is None:
            assert not any((outcome.public, outcome.transfers, outcome.hands, outcome.amended))
            assert (outcome.sittings, outcome.results) == (None, [])
            return
        assert entry.number == self.entry + 1
        self.entry = entry.number
        self.log = [entry.data] if entry.checkpoint else [*self.log, entry.data]
        for transfer in outcome.transfers:
            assert transfer.amount > 0
            self.ledger[transfer.source] -= transfer.amount
            self.ledger[transfer.target] += transfer.amount
            assert transfer.source == steps.HOUSE or self.ledger[transfer.source] >= 0
        assert self.ledger["table:t"] == self.table.coins
        self.hands += outcome.hands
        self.amended += outcome.amended
        self.results += outcome.results
        if outcome.sittings is not None:
            self.sittings = {sitting.player: sitting for sitting in outcome.sittings}

    def score(self):
        """From the rows that the store was given, best first."""
        rows = [
            Score(row.name, row.bought_in, row.chips, row.chips - row.bought_in, row.place)
            for row in self.sittings.values()
            if row.bought_in or row.chips
        ]
        return sorted(rows, key=lambda row: (-row.net, row.place or 0))

    def tell(self, outcome):
        if outcome.public:
            for player in self.online:
                self.deliver(player, outcome.private.get(player, outcome.public))
        for player, message in outcome.direct:
            if player in self.online:
                self.deliver(player, message)
        for player in outcome.expelled:
            self.online.pop(player, None)

    def deliver(self, player, data):
        self.clients[player].receive(data)

    def wallet(self, player):
        return self.ledger[steps.wallet_account(player)]

    def grant(self, player, coins):
        self.ledger[steps.HOUSE] -= coins
        self.ledger[steps.wallet_account(player)] += coins

    def connect(self, player):
        self.step(steps.Connected(player, player.title()))
        client = self.online[player] = self.clients.setdefault(player, Client(player))
        for message in self.table.welcome(player, client.seq):
            self.deliver(player, message)
        return client

    def disconnect(self, player):
        del self.online[player]
        self.step(steps.Disconnected(player))

    def send(self, player, command):
        return self.step(steps.Request(player, player.title(), command, self.wallet(player)))

    def do(self, player, kind, *fields, **named):
        return self.send(player, kind(next(self.ids), *fields, **named))

    def refusal(self, player, kind, *fields, **named):
        with pytest.raises(MudanError) as refused:
            self.do(player, kind, *fields, **named)
        assert all(refused.value.message(lang) for lang in ("en", "ja", "zh"))
        return refused.value.code

    def join(self, *players, coins=100_000, **sit):
        for player in players:
            if player not in self.clients:
                self.grant(player, coins)
            self.connect(player)
            self.do(player, commands.Sit, **sit)

    def restart(self, down=0.0, connected=False):
        self.now += down
        self.table = Table.restore(self.log, pace=self.pace, shuffle=self.shuffle)
        self.work = []
        were_online, self.online = self.online, {}
        self.step(steps.Resume(tuple(were_online) if connected else ()))
        for player in were_online:
            self.connect(player)

    def answer(self, work):
        if isinstance(work, steps.ReadWallets):
            return steps.Funds({player: self.wallet(player) for player in work.players})
        if isinstance(work, steps.Decide):
            return steps.Decided(work.token, self.ai(work.view))
        even = (1 / len(work.hands),) * len(work.hands)
        return steps.Figured(work.hand, (even,) * len(work.boards))

    def turn_over(self):
        """Answers some work, or else goes to the deadline."""
        if self.work:
            return self.step(self.answer(self.work.pop(0)))
        self.now = max(self.now, self.table.deadline)
        return self.step(steps.Tick())

    def wait(self, seconds):
        until = self.now + seconds
        while self.work or (self.table.deadline or until + 1) <= until:
            self.turn_over()
        self.now = until

    def until(self, condition):
        for _ in range(5_000):
            if condition():
                return
            self.turn_over()
        raise AssertionError("it never happened")

    @property
    def view(self):
        """Some connected client."""
        return next(iter(self.online.values()))

    @property
    def seated_ai(self):
        return sum(bool(p["ai"]) and p["chair"] is not None for p in self.view.players.values())

    @property
    def to_act(self):
        return self.view.turn and self.view.dealt[self.view.turn["seat"]]

    def act(self, action, player=None):
        player = player or self.to_act
        return self.do(player, commands.Act, self[player].turn_number, action)

    def deal(self):
        before = self.view.hand[:1]
        self.until(lambda: self.view.hand[:1] != before)

    def play_out(self, folding=()):
        """To the end of this hand, or of the next. People check, call and show."""
        done = len(self.hands)
        while len(self.hands) == done:
            if self.to_act not in self.online:
                self.turn_over()
                continue
            offer = self.view.turn["offer"]
            if offer.get("show"):
                self.act(Show())
            elif self.to_act in folding:
                self.act(Fold())
            else:
                self.act(Check() if offer.get("check") else Call())
        return self.hands[-1]


def public(game="holdem", tier="beginner", chairs=None, **options):
    return Evening("public", public_settings(game, tier, chairs), **options)


def practice(game="holdem"):
    evening = Evening("practice", practice_settings(game))
    evening.join("ann")
    return evening


def friends(*players, game=None, start=True, deck=None, **settings):
    """The first player is the host. In the first hand each has the seat of their place here."""
    evening = Evening("friends", Settings(game=game or Holdem(), **settings))
    evening.decks = [deck] if deck else []
    evening.join(*players)
    if start:
        evening.do(players[0], commands.Start)
        evening.deal()
    return evening
