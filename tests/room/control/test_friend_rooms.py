import pytest

from mudan import Call, Fold, Holdem, Raise, ShortDeck, Zhajinhua
from mudan.errors import MudanError
from mudan.room import Settings, Table, steps
from mudan.room.protocol import commands as c
from mudan.room.settings import Tournament
from tests.room.evening import friends


def nets(evening):
    return {row.name: row.net for row in evening.score()}


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        (Settings(game=ShortDeck(), chairs=10), "bad_chairs"),
        (Settings(game=Zhajinhua(), tournament=Tournament()), "no_such_tournament"),
        (Settings(game=Holdem(), chips=99), "too_few_chips"),
        (Settings(game=Holdem(straddle=10**30)), "setting_too_large"),
        (Settings(game=Zhajinhua(units=(1, 10**30))), "setting_too_large"),
        (Settings(game=Zhajinhua(max_rounds=101)), "rules_too_long"),
    ],
)
def test_settings_that_cannot_be_played_are_refused(settings, code):
    with pytest.raises(MudanError) as refused:
        Table.open("t", "friends", settings)
    assert refused.value.code == code
    assert friends("ann", start=False).refusal("ann", c.Configure, settings) == code


def test_nothing_is_dealt_until_the_host_starts_and_no_coin_ever_moves():
    evening = friends("ann", "bob", start=False)
    assert (evening["bob"].room["status"], evening.table.deadline) == ("new", None)
    assert evening.refusal("bob", c.Start) == "host_only"
    evening.do("ann", c.Start)
    evening.play_out()
    assert evening.wallet("ann") == evening.wallet("bob") == 100_000


def test_a_pause_stops_the_clock_in_mid_hand():
    evening = friends("ann", "bob")
    evening.do("ann", c.Pause)
    evening.wait(3_600)
    assert evening["bob"].turn["ms"] is None
    assert evening.refusal("bob", c.Act, evening["bob"].turn_number, Call()) == "table_paused"
    evening.do("ann", c.Start)
    assert (evening.to_act, evening["bob"].turn["ms"]) == ("bob", 30_000)


def test_a_locked_room_lets_in_only_those_who_were_there():
    evening = friends("ann", "bob")
    evening.connect("watcher")
    evening.do("ann", c.Lock, True)
    for player in "bob", "watcher":
        evening.disconnect(player)
        evening.connect(player)
    with pytest.raises(MudanError, match="locked"):
        evening.connect("eve")


def test_a_removed_player_folds_stays_in_the_score_and_can_be_locked_out():
    evening = friends("ann", "bob")
    assert evening.do("ann", c.Remove, "bob").expelled == ["bob"]
    evening.do("ann", c.Lock, True)
    evening.wait(5)
    assert nets(evening) == {"Ann": 50, "Bob": -50}
    with pytest.raises(MudanError, match="locked"):
        evening.connect("bob")


def test_the_host_adds_and_removes_ai_players():
    evening = friends("ann", start=False, chairs=2)
    evening.do("ann", c.AddAi, "strong")
    (robot,) = [player for player in evening["ann"].players.values() if player["ai"] == "strong"]
    assert evening.refusal("ann", c.AddAi) == "table_full"
    evening.do("ann", c.Remove, robot["id"])
    assert list(evening["ann"].players) == ["ann"]


def test_a_chair_from_which_the_host_removed_an_ai_player_stays_empty():
    evening = friends("ann", start=False, ai_fill=True)
    evening.do("ann", c.Remove, "ai-1")
    assert (evening.seated_ai, evening.table.settings.ai_fill) == (4, False)


def test_ai_players_never_play_by_themselves():
    evening = friends("ann", ai_fill=True)
    evening.do("ann", c.SitOut)
    evening.play_out()
    assert evening.table.deadline is None


def test_given_chips_arrive_after_the_hand_once_and_count_as_bought_in():
    evening = friends("ann", "bob")
    for _ in range(2):
        evening.send("ann", c.GiveChips("gift", "bob", 500))
    assert (evening["bob"].me["chips"], evening["bob"].me["chips_due"]) == (10_000, 500)
    evening.act(Fold())
    assert (evening["bob"].me["chips"], evening["bob"].me["bought_in"]) == (10_450, 10_500)


def test_a_broke_player_rebuys():
    evening = friends("ann", "bob", deck="As Ks Ah Kh 2c 7d 8c 2h 3c Jd 4c 4s")
    evening.act(Raise(10_000))
    evening.play_out()
    assert evening["ann"].room["status"] == "waiting"
    assert evening.refusal("ann", c.Rebuy) == "stack_is_full"
    evening.do("bob", c.Rebuy)
    assert evening.score()[1] == ("Bob", 20_000, 10_000, -10_000, None)
    evening.deal()


def test_one_who_leaves_and_returns_has_the_same_chips():
    evening = friends("ann", "bob")
    evening.act(Fold())
    evening.do("bob", c.Stand)
    evening.disconnect("bob")
    evening.join("bob")
    assert (evening["bob"].me["chips"], evening["bob"].me["bought_in"]) == (9_950, 10_000)


def test_the_game_changes_between_hands_and_keeps_seats_and_score():
    evening = friends("ann", "bob")
    evening.do("ann", c.Configure, Settings(game=ShortDeck()))
    assert evening["bob"].setup["settings"]["game"]["name"] == "holdem"
    evening.act(Fold())
    evening.deal()
    assert evening["bob"].hand[0]["game"]["name"] == "short-deck"
    ranking = evening["bob"].setup["ranking"]
    assert ranking.index("flush") < ranking.index("full_house")
    assert nets(evening) == {"Ann": 50, "Bob": -50}


def test_a_smaller_table_keeps_its_people():
    evening = friends("ann", start=False, ai_fill=True)
    evening.join("bob", "cy", chair=None)
    evening.join("dee", chair=5)
    assert evening.refusal("ann", c.Configure, Settings(game=Holdem(), chairs=3)) == (
        "too_few_chairs"
    )
    evening.do("ann", c.Configure, Settings(game=Holdem(), chairs=4, ai_fill=True))
    chairs = {player["id"]: player["chair"] for player in evening["ann"].players.values()}
    assert (set(chairs), set(chairs.values())) == ({"ann", "bob", "cy", "dee"}, {0, 1, 2, 3})


def test_a_seat_is_given_back_in_mid_hand_with_its_cards_name_and_score():
    evening = friends("ann", "bob", deck="As Ks Ah Kh")
    evening.connect("guest")
    assert evening.refusal("ann", c.GiveSeat, "bob", "guest") == "seat_in_use"
    evening.disconnect("bob")
    assert evening.refusal("ann", c.GiveSeat, "bob", "ann") == "already_playing"
    evening.do("ann", c.GiveSeat, "bob", "guest")
    assert evening["guest"].played("saw")[0]["cards"] == ["Ks", "Kh"]
    assert "guest" in evening["ann"].dealt
    evening.restart()
    evening.act(Fold(), "guest")
    assert nets(evening) == {"Ann": 50, "Bob": -50}
    assert "bob" not in evening.sittings


def test_removing_a_player_is_no_way_to_see_their_cards():
    evening = friends("ann", "bob", "cy")
    evening.connect("spy")
    evening.do("ann", c.Remove, "bob")
    assert evening.refusal("ann", c.GiveSeat, "bob", "spy") == "seat_in_use"


def test_a_pause_does_not_ask_an_ai_player_again():
    evening = friends("ann", ai_fill=True)
    evening.until(lambda: evening.to_act and evening.to_act.startswith("ai"))
    evening.do("ann", c.Pause)
    evening.do("ann", c.Start)
    assert len(evening.work) == 1


def test_a_seat_given_between_hands_brings_no_cards_with_it():
    evening = friends("ann", "bob")
    evening.act(Fold())
    evening.join("guest")
    assert evening.refusal("ann", c.GiveSeat, "bob", "guest") == "player_is_here"
    evening.disconnect("bob")
    evening.do("ann", c.GiveSeat, "bob", "guest")
    assert evening["guest"].hand == []
    assert (evening["guest"].me["chair"], evening["guest"].me["chips"]) == (1, 9_950)


def test_the_host_hands_over_the_role():
    evening = friends("ann", "bob")
    evening.do("ann", c.MakeHost, "bob")
    assert evening.refusal("ann", c.Pause) == "host_only"
    evening.do("bob", c.Pause)


def test_the_role_passes_on_while_the_host_is_gone():
    evening = friends("ann", start=False)
    evening.connect("watcher")
    evening.join("bob")
    evening.disconnect("ann")
    evening.wait(59)
    assert evening["bob"].room["host"] == "ann"
    evening.wait(2)
    assert evening["bob"].room["host"] == "bob"
    evening.connect("ann")
    assert evening["bob"].room["host"] == "ann"


def test_chat_is_one_line_of_text_that_a_latecomer_reads_too():
    evening = friends("ann", "bob")
    evening.do("bob", c.Chat, " <b>hi</b>\n\x1b[2J\u202e👨‍👩‍👧 ")
    assert [line["text"] for line in evening.connect("eve").chat] == ["<b>hi</b>  [2J👨‍👩‍👧"]
    assert evening.refusal("bob", c.Chat, " \n") == "empty_chat"


def test_a_watcher_who_reconnects_and_resends_speaks_once():
    evening = friends("ann", "bob")
    for _ in range(2):
        evening.connect("eve")
        evening.send("eve", c.Chat("line", "hello"))
        evening.disconnect("eve")
    assert len(evening["ann"].chat) == 1


def test_a_room_holds_only_so_many_watchers():
    evening = friends("ann", start=False)
    for number in range(50):
        evening.step(steps.Connected(f"watcher{number}", "Watcher"))
    with pytest.raises(MudanError, match="cannot hold"):
        evening.connect("eve")
