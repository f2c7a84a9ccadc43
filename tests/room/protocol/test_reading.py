import json

import pytest

from mudan.errors import MudanError
from mudan.room.protocol.reading import check_fields
from mudan.text import LANGUAGES

HOLDEM = {"name": "holdem"}


@pytest.mark.parametrize(
    ("settings", "code", "field"),
    [
        ({"chips": 0}, "bad_room_setting", "chips"),
        ({"chips": None}, "bad_room_setting", "chips"),
        ({"chips": 10**30}, "bad_room_setting", "chips"),
        ({"chairs": 2.5}, "bad_room_setting", "chairs"),
        ({"clock": 1}, "bad_room_setting", "clock"),
        ({"time_bank": "x"}, "bad_room_setting", "time_bank"),
        ({"ai_fill": 1}, "bad_room_setting", "ai_fill"),
        ({"ai_level": "perfect"}, "bad_room_setting", "ai_level"),
        ({"tournament": {"level_seconds": 0}}, "bad_room_setting", "tournament.level_seconds"),
        ({"game": {"name": "zhajinhua", "units": [2, 1]}}, "bad_rule", "game.units"),
        ({"game": {"name": "zhajinhua", "units": [1, None]}}, "bad_rule", "game.units"),
        ({"game": {"name": "zhajinhua", "ante": None}}, "bad_rule", "game.ante"),
        ({"game": HOLDEM | {"big_blind": 1.5}}, "bad_rule", "game.big_blind"),
        ({"game": HOLDEM | {"small_blind": 500}}, "small_blind_too_large", "game.small_blind"),
        ({"game": HOLDEM | {"straddle": 5}}, "straddle_too_small", "game.straddle"),
        ({"game": {"name": "short-deck", "ante": 0}}, "no_forced_bet", "game.ante"),
    ],
)
def test_a_bad_setting_is_named_in_the_players_words(settings, code, field):
    message = json.dumps({"type": "configure", "settings": {"game": HOLDEM} | settings}).encode()
    with pytest.raises(MudanError) as refused:
        check_fields(message, within="settings")
    error = refused.value
    assert (error.code, error.params["field"]) == (code, field)
    for lang in LANGUAGES:
        assert not any(mark in error.message(lang) for mark in ("`", "_", "None", "(2, 1)"))
    assert field.rpartition(".")[2] not in error.message("ja")


@pytest.mark.parametrize(
    "data", [b"", b"[1]", b"\xff", b'{"game": 5}', b'{"game": {"name": []}, "clock": null}']
)
def test_what_is_not_a_bad_value_is_left_to_the_decoder(data):
    assert check_fields(data) is None
