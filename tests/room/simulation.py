"""Evenings at real tables, with everything that can happen happening at random.

`python -m tests.room.simulation HANDS [FIRST_SEED]` plays that many hands.
"""

import json
import random
import sys
import time
from collections import Counter
from typing import get_args

import msgspec

from mudan import Call, Check, Compare, Fold, Holdem, Look, Muck, Raise, ShortDeck, Show, Zhajinhua
from mudan.errors import MudanError
from mudan.room import Settings, Table, steps
from mudan.room.control.home_options import options_for
from mudan.room.formats import format_for
from mudan.room.kinds import POLICIES
from mudan.room.protocol import commands as c
from mudan.room.settings import PUBLIC_CHAIRS, STAKES, BombPot, Match, Tournament, public_settings
from tests.room.evening import Evening
from tests.room.house import House
from tests.room.referee import Referee
from tests.room.scorer import Scorer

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
    Zhajinhua(lowest_rank=10, trips_bonus=10, straight_flush_bonus=5, suits_break_ties=True),
    Zhajinhua(lowest_rank=7, straight_beats_flush=True, trips_bonus=50),
]


def any_settings(rng):
    game = rng.choice([Holdem(), *GAMES])
    contest = not isinstance(game, Zhajinhua) and rng.random() < 0.2
    return Settings(
        game=game,
        chairs=rng.randint(2, game.most_players),
        chips=rng.choice([300, 2_000, 10_000]),
        clock=rng.choice([None, 5, 30]),
        time_bank=rng.choice([0, 20]),
        ai_fill=rng.random() < 0.4,
        tournament=Tournament(level_seconds=120) if contest else None,
        match=Match(hands=rng.choice([1, 3, 8])) if not contest and rng.random() < 0.3 else None,
    )


def any_home_game(rng):
    settings = any_settings(rng)
    allowed = format_for(settings, POLICIES["friends"].format).home_options
    options = {o: rng.random() < 0.6 for o in options_for(settings.game) if o in allowed}
    if "bomb_pot" in options:
        options["bomb_pot"] = rng.choice([None, BombPot(), BombPot(every=3, ante=5)])
    if getattr(settings.game, "straddle", 0):
        options["optional_straddle"] = False
    return msgspec.structs.replace(settings, **options)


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
            settings = any_home_game(rng) if kind == "friends" else any_settings(rng)
        if kind == "practice":
            settings = msgspec.structs.replace(
                settings, ai_fill=True, tournament=None, match=None, clock=None
            )
        super().__init__(kind, settings, seed, pace=rng.choice([0, 1]))
        self.referee, self.counts, self.sent = Referee(), Counter(), {}
        self.ai, self.scorer = self.any_decision, Scorer()
        self.house, self.taken = House(), None
        self.people = PEOPLE[: 1 if kind == "practice" else rng.randint(2, 8)]
        self.connect(self.people[0])

    def any_decision(self, view):
        legal = view.legal
        raises = [Raise(to) for to in legal.raise_to[:1]]
        actions = [Fold(), Fold(), Call(), Call(), Check(), Check(), Look(), *raises]
        return self.random.choice([*filter(legal.allows, actions), None, Raise(-1)])

    def commit(self, outcome):
        super().commit(outcome)
        self.counts["match"] += self.scorer.hear(outcome, self.table.settings)
        if self.taken and outcome.entry:
            self.house.note(*self.taken)
        if outcome.public:
            self.house.hear(outcome.public)
            self.referee.hear(outcome.public, self.deck)
            if b'"new_hand"' in outcome.public and not self.table.settings.tournament:
                people = {
                    seat["player"] for seat in self.referee.opening["seats"] if not seat["ai"]
                }
                assert people <= set(self.online), "someone who had gone was dealt in"
            self.check_pace(outcome.public)
        for player, update in outcome.private.items():
            self.referee.secrets.check(player, update)
        if outcome.entry and outcome.entry.checkpoint and self.table.kind == "friends":
            score = self.score()
            assert sum(row.net for row in score) == 0
            assert self.scorer.has_dealt or all(row.now >= 0 for row in score)

    def check_pace(self, update):
        """A bet is shown for its usual time, unless one person is alone with the AI players."""
        players = self.table._ctx.roster.people
        here = [p for p in players if p.connected or p.seated]
        for event in json.loads(update)["events"]:
            is_bet = event["type"] == "played" and event["event"]["type"] in ("called", "raised")
            if is_bet and self.pace and event.get("ms") != 300:
                was_asked = self.table._ctx.state.deal.skipped
                assert len(here) == 1 or self.table.kind == "practice" or not here, "hurried"
                assert was_asked or (here and here[0].connected), "hurried for nobody"
                self.counts["hastened" if event.get("ms") else "skipped"] += 1

    def deliver(self, player, data):
        if data.startswith(b'{"type":"snapshot"'):
            self.referee.secrets.check(player, data)
        super().deliver(player, data)

    def send(self, player, command):
        self.taken = player, command
        try:
            outcome = super().send(player, command)
        finally:
            self.taken = None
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
        self.house.rename(command.player, command.to)
        self.scorer.rename(command.player, command.to)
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
        elif self.waits_for_learner(client):
            self.attempt(player, rng.choice([c.NextHand, c.NextHand, c.Reveal]))
        if client.room["status"] != "playing" and client.room["host"] in self.online:
            self.attempt(client.room["host"], c.Start)

    def waits_for_learner(self, client):
        is_asked = self.table.kind == "practice" and not client.yours["auto_deal"]
        return client.events("revealed") or (is_asked and client.events("hand_ended"))

    def whim(self, player):
        rng, client = self.random, self[player]
        price = rng.choice(client.turn["prices"]) if client.turn else 0
        turn = client.turn_number - (rng.random() < 0.1)
        choices = [
            (c.Stand,),
            (c.SitOut,),
            (c.Rebuy,),
            (c.Prefer, rng.random() < 0.3, rng.random() < 0.5, rng.random() < 0.7),
            (c.Chat, "hello"),
            (c.QuickChat, "hurry"),
            (c.React, "clap"),
            (c.Prefer, None, None, None, None, rng.random() < 0.9),
            (c.RunIt, turn, True),
            (c.HuntRabbit, turn),
            (c.Skip,),
            (c.Prefer, *[None] * 5, rng.random() < 0.7, rng.choice(get_args(c.Speed))),
            (c.Reveal,),
            (c.Pause,),
            *[(c.Act, turn, action) for action in (Look(), Look(), Show(), Fold())],
            *[(c.ActAhead, turn, choice, price or 0) for choice in get_args(c.Choice) * 2],
        ]
        self.attempt(player, *rng.choice(choices))

    def host(self):
        rng, client = self.random, self.view
        if (host := client.room["host"]) in self.online:
            someone, other = (rng.choice(list(client.players)) for _ in range(2))
            gone = [
                player
                for player in client.players
                if player in self.people and player not in self.online
            ]
            choices = [
                (c.Pause,),
                (c.EndMatch,),
                (c.Lock, rng.random() < 0.2),
                (c.Remove, someone),
                (c.AddAi, None, rng.choice([None, rng.randrange(10)])),
                (c.GiveChips, someone, rng.randint(1, 500)),
                (c.TakeChips, someone, rng.choice([1, 300, 10_000])),
                (c.Configure, any_home_game(rng)),
                (c.CallBombPot, rng.random() < 0.8),
                (c.GiveSeat, someone, other),
                *[(c.GiveSeat, player, other) for player in gone[:1]] * 2,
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
        self.counts["restart when asked"] += any(c.runs_asked for c in self.online.values())
        self.restart(self.random.random() * 100, connected=self.random.random() < 0.5)
        self.counts["restart"] += 1

    def story(self, player, table):
        return _timeless(json.loads(table.welcome(player)[0])["hand"])

    def compare_with_snapshot(self, player):
        snapshot = self.table.welcome(player)[0]
        self.referee.secrets.check(player, snapshot)
        client, fresh = self[player], json.loads(snapshot)
        assert (client.room, client.setup) == (fresh["room"], fresh["setup"])
        assert client.standings[-10:] == fresh["standings"]
        avatars = [p["avatar"] for p in client.room["players"] if p["chair"] is not None]
        names = [str(p["name"]) for p in client.room["players"]]
        assert (len(set(avatars)), len(set(names))) == (len(avatars), len(names))
        own = json.loads(self.table.welcome(player)[-1])
        assert client.yours | {"seat_ms": 0} == own | {"seat_ms": 0}
        assert not fresh["hand"] or _timeless(client.hand) == _timeless(fresh["hand"])
        assert (client.turn or {}).get("offer") == (fresh["turn"] or {}).get("offer")
        assert (client.runs_asked or {}).get("agreed") == (fresh["runs_asked"] or {}).get("agreed")

    def use_options(self):
        """Does what is on offer besides a turn, such as the rabbit hunt. Says whether it did."""
        rng, client = self.random, self.view
        here = [player for player in client.dealt if player in self.online]
        ended = client.events("hand_ended")
        if client.runs_asked and rng.random() < 0.05:
            self.crash()
        elif here and client.runs_asked and rng.random() < 0.9:
            self.attempt(rng.choice(here), c.RunIt, client.runs_asked["turn"], rng.random() < 0.9)
        elif here and ended and ended[-1]["can_hunt"] and rng.random() < 0.3:
            self.attempt(rng.choice(here), c.HuntRabbit, ended[-1]["turn"])
        elif here and ended and self.table.kind == "practice" and rng.random() < 0.1:
            self.attempt(here[0], c.Reveal)
        elif here and client.setup["settings"]["optional_straddle"] and rng.random() < 0.1:
            self.attempt(rng.choice(here), c.Prefer, straddle=True)
        else:
            return False
        return True

    def play_on(self):
        rng = self.random
        if self.online and self.use_options():
            return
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
        elif not self.waits_for_learner(client):
            players = [p for p in client.room["players"] if p["chair"] is not None]
            least = 0 if settings.match else client.setup["least_stack"]
            able = [p for p in players if p["chips"] >= least]
            ready = [p for p in able if p["connected"] and not p["sitting_out"]]
            willing = able if settings.tournament else ready
            people = [p for p in willing if p["id"] in self.online and not p["sitting_out"]]
            assert len(willing) < 2 or not people

    def run(self, hands):
        rng = self.random
        for _ in range(hands * 1_000):
            if len(self.hands) >= hands:
                break
            roll = rng.random()
            player = rng.choice(list(self.online)) if self.online else None
            if player is None and roll < 0.1 and self.table._ctx.state.door.locked:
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
        counts += (
            simulation.counts + simulation.house.counts + Counter(tables=1, steps=simulation.entry)
        )
        seed += 1
    return counts


if __name__ == "__main__":
    print(dict(simulate(*map(int, sys.argv[1:]))), f"{time.process_time():.0f} s of CPU")
