import pytest
from msgspec.structs import replace

from mudan import Fold, Holdem, Raise, bots
from mudan.room import steps, work
from mudan.room.people import cast
from mudan.room.protocol import commands as c
from mudan.text import LANGUAGES, Phrase, catalogue, word
from tests.room.evening import friends, public
from tests.tournaments.online.venue import Venue


def rivals_in(hand):
    return [cast.rival_named(seat.name) for seat in hand.seats if seat.ai]


def questions(evening):
    """Plays a hand, and gives who was asked with the habits that they were asked to have."""
    asked, answer = set(), evening.answer

    def note(given):
        if isinstance(given, steps.Decide):
            name = evening.view.hand[0]["seats"][given.view.seat]["name"]
            asked.add((name["key"], given.level, given.rival))
        return answer(given)

    evening.answer = note
    evening.play_out()
    return asked


def test_a_name_brings_its_habits_to_any_level_that_has_them_and_through_a_restart():
    for tier in "beginner", "standard":
        evening = public(tier=tier)
        evening.join("ann")
        evening.restart()
        asked = questions(evening)
        assert len(asked) == 5
        assert all(key == f"rival.{rival}" for key, _, rival in asked)


def test_the_strong_players_are_masks_and_play_exactly_as_the_level_does():
    evening = public(tier="high_roller")
    evening.join("ann", coins=10**8)
    asked = questions(evening)
    assert {(key[:8], level, rival) for key, level, rival in asked} == {
        ("room.ai.", "strong", None)
    }
    player = work._player(steps.Decide(1, "strong", None), effort=1)
    assert repr(player) == repr(bots.create("strong"))


def test_a_worker_plays_the_habits_that_it_is_given():
    view = Holdem().deal([10_000] * 6, deck="As Ah 7c Ad Ac Ks Kh Kd 2d").view(2)
    asked = steps.Decide(1, "casual", view, rival="daredevil")
    assert Fold() not in {work.perform(asked).action for _ in range(30)}
    assert Fold() in {work.perform(replace(asked, rival=None)).action for _ in range(30)}


def test_a_full_table_has_no_two_alike_and_a_new_level_changes_the_cast():
    evening = friends("ann", chairs=10, ai_fill=True, ai_level="casual")
    first = rivals_in(evening.play_out())
    assert len(set(first) - {None}) == 9
    for level, expected in ("strong", {None}), ("standard", set(first)):
        evening.do("ann", c.Configure, replace(evening.table.settings, ai_level=level))
        evening.play_out()
        hand = evening.play_out()
        assert set(rivals_in(hand)) == expected
        assert {seat.ai for seat in hand.seats} == {None, level}
    assert sum(row.net for row in evening.score()) == 0


@pytest.mark.parametrize(("level", "rivals"), [("casual", 10), ("strong", 0)])
def test_a_tournament_of_200_enters_each_name_once(level, rivals):
    venue = Venue(fill_to=200, ai_level=level)
    venue.register("host")
    venue.order("host", c.Start)
    names = [entrant.name for entrant in venue.state.entrants.values()]
    assert len({word(name) for name in names}) == 200
    assert sum(cast.rival_named(name) is not None for name in names) == rivals
    assert sum(map(cast.is_mask, names)) == 199 - rivals


def test_a_person_cannot_pass_for_a_rival():
    assert cast.rival_named(Phrase("rival.rock")) == "rock"
    assert cast.rival_named("rival.rock") is None


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_rival_has_all_its_texts(lang):
    for rival in cast.RIVALS:
        keys = [f"rival.{rival}{line}" for line in ("", ".hello", ".won", ".took", ".lost")]
        assert {*keys, f"you.{rival}.poker", f"you.{rival}.zhajinhua"} <= catalogue(lang).keys()
        assert not catalogue(lang)[keys[0]].endswith("さん")  # The dealer adds it.


def talk_with_cards(game, seed):
    """The cards differ with the seed. The AI players raise and then fold, and show nothing."""
    evening, heard = public(game, seed=seed), []

    def bet_or_give_way(view):

        if view.pot >= 16 * view.game.stake or not view.legal.raise_to:
            return Fold()
        return Raise(view.legal.raise_to[0])

    evening.ai, tell = bet_or_give_way, evening.tell

    def listen(outcome):
        before = len(evening["ann"].talk) if evening.clients else 0
        tell(outcome)
        for said in evening["ann"].talk[before:] if evening.clients else ():
            heard.append((evening.now, len(evening.hands), said["player"], said["phrase"]["key"]))

    evening.tell = listen
    evening.join("ann")
    for _ in range(12):
        evening.play_out(folding=["ann"])
    return evening, heard


@pytest.mark.parametrize("game", ["zhajinhua", "holdem", "short-deck"])
def test_talk_is_sparing_and_the_same_whatever_the_hidden_cards(game):
    (one, heard), (other, heard_again) = (talk_with_cards(game, seed) for seed in (1, 2))
    assert all(a.events != b.events for a, b in zip(one.hands, other.hands, strict=True))
    assert heard == heard_again
    assert heard[0][-1].endswith(".hello")
    assert 2 <= len(heard) <= 1 + 12 // 3
    one.restart()
    one.clients.clear()
    assert one.connect("ann").chat == []
