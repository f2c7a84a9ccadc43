import pytest

from mudan import Fold, Holdem
from mudan.errors import MudanError
from mudan.room import Settings, steps
from mudan.room.control import seating
from mudan.room.people.names import distinct
from mudan.room.protocol import commands as c
from mudan.room.settings import Tournament
from tests.room.evening import friends, public


def names(evening):
    return [player["name"] for player in evening.view.room["players"]]


@pytest.mark.parametrize(
    "twin",
    ["Alice", "aLICE", "Ａｌｉｃｅ", "A lice", "Ali\u200cce", "Alice\ufe0f", "\u0410lice", "AIice"],
)
def test_a_name_that_looks_like_another_gets_a_number(twin):
    assert distinct(twin, ["Alice", "Bob"]) == f"{twin} 2"
    assert distinct(twin, ["Alice", "alice2"]) == f"{twin} 3"


@pytest.mark.parametrize(
    ("one", "other"), [("はな", "ばな"), ("José", "Jose"), ("王", "玉"), ("Kai", "Kal")]
)
def test_names_that_look_different_are_left_alone(one, other):
    assert distinct(one, [other]) == one


def test_two_people_never_share_a_name_whether_they_arrive_with_it_or_change_to_it():
    evening = friends("ann", "bob", start=False)
    evening.step(steps.Connected("twin", "Ann"))
    evening.step(steps.Renamed("bob", "ANN"))
    assert names(evening) == ["Ann", "ANN 3", "Ann 2"]
    evening.step(steps.Renamed("ann", "Anna"))
    evening.step(steps.Connected("twin", "Ann"))
    assert names(evening) == ["Anna", "ANN 3", "Ann 2"]


def test_avatars_differ_round_the_table_and_stay_with_their_owners():
    evening = public(chairs=9)
    evening.join("ann")
    owned = {}
    for guest in "bob", "cy", "dee":
        evening.join(guest)
        seats = evening.play_out().seats
        assert len({seat.avatar for seat in seats}) == len(seats)
        assert all(owned.setdefault(seat.player, seat.avatar) == seat.avatar for seat in seats)
        evening.restart()


def test_a_lock_admits_watchers_and_friends_who_left_before_it():
    evening = friends("ann", "early", start=False)
    evening.connect("watcher")
    evening.connect("rude")
    evening.do("early", c.Stand)
    evening.do("ann", c.Remove, "rude")
    for player in "early", "watcher":
        evening.disconnect(player)
    evening.do("ann", c.Lock, True)
    evening.restart()
    for player in ("early", "watcher") * 2:
        evening.connect(player)
        evening.disconnect(player)
    for player in "rude", "stranger":
        with pytest.raises(MudanError, match="locked"):
            evening.connect(player)


def test_a_room_is_never_full_of_those_who_have_gone_and_its_score_sums_to_zero(monkeypatch):
    monkeypatch.setattr(seating, "MOST_MEMBERS", 10)
    evening = friends("ann", start=False)
    evening.do("ann", c.Start)
    for number in range(15):
        evening.join(guest := f"guest{number}")
        evening.play_out(folding=[guest])
        evening.do(guest, c.Stand)
        evening.disconnect(guest)
    assert len(evening.sittings) == 10
    assert "guest14" in evening.sittings
    assert sum(row.net for row in evening.score()) == 0
    evening.do("ann", c.Lock, True)
    evening.join("guest0")


def test_a_watchers_reaction_says_whose_it_is():
    evening = friends("ann", "bob")
    evening.connect("eve")
    evening.do("eve", c.React, "clap")
    assert evening["ann"].last["events"][0]["name"] == "Eve"


def test_a_deleted_player_leaves_no_name_or_word_behind_but_stays_in_the_score():
    evening = friends("ann", "bob", tournament=Tournament())
    evening.do("ann", c.Chat, "Ann here")
    evening.do("ann", c.Configure, Settings(game=Holdem()))
    evening.act(Fold())
    evening.deal()
    assert evening.step(steps.Forget("ann")).expelled == ["ann"]
    evening.step(steps.Forget("ann"))
    assert evening["bob"].room["host"] == "bob"
    hand = evening.play_out()
    assert b"Ann" not in b"".join([*evening.log, *evening.table.welcome("bob"), hand.to_bytes()])
    assert sum(row.net for row in evening.score()) == 0


def test_one_who_resumes_after_a_deletion_loses_the_deleted_players_words():
    evening = friends("ann", "bob", start=False)
    evening.do("ann", c.Chat, "Ann here")
    evening.disconnect("bob")
    evening.step(steps.Forget("ann"))
    assert evening.connect("bob").chat == []


def test_a_chosen_avatar_is_kept_and_whoever_had_it_by_chance_gets_another():
    evening = friends("ann", "bob", start=False)
    wanted = evening["bob"].me["avatar"]
    evening.do("ann", c.Prefer, avatar=wanted)
    assert evening["ann"].me["avatar"] == wanted != evening["bob"].me["avatar"]
    evening.connect("cy")
    evening.do("cy", c.Prefer, avatar=wanted)
    evening.do("cy", c.Sit)
    assert evening["ann"].me["avatar"] == evening["cy"].me["avatar"] == wanted
