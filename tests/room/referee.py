"""Judges secrecy and the blinds from the deck and the public updates, without the room's code."""

import json
import re

CARD = re.compile(rb'"([2-9TJQKA][cdhs])"')
BIG_BLINDS = ("big_blind", "button_blind")


class Secrets:
    """Which cards of the latest hand each player may know."""

    def __init__(self):
        self.players, self.public, self.known = [], set(), []
        self.may_show = set()

    def deal(self, opening, deck):
        self.players = [seat["player"] for seat in opening["seats"]]
        count = len(self.players)
        self.game = opening["game"]
        self.blind = opening["game"]["name"] == "zhajinhua"
        dealt = count * (3 if self.blind else 2)
        self.cards = [set(deck[seat:dealt:count]) for seat in range(count)]
        self.stub, self.streets = list(deck[dealt:]), 0
        self.known = [set() if self.blind else set(cards) for cards in self.cards]
        self.public, self.compares, self.folded, self.may_show = set(), [], set(), set()
        self.showdown = False

    def note(self, event):
        seat = event.get("seat")
        match event["type"]:
            case "board_dealt":
                self._turn_up(3 if event["street"] == "flop" else 1)
            case "rabbit_hunted":
                for count in (3, 1, 1)[self.streets :]:
                    self._turn_up(count)
            case "showdown_began":
                self.showdown = True
            case "showed":
                at_showdown = self.showdown and seat not in self.folded
                assert at_showdown or self.players[seat] in self.may_show or self._earns(seat)
                self.public |= self.cards[seat]
            case "looked":
                self._learn(seat, seat)
            case "folded" | "mucked":
                self._out(seat)
            case "compared":
                self.compares.append((seat, event["other"]))
                self._out(event["loser"])
            case "challenged":
                self.compares += [(seat, other) for other in event["opponents"]]
                for loser in event["opponents"] if event["won"] else [seat]:
                    self._out(loser)
            case "ended":
                for one, other in self.compares:
                    self._learn(one, other)
                    self._learn(other, one)
                for each in range(len(self.players)):
                    self._learn(each, each)

    def _earns(self, seat):
        """Whether this is the last player in, with a hand that a bonus is paid on."""
        ranks = sorted("23456789TJQKA".index(card[0]) for card in self.cards[seat])
        is_run = ranks in ([ranks[0], ranks[0] + 1, ranks[0] + 2], [0, 1, 12])
        is_suited = len({card[1] for card in self.cards[seat]}) == 1
        earns = (len(set(ranks)) == 1 and self.game.get("trips_bonus")) or (
            is_run and is_suited and self.game.get("straight_flush_bonus")
        )
        return earns and set(range(len(self.players))) - self.folded == {seat}

    def _turn_up(self, count):
        """A street follows a burnt card, in whichever run."""
        self.public.update(self.stub[1 : 1 + count])
        self.stub, self.streets = self.stub[1 + count :], self.streets + 1

    def _out(self, seat):
        self.folded.add(seat)
        self._learn(seat, seat)

    def _learn(self, seat, whose):
        self.known[seat] |= self.cards[whose]

    def check(self, player, data):
        cards = {card.decode() for card in CARD.findall(data)} - self.public
        if cards and player in self.players:
            cards -= self.known[self.players.index(player)]
        assert not cards, f"{player} was sent {cards}"


class Blinds:
    """Betting rule 13."""

    def __init__(self):
        self.seated = {}
        self.forget()

    def forget(self):
        self.game = self.chair = None
        self.paid = set()
        self.square = {}
        """The chairs of those who have paid since the blind last went by them."""

    def deal(self, opening, posts):
        if posts[0]["kind"] == "bomb_ante":  # The blinds stay put, and the rule holds across it.
            return
        chairs = {seat["player"]: seat["chair"] for seat in opening["seats"]}
        players = list(chairs)
        if opening["game"]["name"] != self.game:
            self.forget()
            self.game, self.square = opening["game"]["name"], dict(self.seated)
        if self.game == "zhajinhua":
            return

        def posting(*kinds):
            return {players[post["seat"]] for post in posts if post["kind"] in kinds}

        (blind,) = posting(*BIG_BLINDS)
        paying = posting(*BIG_BLINDS, "late_blind")
        # The exception: a late blind and a big blind were left alone at the table.
        assert not paying & self.paid or set(players) <= self.paid, "a big blind twice running"
        if self.chair is not None:
            moved = (chairs[blind] - self.chair) % 10 or 10
            passed = {(self.chair + step) % 10 for step in range(1, moved)}
            self.square = {p: chair for p, chair in self.square.items() if chair not in passed}
        for player, chair in chairs.items():
            if player in paying | self.paid | posting("straddle"):
                self.square[player] = chair
            # Heads-up the button posts the small blind, and the big blind comes next.
            assert self.square.get(player) == chair or len(players) == 2, f"{player} dodged"
        self.chair, self.paid = chairs[blind], paying


class Referee:
    def __init__(self):
        self.secrets, self.blinds = Secrets(), Blinds()

    def hear(self, update, deck):
        blinds = self.blinds
        for event in json.loads(update)["events"]:
            match event:
                case {"type": "new_hand"}:
                    self.opening = event
                    self.secrets.deal(event, deck)
                case {"type": "played", "event": played}:
                    self.secrets.note(played)
                    if played["type"] == "began":
                        blinds.deal(self.opening, played["posts"])
                case {"type": "revealed"}:
                    self.secrets.public.update(*self.secrets.cards)
                case {"type": "room", "players": players}:
                    blinds.seated = {p["id"]: p["chair"] for p in players if p["chair"] is not None}
                    if not blinds.seated:
                        blinds.forget()
                case {"type": "setup", "settings": {"game": {"name": name}}} if name != blinds.game:
                    blinds.forget()
                case {"type": "notice", "text": {"key": "room.tournament_began"}}:
                    blinds.forget()
        self.secrets.check(None, update)

    def rename(self, old, new):
        secrets, blinds = self.secrets, self.blinds
        secrets.players = [{old: new, new: None}.get(player, player) for player in secrets.players]
        blinds.paid = {new if player == old else player for player in blinds.paid}
        if old in blinds.square:
            blinds.square[new] = blinds.square.pop(old)
