import msgspec
import pytest

from mudan.errors import MudanError
from mudan.games import Holdem, ShortDeck, Zhajinhua
from mudan.room.protocol import commands as c
from mudan.room.protocol.reading import check_fields
from mudan.room.settings import BombPot, Match, Settings, Tournament
from mudan.room.table import Table
from tests.room.evening import friends

SWITCHED_ON = {
    "run_it_twice": True,
    "optional_straddle": True,
    "bomb_pot": BombPot(),
    "rabbit_hunt": True,
    "winner_deals": True,
}


def refusal(kind, **settings):
    try:
        Table.open("t", kind, Settings(**settings))
    except MudanError as error:
        return error.code, error.params["field"]
    return None


@pytest.mark.parametrize("option", SWITCHED_ON)
@pytest.mark.parametrize(
    ("game", "fitting"),
    [
        (Holdem(), {"run_it_twice", "optional_straddle", "bomb_pot", "rabbit_hunt"}),
        (ShortDeck(), {"run_it_twice", "bomb_pot", "rabbit_hunt"}),
        (Zhajinhua(), {"winner_deals"}),
    ],
)
def test_an_option_goes_only_with_its_games_and_in_a_friend_room(game, fitting, option):
    chosen = {"game": game, option: SWITCHED_ON[option]}
    expected = None if option in fitting else ("option_not_for_game", option)
    assert refusal("friends", **chosen) == expected
    for kind in "public", "practice":
        assert refusal(kind, **chosen) == ("option_for_friends", option)


@pytest.mark.parametrize("option", ["run_it_twice", "optional_straddle", "bomb_pot", "rabbit_hunt"])
def test_a_tournament_takes_only_the_rabbit_hunt(option):
    chosen = {"game": Holdem(), "tournament": Tournament(), option: SWITCHED_ON[option]}
    expected = None if option == "rabbit_hunt" else ("option_not_for_format", option)
    assert refusal("friends", **chosen) == expected


@pytest.mark.parametrize("option", ["run_it_twice", "optional_straddle", "bomb_pot", "rabbit_hunt"])
def test_a_match_takes_no_option_that_is_for_ring_games(option):
    refused = refusal("friends", game=Holdem(), match=Match(), **{option: SWITCHED_ON[option]})
    is_for_rings = option in ("optional_straddle", "bomb_pot")
    assert refused == (("option_not_for_format", option) if is_for_rings else None)


def test_a_straddle_is_either_fixed_or_optional():
    both = Settings(game=Holdem(straddle=200), optional_straddle=True)
    assert friends("ann", start=False).refusal("ann", c.Configure, both) == "straddle_is_fixed"


@pytest.mark.parametrize(("name", "value"), [("every", 1), ("ante", 0), ("ante", "two")])
def test_a_bad_number_of_a_bomb_pot_is_named(name, value):
    with pytest.raises(MudanError) as refused:
        check_fields(msgspec.json.encode({"bomb_pot": {name: value}}))
    assert refused.value.params["field"] == f"bomb_pot.{name}"
    assert "bomb pot" in str(refused.value)
