import json

import msgspec
import pytest

from mudan import Holdem, ShortDeck, Zhajinhua, bots, make_game
from mudan.client.follower import Follower
from mudan.errors import MudanError
from mudan.room import Settings
from mudan.room.protocol import commands as c
from mudan.room.settings import BombPot, Match, Tournament
from tests.room.evening import Evening, public

TABLES = [
    Settings(game=Holdem(), chips=1_500, run_it_twice=True, bomb_pot=BombPot(every=3)),
    Settings(game=Holdem(ante=10, straddle=200, big_blind_ante=100), chips=3_000),
    Settings(game=make_game("holdem", "casual-club"), match=Match(hands=100)),
    Settings(game=Holdem(), chips=10**6, tournament=Tournament(level_seconds=60)),
    Settings(game=ShortDeck(), chips=2_000),
    Settings(game=ShortDeck(fixed_entry=3, trips_beat_straight=True)),
    Settings(game=Zhajinhua(), chips=1_500),
    Settings(game=Zhajinhua(lowest_rank=9, trips_bonus=5, compare_from=1), winner_deals=True),
]


class BotEvening(Evening):
    """Three bots who know only the bytes that they are sent."""

    def __init__(self, settings):
        super().__init__("friends", settings, seed=3)
        self.views, self.bot = [], bots.create("random", seed=1)
        self.followers = {name: Follower(self.choose) for name in ("r2", "c3", "bb8")}
        for name in "host", *self.followers:
            self.connect(name)
        self.let_bots_speak()
        self.do("host", c.Start)

    def choose(self, view):
        assert view == self.table._ctx.play.live.hand.view(view.seat)
        self.views.append(view)
        is_timid = self.table.settings.tournament or self.random.random() < 0.5
        return (bots.create("always-call") if is_timid else self.bot).choose(view)

    def deliver(self, player, data):
        super().deliver(player, data)
        if player in self.followers:
            self.followers[player].receive(json.loads(data))

    def let_bots_speak(self):
        spoke = False
        for name, follower in self.followers.items():
            if command := follower.next_command():
                self.send(name, msgspec.convert(command | {"id": next(self.ids)}, c.Command))
                spoke = True
        return spoke

    def play(self, hands):
        while len(self.hands) < hands:
            if self.random.random() < 0.05:
                name = self.random.choice(list(self.followers))
                self.deliver(name, self.table.welcome(name)[0])  # as after a dropped line
            if not self.let_bots_speak():
                self.turn_over()


@pytest.mark.parametrize("settings", TABLES)
def test_its_views_equal_the_engines_and_it_never_runs_out_of_time(settings):
    evening = BotEvening(settings)
    evening.play(30)
    assert len(evening.views) > 90
    assert not any(hand.timed_out for hand in evening.hands)
    nets = {row.name.lower(): row.net for row in evening.score()}
    assert {name: follower.net for name, follower in evening.followers.items()} == nets


@pytest.mark.parametrize(
    "format", [{"tournament": Tournament(level_seconds=60)}, {"match": Match(hands=3)}]
)
def test_it_plays_an_event_to_its_end_then_another_and_then_another_game(format):
    evening = BotEvening(Settings(game=Holdem(), chips=400, **format))
    evening.do("host", c.Stand)
    for _ in range(2):
        while evening.view.room["status"] != "finished":
            if not evening.let_bots_speak():
                evening.turn_over()
        evening.let_bots_speak()
        evening.do("host", c.Start)
    evening.do("host", c.Configure, Settings(game=Holdem(), chips=400))
    if evening.view.room["status"] == "new":
        evening.do("host", c.Start)
    evening.play(len(evening.hands) + 2)
    evening.do("host", c.Configure, Settings(game=Zhajinhua(ante=1_000), chips=50_000))
    evening.play(len(evening.hands) + 4)
    assert (evening.views[-1].game.name, len(evening.hands[-1].seats)) == ("zhajinhua", 3)
    assert not any(hand.timed_out for hand in evening.hands)


def test_it_waits_through_a_pause_and_comes_back_after_being_sat_out():
    evening = BotEvening(Settings(game=Holdem()))
    evening.deal()
    evening.do("host", c.Pause)
    assert not evening.let_bots_speak()
    evening.do("host", c.Start)
    evening.until(lambda: any(p["sitting_out"] for p in evening.view.room["players"]))
    evening.play(len(evening.hands) + 3)
    assert len(evening.hands[-1].seats) == 3


def test_everyone_sees_that_it_is_a_bot_and_it_never_becomes_the_host():
    evening = BotEvening(Settings(game=Holdem()))
    evening.deal()
    assert [p["id"] for p in evening.view.room["players"] if not p["bot"]] == ["host"]
    assert all(seat["bot"] for seat in evening.view.hand[0]["seats"])
    assert evening.refusal("host", c.MakeHost, "r2") == "not_a_person"
    evening.disconnect("host")
    evening.wait(90)
    assert evening["r2"].room["host"] == "host"


def test_a_person_who_is_given_a_bots_seat_is_not_marked_as_a_bot():
    evening = BotEvening(Settings(game=Holdem()))
    evening.deal()
    evening.disconnect("r2")
    evening.connect("ann")
    evening.do("host", c.GiveSeat, "r2", "ann")
    assert {p["id"] for p in evening.view.room["players"] if p["bot"]} == {"c3", "bb8"}
    assert {s["player"] for s in evening.view.hand[0]["seats"] if s["bot"]} == {"c3", "bb8"}


def test_a_bot_may_not_sit_at_a_public_table():
    with pytest.raises(MudanError, match="only in a friend room"):
        public().join("r2", bot=True)
