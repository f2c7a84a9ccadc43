"""Windows has no uvloop, so the tests that depend most on the event loop also run without it."""

import pytest

from tests.server.http import test_http, test_sockets
from tests.support.rooms import deal_in
from tests.support.server import Server

pytestmark = pytest.mark.slow

test_bad_messages = test_sockets.test_a_bad_message_gets_a_code_and_disturbs_nobody
test_closing = test_sockets.test_a_socket_is_closed_with_its_reason
test_closing_once = test_sockets.test_a_close_is_sent_once_because_browsers_hide_the_code_otherwise
test_playing = test_sockets.test_a_newcomer_plays_a_hand_against_ai_players
test_resuming = test_sockets.test_a_sleeping_phone_is_sent_what_it_missed
test_bad_bodies = test_http.test_a_bad_body_is_refused_with_its_cause
test_a_rush = test_http.test_a_rush_of_newcomers_fills_tables_and_shows_in_the_lobby


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("plain"), pace=0.02, ai="calling", uvloop=False) as running:
        assert not any(name.startswith("uvloop") for name in running.census())
        yield running


def test_it_stops_cleanly_and_a_hand_goes_on_afterwards(tmp_path):
    with Server(tmp_path, uvloop=False) as server:
        players = [server.player(), server.player()]
        link, (before, _) = deal_in(players)
        assert (server.stop(), before.closed()) == (0, 1012)
        server.start()
        assert players[0].connect(link).played == before.played
        assert '"level": "error"' not in server.log
