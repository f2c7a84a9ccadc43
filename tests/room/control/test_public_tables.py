import msgspec
import pytest

from mudan import Call, Fold, Raise
from mudan.errors import MudanError
from mudan.room import steps
from mudan.room.protocol import commands as c
from mudan.room.settings import least_buy_in, public_settings
from tests.room.evening import public


def seated(client):
    return [player for player in client.players.values() if player["chair"] is not None]


@pytest.mark.parametrize(
    ("game", "chairs", "buy_in"),
    [("zhajinhua", 5, 20_000), ("holdem", 6, 10_000), ("short-deck", 6, 20_000)],
)
def test_a_newcomer_buys_in_and_ai_players_fill_the_other_chairs(game, chairs, buy_in):
    evening = public(game)
    evening.join("ann")
    assert evening.wallet("ann") == 100_000 - buy_in
    assert [player["ai"] for player in seated(evening["ann"])] == [None] + ["casual"] * (chairs - 1)
    assert evening.ledger["table:t"] == chairs * buy_in
    assert len(evening.play_out().seats) == chairs


def test_each_room_has_its_stakes_and_its_ai():
    rooms = [public_settings("holdem", tier, 9) for tier in ("beginner", "standard", "high_roller")]
    assert [(room.game.big_blind, room.ai_level, room.chairs) for room in rooms] == [
        (100, "casual", 9),
        (500, "standard", 9),
        (2_000, "strong", 9),
    ]
    with pytest.raises(MudanError, match="seats: 5"):
        public_settings("zhajinhua", "beginner", 9)


def test_a_poorer_player_buys_in_for_what_they_have():
    evening = public()
    evening.join("ann", coins=3_000)
    assert (evening["ann"].me["chips"], evening.wallet("ann")) == (3_000, 0)


def test_zhajinhua_takes_a_hundred_antes():
    assert least_buy_in(public_settings("zhajinhua", "standard")) == 50_000
    evening = public("zhajinhua")
    evening.grant("ann", 9_999)
    assert evening.refusal("ann", c.Sit) == "cannot_afford"
    assert "ann" not in evening.sittings


def test_a_zhajinhua_player_below_a_hundred_antes_is_not_dealt_in():
    evening = public("zhajinhua")
    evening.join("ann", coins=10_000)
    evening.join("bob")
    evening.play_out(folding=["ann"])
    assert "ann" not in [seat.player for seat in evening.play_out().seats]
    assert evening.refusal("ann", c.Rebuy) == "cannot_afford"


def test_a_buy_in_must_be_in_range():
    evening = public()
    evening.grant("ann", 100_000)
    assert evening.refusal("ann", c.Sit, buy_in=10_001) == "bad_buy_in"
    assert evening.refusal("ann", c.Sit, buy_in=1_999) == "bad_buy_in"


def test_a_second_tab_makes_no_second_seat():
    evening = public()
    evening.join("ann", "ann")
    assert evening.wallet("ann") == 90_000
    assert len(evening.table.listing.people) == 1


def test_an_ai_player_gives_way_between_hands():
    evening = public()
    evening.join("ann")
    evening.deal()
    evening.join("bob")
    assert (evening["bob"].me["waiting"], evening["bob"].me["chair"]) == (True, None)
    evening.play_out()
    assert "bob" in [seat.player for seat in evening.play_out().seats]
    assert evening.seated_ai == 4


def test_a_table_of_people_is_full():
    evening = public("zhajinhua")
    evening.join(*"abcde")
    evening.grant("f", 100_000)
    assert evening.refusal("f", c.Sit) == "table_full"


@pytest.mark.parametrize(("top_up", "chips"), [(True, 10_000), (False, 9_950)])
def test_a_stack_is_topped_up_unless_that_is_turned_off(top_up, chips):
    evening = public()
    evening.join("ann")
    evening.do("ann", c.Prefer, top_up=top_up)
    evening.play_out(folding=["ann"])
    evening.deal()
    assert evening["ann"].me["chips"] == chips
    assert evening.wallet("ann") + chips == 99_950


def test_one_who_has_folded_leaves_with_their_coins_at_once():
    evening = public()
    evening.join("ann")
    evening.until(lambda: evening.to_act == "ann")
    evening.act(Fold())
    evening.do("ann", c.Stand)
    assert evening.wallet("ann") == 99_950
    assert not evening.hands


def test_one_who_leaves_all_in_is_paid_what_they_win():
    evening = public()
    evening.decks = ["As 2c 2d 2h 3c 3d Ah 7c 7d 7h 8c 8d 4s Ad Ac Ks 5s Qh 6s 9h"]
    evening.join("ann")
    evening.until(lambda: evening.to_act == "ann")
    evening.act(Raise(10_000))
    evening.do("ann", c.Stand)
    evening.until(lambda: evening.hands)
    assert evening.wallet("ann") == 150_000


def test_when_the_last_person_has_gone_every_coin_goes_home():
    evening = public()
    evening.join("ann")
    evening.deal()
    evening.disconnect("ann")
    evening.until(lambda: evening.table.idle)
    assert len(evening.hands) == 1
    evening.step(steps.Close())
    assert evening.table.closed
    assert evening.ledger["table:t"] == 0
    assert evening.wallet("ann") == 99_950


@pytest.mark.parametrize("answer", [None, Raise(1)])
def test_an_ai_player_that_fails_checks_or_folds(answer):
    evening = public()
    evening.ai = lambda view: answer
    evening.join("ann")
    evening.until(lambda: evening.to_act == "ann")
    assert len(evening["ann"].played("folded")) == 4
    evening.act(Call())
    evening.until(lambda: evening["ann"].played("checked"))


def test_an_ai_player_that_never_answers_does_not_stop_the_table():
    evening = public()
    evening.join("ann")
    evening.deal()
    evening.work.clear()
    evening.turn_over()
    assert evening["ann"].played("folded")


def test_an_ai_players_pause_depends_on_neither_its_cards_nor_its_choice():
    def pause(seed, action):
        evening = public(seed=seed)
        evening.ai = lambda view: action
        evening.join("ann")
        evening.deal()
        evening.turn_over()
        return evening.table.deadline - evening.now

    assert pause(1, Fold()) == pause(2, Raise(10_000)) > 1


def test_nobody_hosts_a_public_table_or_reveals_its_cards():
    evening = public()
    evening.join("ann")
    evening.play_out()
    assert evening.refusal("ann", c.GiveChips, "ann", 5) == "host_only"
    assert evening.refusal("ann", c.Reveal) == "practice_only"


def test_no_message_can_carry_a_deck_or_a_seed():
    schema = msgspec.json.encode(msgspec.json.schema(c.ClientMessage)).decode()
    assert not any(f'"{word}"' in schema for word in ("deck", "seed", "cards", "Card"))
    with pytest.raises(msgspec.ValidationError, match="unknown field `deck`"):
        msgspec.json.decode('{"type":"start","id":"1","deck":"As"}', type=c.ClientMessage)


def test_a_crowd_of_watchers_keeps_nobody_from_a_chair():
    evening = public()
    evening.join("ann")
    for number in range(50):
        evening.connect(f"watcher-{number}")
    evening.grant("bob", 100_000)
    evening.do("bob", c.Sit)
    assert set(evening.table.listing.people) == {"ann", "bob"}
