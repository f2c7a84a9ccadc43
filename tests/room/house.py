"""Judges the home-game options from what was asked for and the public updates alone."""

import json
from collections import Counter

from mudan.room.protocol import commands as c


class House:
    def __init__(self):
        self.settings, self.seats, self.winners, self.button = {}, [], [], None
        self.straddlers, self.agreed, self.hunters = set(), set(), set()
        self.is_called, self.counts = False, Counter()

    def note(self, player, command):
        """A command that the table has taken, before the update that it caused."""
        match command:
            case c.Prefer(straddle=True):
                self.straddlers.add(player)
            case c.Prefer(straddle=False):
                self.straddlers.discard(player)
            case c.RunIt(twice=True):
                self.agreed.add(player)
            case c.HuntRabbit():
                self.hunters.add(player)

    def rename(self, old, new):
        for players in self.straddlers, self.agreed:
            if old in players:
                players.add(new)
        self.winners = [new if player == old else player for player in self.winners]
        self.seats = [{**s, "player": new} if s["player"] == old else s for s in self.seats]

    def hear(self, update):
        for event in json.loads(update)["events"]:
            match event:
                case {"type": "setup", "settings": settings}:
                    if settings["game"]["name"] != self.settings.get("game", {}).get("name"):
                        self.winners = []
                    self.settings = settings
                    self.is_called &= bool(settings["bomb_pot"])
                case {"type": "notice", "text": {"key": key}} if "bomb_pot_called" in key:
                    self.is_called = key.endswith("called")
                case {"type": "room", "players": players}:
                    if all(player["chair"] is None for player in players):
                        self.winners, self.button = [], None
                case {"type": "new_hand", "number": number, "seats": seats}:
                    self.number, self.seats = number, seats
                    self.agreed, self.hunters, self.out = set(), set(), set()
                    self.rules = self.settings
                    self._check_winner_deals()
                case {"type": "played", "event": played}:
                    self._played(played)
                case {"type": "runs", "times": 2}:
                    asked = [s for seat, s in enumerate(self.seats) if seat not in self.out]
                    assert self.rules["run_it_twice"]
                    assert {s["player"] for s in asked if not s["ai"]} <= self.agreed
                    self.counts["two runs"] += 1
                case {"type": "runs"}:
                    self.counts["one run"] += 1

    def _played(self, event):
        match event:
            case {"type": "began", "posts": posts}:
                self._check_posts(posts)
            case {"type": "folded", "seat": seat}:
                self.out.add(seat)
            case {"type": "won", "seat": seat}:
                self.won = [*self.won, seat]
            case {"type": "rabbit_hunted", "seat": seat}:
                assert self.rules["rabbit_hunt"]
                assert self.seats[seat]["player"] in self.hunters, "nobody asked for the rabbit"
                self.counts["rabbit"] += 1
            case {"type": "ended"}:
                self.winners = [self.seats[seat]["player"] for seat in sorted(self.won)]

    def _check_winner_deals(self):
        players = [seat["player"] for seat in self.seats]
        if self.rules["winner_deals"] and self.winners and self.winners[0] in players:
            assert players[-1] == self.winners[0], "the winner did not deal"
            self.counts["winner dealt"] += 1
        self.winners, self.won = [], []

    def _check_posts(self, posts):
        option, chairs = self.rules["bomb_pot"], [seat["chair"] for seat in self.seats]
        is_due = bool(option and option["every"] and self.number % option["every"] == 0)
        by_kind = {post["kind"]: post for post in posts}
        assert (set(by_kind) == {"bomb_ante"}) == (is_due or self.is_called)
        if "bomb_ante" in by_kind:
            assert self.button not in chairs[:-1], "the button moved for a bomb pot"
            self.is_called = False
            self.counts["bomb pot"] += 1
            return
        self.button = chairs[-1]
        if "straddle" in by_kind and not self.rules["game"]["straddle"]:
            straddle, big = by_kind["straddle"], by_kind["big_blind"]
            assert (straddle["seat"], straddle["amount"]) == (big["seat"] + 1, 2 * big["amount"])
            self.straddlers.remove(self.seats[straddle["seat"]]["player"])
            self.counts["straddle"] += 1
