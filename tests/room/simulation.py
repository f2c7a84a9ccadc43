"""Evenings at real tables, with everything that can happen happening at random.

`python -m tests.room.simulation HANDS [FIRST_SEED]` plays that many hands.
"""

import json
import random
import sys
import time
from collections import Counter

import msgspec

from mudan import Call, Check, Compare, Fold, Holdem, Look, Muck, Raise, ShortDeck, Show, Zhajinhua
from mudan.errors import MudanError
from mudan.room import Settings, Table, steps
from mudan.room import commands as c
from mudan.room.settings import PUBLIC_CHAIRS, STAKES, Tournament, public_settings
from tests.room.evening import Evening
from tests.room.referee import Referee

PEOPLE = [f"guest{number}" for number in range(8)]
KINDS = ["practice"] + ["public"] * 3 + ["friends"] * 6
GAMES = [
    Holdem(),
    Holdem(ante=10, straddle=200),
    Holdem(big_blind_ante=100),
    Holdem(opener="left_of_button", short_call="river", mucking=False),
    ShortDeck(),
    ShortDeck(fixed_entry=3, trips_beat_straight=True),
    Zhajinhua(),
    Zhajinhua(blind_rounds=1, max_rounds=3, compare_cost=2),
]


def any_settings(rng):
    game = rng.choice(GAMES)
    contest = not isinstance(game, Zhajinhua) and rng.random() < 0.2
    return Settings(
        game=game,
        chairs=rng.randint(2, game.most_players),
        chips=rng.choice([300, 2_000, 10_000]),
        clock=rng.choice([None, 5, 30]),
        time_bank=rng.choice([0, 20]),
        ai_fill=rng.random() < 0.4,
        tournament=Tournament(level_seconds=120) if contest else None,
    )


def any_action(rng, offer):
    actions = [Raise(size["to"]) for size in offer.get("sizes", [])]
    actions = rng.sample(actions, min(1, len(actions)))
    actions += [Compare(seat) for seat in offer.get("compare_with", [])[:1]]
    actions += [Call()] * 2 * ("call" in offer) + [Check()] * 4 * ("check" in offer)
    actions += [Fold()] * (1 if "check" in offer else 2) * ("fold" in offer)
    actions += [Show()] * ("show" in offer) + [Muck()] * ("muck" in offer)
    return rng.choice(actions)


class Simulation(Evening):
    def __init__(self, seed):
        rng = random.Random(seed)
        kind = KINDS[seed % len(KINDS)]
        if kind == "public":
            game = rng.choice(list(PUBLIC_CHAIRS))
            tier, chairs = rng.choice(list(STAKES)), rng.choice(PUBLIC_CHAIRS[game])
            settings = public_settings(game, tier, chairs)
        else:
            settings = any_settings(rng)
        if kind == "practice":
            settings = msgspec.structs.replace(settings, ai_fill=True, tournament=None, clock=None)
        super().__init__(kind, settings, seed, pace=rng.choice([0, 1]))
        self.referee, self.counts, self.sent = Referee(), Counter(), {}
        self.ai = self.any_decision
        self.people = PEOPLE[: 1 if kind == "practice" else rng.randint(2, 8)]
        self.connect(self.people[0])

    def any_decision(self, view):
        legal = view.legal
        raises = [Raise(to) for to in legal.raise_to[:1]]
        actions = [Fold(), Fold(), Call(), Call(), Check(), Check(), Look(), *raises]
        return self.random.choice([*filter(legal.allows, actions), None, Raise(-1)])

    def commit(self, outcome):
        super().commit(outcome)
        if outcome.public:
            self.referee.hear(outcome.public, self.deck)
        for player, update in outcome.private.items():
            self.referee.secrets.check(player, update)
        if outcome.entry and outcome.entry.checkpoint and self.table.kind == "friends":
            score = self.table.score()
            assert sum(row.net for row in score) == 0
            assert all(row.now >= 0 for row in score)

    def deliver(self, player, data):
        if data.startswith(b'{"type":"snapshot"'):
            self.referee.secrets.check(player, data)
        super().deliver(player, data)

    def send(self, player, command):
        outcome = super().send(player, command)
        self.sent[player] = command
        return outcome

    def state(self):
        return msgspec.msgpack.encode(self.table._ctx.state)

    def attempt(self, player, kind, *fields, **named):
        command, before = kind(next(self.ids), *fields, **named), self.state()
        if kind is c.Act and command.action == Show():
            self.referee.secrets.may_show.add(player)
        try:
            if kind is c.GiveSeat:
                self.give_seat(player, command)
            else:
                self.send(player, command)
        except MudanError as error:
            refusal = error
        else:
            self.counts[kind.__name__] += 1
            return
        assert refusal.message("ja")
        assert self.state() == before, f"refusing {command} changed the table"
        self.counts["refused"] += 1

    def give_seat(self, host, command):
        outcome = self.table.handle(steps.Request(host, host.title(), command), self.now)
        self.referee.rename(command.player, command.to)
        self.sent.pop(command.player, None)
        self.sent[command.to if host == command.player else host] = command
        self.commit(outcome)
        self.tell(outcome)
        self.work += outcome.work

    def arrive_or_go(self):
        player = self.random.choice(self.people)
        if player not in self.online:
            try:
                self.connect(player)
            except MudanError as error:
                if error.code != "room_locked":
                    raise
        elif self.random.random() < 0.4:
            self.disconnect(player)
            self.counts["disconnect"] += 1

    def get_playing(self, player):
        """What someone who wants to play does next."""
        rng, client = self.random, self[player]
        if self.wallet(player) < self.table.settings.chips and rng.random() < 0.5:
            self.grant(player, rng.randint(1, 2 * self.table.settings.chips))
        if client.me["chair"] is None:
            self.attempt(player, c.Sit, rng.choice([None, None, rng.randrange(10)]))
        elif client.me["sitting_out"]:
            self.attempt(player, c.ComeBack)
        elif client.me["chips"] < client.setup["least_stack"]:
            self.attempt(player, c.Rebuy)
        elif client.events("revealed"):
            self.attempt(player, c.NextHand)
        if client.room["status"] != "playing" and client.room["host"] in self.online:
            self.attempt(client.room["host"], c.Start)

    def whim(self, player):
        rng, client = self.random, self[player]
        price = rng.choice(client.turn["prices"]) if client.turn else 0
        turn = client.turn_number - (rng.random() < 0.1)
        choices = [
            (c.Stand,),
            (c.SitOut,),
            (c.Rebuy,),
            (c.Prefer, rng.random() < 0.3, rng.random() < 0.5),
            (c.Chat, "hello"),
            (c.React, "clap"),
            (c.Skip,),
            (c.Reveal,),
            (c.Pause,),
            *[(c.Act, turn, action) for action in (Look(), Look(), Show(), Fold())],
            *[(c.ActAhead, turn, choice, price or 0) for choice in ("call", "check_fold") * 2],
        ]
        self.attempt(player, *rng.choice(choices))

    def host(self):
        rng, client = self.random, self.view
        if (host := client.room["host"]) in self.online:
            someone, other = (rng.choice(list(client.players)) for _ in range(2))
            choices = [
                (c.Pause,),
                (c.Lock, rng.random() < 0.2),
                (c.Remove, someone),
                (c.AddAi, None, rng.choice([None, rng.randrange(10)])),
                (c.GiveChips, someone, rng.randint(1, 500)),
                (c.Configure, any_settings(rng)),
                (c.GiveSeat, someone, other),
                (c.MakeHost, someone),
            ]
            self.attempt(host, *rng.choice(choices))

    def resend(self, player):
        if player in self.sent:
            outcome = self.send(player, self.sent[player])
            assert outcome.reply
            assert outcome.entry is None
            self.counts["resend"] += 1

    def crash(self):
        restored = Table.restore(self.log, pace=self.pace)
        assert restored._ctx.state == self.table._ctx.state
        stories = {player: self.story(player, self.table) for player in self.online}
        for player, story in stories.items():
            assert self.story(player, restored) == story
        self.restart(self.random.random() * 100, connected=self.random.random() < 0.5)
        self.counts["restart"] += 1

    def story(self, player, table):
        return _timeless(json.loads(table.welcome(player)[0])["hand"])

    def compare_with_snapshot(self, player):
        client, fresh = self[player], json.loads(self.table.welcome(player)[0])
        assert (client.room, client.setup) == (fresh["room"], fresh["setup"])
        assert not fresh["hand"] or _timeless(client.hand) == _timeless(fresh["hand"])
        assert (client.turn or {}).get("offer") == (fresh["turn"] or {}).get("offer")

    def play_on(self):
        rng = self.random
        if self.online and self.to_act in self.online and rng.random() < 0.97:
            self.now += rng.random() * 2
            if self.view.room["status"] != "paused":
                self.act(any_action(rng, self.view.turn["offer"]))  # What is offered works.
                return
        if self.work and rng.random() < 0.01:
            self.work.pop()  # The worker died.
        elif self.work:
            self.turn_over()
        elif (deadline := self.table.deadline) is not None:
            outcome = self.turn_over()
            assert outcome.entry or self.table.deadline != deadline, "a deadline did nothing"
            self.counts["timeout"] += b'"timed_out"' in (outcome.public or b"")
        elif self.online:
            self.check_not_stuck()
            self.get_playing(rng.choice(list(self.online)))

    def check_not_stuck(self):
        """With no deadline and no work, the table must be waiting for a person."""
        client, settings = self.view, self.table.settings
        if client.room["status"] in ("new", "paused", "finished") and not client.turn:
            return
        if client.hand and not client.events("hand_ended"):
            is_there = self.to_act in self.online or self.table.kind == "practice"
            assert client.room["status"] == "paused" or (settings.clock is None and is_there)
        elif not client.events("revealed"):
            players = [p for p in client.room["players"] if p["chair"] is not None]
            able = [p for p in players if p["chips"] >= client.setup["least_stack"]]
            willing = [p for p in able if settings.tournament or not p["sitting_out"]]
            people = [p for p in willing if p["id"] in self.online and not p["sitting_out"]]
            assert len(willing) < 2 or not people

    def run(self, hands):
        rng = self.random
        for _ in range(hands * 1_000):
            if len(self.hands) >= hands:
                break
            roll = rng.random()
            player = rng.choice(list(self.online)) if self.online else None
            if player is None and roll < 0.1 and self.table.listing.locked:
                break  # The evening may be over: nobody inside, and the door locked.
            if roll < 0.03 or (player is None and roll < 0.3):
                self.arrive_or_go()
            elif roll < 0.035:
                self.crash()
            elif player is None or roll > 0.2:
                self.play_on()
            elif roll < 0.1:
                self.get_playing(player)
            elif roll < 0.16:
                self.whim(player)
            elif roll < 0.18:
                self.host()
            elif roll < 0.19:
                self.resend(player)
            else:
                self.compare_with_snapshot(player)
        else:
            raise AssertionError(f"only {len(self.hands)} of {hands} hands were played")
        self.counts["hands"] = len(self.hands)
        if self.table.kind == "public":
            self.go_home()

    def go_home(self):
        for player in list(self.online):
            self.disconnect(player)
        self.until(lambda: self.table.idle)
        self.step(steps.Close())
        assert self.ledger["table:t"] == sum(self.ledger.values()) == 0


def _timeless(hand):
    return [{**event, "ms": 0} for event in hand if event["type"] != "hand_ended"]


def simulate(hands, seed=0):
    counts = Counter()
    while counts["hands"] < hands:
        simulation = Simulation(seed)
        try:
            simulation.run(40)
        except BaseException as error:
            error.add_note(f"seed {seed}")
            raise
        counts += simulation.counts + Counter(tables=1, steps=simulation.entry)
        seed += 1
    return counts


if __name__ == "__main__":
    print(dict(simulate(*map(int, sys.argv[1:]))), f"{time.process_time():.0f} s of CPU")
