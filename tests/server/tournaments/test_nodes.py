import pytest

from tests.support.server import Server
from tests.support.services import Postgres
from tests.support.stored import faults_in
from tests.support.tournaments import Field, check_places, enter, go_along, shove

pytestmark = pytest.mark.slow


def test_a_tournament_survives_the_loss_of_the_node_that_runs_it(program, redis, tmp_path):
    with Postgres(program("pg_ctl")) as postgres:
        url = postgres.new_database()
        shared = {"db": url, "redis": redis.url, "pace": 0.01, "ai": "calling"}
        with Server(tmp_path / "a", **shared) as first, Server(tmp_path / "b", **shared) as second:
            players = [node.player() for node in (first, second) * 4]
            route = enter(players[0], players)
            players[0].url = second.url  # The first node runs it, so these orders are relayed.
            players[0].post(f"{route}/plan", chairs=3, chips=2_000)
            assert len(players[0].post(f"{route}/start")["tables"]) == 3
            field = Field(route, players, go_along)
            field.play_until(lambda lobby: lobby["entrants"][0]["chips"] > 2_000)
            first.kill()
            for player in players:
                player.url = second.url
            field.choose = shove
            check_places(field.finish())
            assert "node_lost" in second.log
            assert "_failed" not in first.log + second.log
        assert faults_in(url) == []
