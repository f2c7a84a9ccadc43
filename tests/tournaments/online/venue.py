"""A real director with everything round it simulated: the clock, the database and the sockets."""

import json
import random
from itertools import count

import pytest

from mudan import Call, Check, Fold, Raise, Show
from mudan.cards import parse_cards
from mudan.room import steps
from mudan.room.protocol import commands
from mudan.room.work import give_up
from mudan.tournaments.online import lobby
from mudan.tournaments.online.director import Director, Refusal
from mudan.tournaments.online.plan import TournamentPlan
from mudan.tournaments.online.state import TournamentState

ID = "T1"


def go_along(legal):
    return Check() if legal.can_check else Call() if legal.can_call else Show()


def shove(legal):
    return Raise(legal.raise_to[-1]) if legal.raise_to else go_along(legal)


def give_way(legal):
    return Fold() if legal.can_fold else go_along(legal)


class Venue:
    def __init__(self, seed=0, **plan):
        self.random = random.Random(seed)
        self.now, self.wall = 1_000.0, 1_800_000_000.0
        self.plan = TournamentPlan(**plan)
        self.plan.check(self.wall)
        self.stored = TournamentState(id=ID, plan=self.plan, host="host").to_bytes()
        self.logs, self.hands, self.results, self.work, self.decks = {}, [], [], [], []
        self.sockets, self.updates = set(), []
        self.ai = go_along
        self._ids = (str(number) for number in count())
        self.restart()

    def shuffle(self, deck):
        top = list(parse_cards(self.decks.pop(0))) if self.decks else []
        rest = [card for card in deck if card not in top]
        self.random.shuffle(rest)
        return top + rest

    def restart(self):
        """Only what was committed survives, and the clock of durations starts somewhere else."""
        self.now = self.random.uniform(0, 10_000)
        self.sockets, self.work = set(), []
        state = TournamentState.from_bytes(self.stored)
        self.director = Director(state, self.logs, shuffle=self.shuffle, rng=self.random)
        self.finish_step(self.director.resume({}, self.now, self.wall))

    def step(self, id, given):
        return self.finish_step(self.director.handle(id, given, self.now, self.wall))

    def finish_step(self, progress):
        self.commit(progress)
        self.tell(progress)

    def commit(self, progress):
        for id, _, outcome in progress.steps:
            if entry := outcome.entry:
                self.logs[id] = [entry.data] if entry.checkpoint else [*self.logs[id], entry.data]
                self.hands += outcome.hands
        for id, table, _ in progress.steps:
            if table.closed:
                self.logs.pop(id, None)
        if progress.changed:
            self.stored = self.state.to_bytes()
        self.results += progress.results

    def tell(self, progress):
        for id, _, outcome in progress.steps:
            self.work += [(id, work) for work in outcome.work]
            self.sockets -= {(id, player) for player in outcome.expelled}
            self.hear(outcome)
        self.sockets -= set(progress.ushered)

    def hear(self, outcome):
        self.updates += filter(None, [outcome.public])

    @property
    def notices(self):
        events = [event for update in self.updates for event in json.loads(update)["events"]]
        return [event["text"]["key"] for event in events if event["type"] == "notice"]

    @property
    def state(self):
        return self.director.state

    @property
    def entrants(self):
        """As the lobby shows them, from what is stored."""
        return {e.player: e for e in lobby.entrants(TournamentState.from_bytes(self.stored))}

    @property
    def level(self):
        return self.state.clock.level(self.now)

    def order(self, player, command, id=ID, /, **fields):
        self.step(id, steps.Request(player, player.title(), command(next(self._ids), **fields)))

    def refusal(self, *order, **fields):
        before = self.state.to_bytes()
        with pytest.raises(Refusal) as refused:
            self.order(*order, **fields)
        assert self.state.to_bytes() == before
        return refused.value.error.code

    def register(self, *players):
        for player in players:
            self.order(player, commands.Sit)

    def table_of(self, player):
        entrant = self.state.entrants.get(player)
        return self.director.tables.id_of(entrant.table) if entrant and entrant.table else None

    def connect(self, player, table=None):
        table = table or self.table_of(player)
        if table and (table, player) not in self.sockets:
            self.sockets.add((table, player))
            self.step(table, steps.Connected(player, player.title()))

    def disconnect(self, player):
        for socket in sorted(socket for socket in self.sockets if socket[1] == player):
            if socket in self.sockets:
                self.sockets.remove(socket)
                self.step(socket[0], steps.Disconnected(player))

    def live_hand(self, number):
        play = self.director.tables[number]._ctx.playing
        return play and play.live

    @property
    def in_hand(self):
        return [number for number in self.director.tables if self.live_hand(number)]

    def take_turn(self, number, choose):
        """Returns whether a person who is connected had the turn."""
        live, table = self.live_hand(number), self.director.tables.id_of(number)
        if not live or live.hand.to_act is None or self.state.status != "running":
            return False
        player = live.deal.seats[live.hand.to_act].player
        if (table, player) not in self.sockets or player in self.state.barred:
            return False
        self.order(player, commands.Act, table, turn=live.deal.turn, action=choose(live.hand.legal))
        return True

    def do_work(self):
        while self.work:
            id, work = self.work.pop(0)
            if self.director.tables.number_of(id):
                is_question = isinstance(work, steps.Decide)
                action = self.ai(work.view.legal) if is_question else None
                self.step(id, steps.Decided(work.token, action) if is_question else give_up(work))

    def advance(self, seconds):
        self.now, self.wall = self.now + seconds, self.wall + seconds

    def tick(self):
        self.do_work()
        self.advance(max(0, self.director.deadline - self.now) + 1e-6)
        self.step(ID, steps.Tick())

    def wait(self, seconds):
        until = self.wall + seconds
        self.do_work()
        while (due := self.director.deadline) is not None and due - self.now <= until - self.wall:
            self.tick()
            self.do_work()
        self.advance(max(0, until - self.wall))

    def play_hand(self, number, choose=go_along):
        """To its end, while the other tables wait for their players."""
        live = self.live_hand(number)
        while live.deal.stage != "over":
            self.do_work()
            if not self.take_turn(number, choose):
                self.tick()

    def until(self, condition):
        for _ in range(1_000):
            if condition():
                return
            self.tick()
        raise AssertionError("the condition never came true")


def started(people, seed=0, **plan):
    """With its first hands dealt to p1, p2 and so on, who are all connected and have no clock."""
    venue, players = Venue(seed, **{"clock": None} | plan), [f"p{n + 1}" for n in range(people)]
    venue.register(*players)
    venue.order("host", commands.Start)
    for player in players:
        venue.connect(player)
    venue.until(lambda: venue.in_hand)
    return venue
