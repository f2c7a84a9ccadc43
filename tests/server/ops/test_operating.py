import logging
import re
import ssl
import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus

from bench.rig.ports import free_port
from mudan.errors import MudanError
from mudan.server import config
from mudan.server.http import addresses
from mudan.server.ops.logs import JsonFormatter
from tests.support.client import Player, play_out
from tests.support.rooms import deal_in, open_room
from tests.support.server import ROOT, Server
from tests.support.services import Nginx

MUDAN = [sys.executable, "-c", "from mudan.cli.main import main; main()"]
HOSTING = ROOT / "docs" / "hosting.md"


def example(language):
    return re.search(rf"```{language}\n(.*?)```", HOSTING.read_text(), re.DOTALL)[1]


def test_a_flag_beats_the_environment_which_beats_the_file(tmp_path):
    file = tmp_path / "mudan.toml"
    file.write_text('port = 1\nmax-players = 2\nmax_tables = 3\ndb = "postgresql://db/room"')
    environment = {"MUDAN_PORT": "10", "MUDAN_MAX_PLAYERS": "20", "MUDAN_CONFIG": str(file)}
    settings = config.load({"port": 100, "host": None, "data": "here"}, environment, None)
    assert settings == config.Config(port=100, max_players=20, max_tables=3, data="here")


def test_the_manuals_settings_file_is_valid(tmp_path):
    (file := tmp_path / "mudan.toml").write_text(example("toml"))
    assert config.load({}, {}, file).public_url == "https://cards.example.org"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prot = 80", "Did you mean: port"),
        ("pace = 0", "unknown setting"),
        ("port = 70000", "<= 65535"),
        ('log_level = "loud"', "debug, info, warning, error"),
        ("port = ", "line 1|end of document"),
        ('public_url = "cards.example.org"', "such as https://"),
        ('public_url = "https://example.org/cards"', "only a scheme"),
        ('trusted_proxy = ["*"]', "trusted-proxy"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, cause):
    (file := tmp_path / "mudan.toml").write_text(text)
    with pytest.raises(MudanError, match=cause):
        config.load({}, {}, file)


def test_a_variable_is_named_when_it_is_wrong_or_misspelt():
    assert config.load({}, {"MUDAN_LOG_LEVEL": "WARNING"}, None).log_level == "warning"
    with pytest.raises(MudanError, match="MUDAN_MAX_PLAYERS is not valid"):
        config.load({}, {"MUDAN_MAX_PLAYERS": "lots"}, None)
    environment = dict.fromkeys(["MUDAN_MAX_PLAYER", "MUDAN_PORT", "MUDAN_LANG", "PATH"], "1")
    assert config.misspelt(environment) == {"MUDAN_MAX_PLAYER": "MUDAN_MAX_PLAYERS"}


def test_an_exception_is_logged_without_what_it_quotes():
    error = ValueError("As Kh")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (ValueError, error, None)})
    line = JsonFormatter().format(record)
    assert '"error": "ValueError"' in line
    assert "As Kh" not in line


@pytest.mark.slow
def test_serving_the_lan_prints_its_address_and_qr_code_and_links_use_it(tmp_path):
    if (lan := addresses.lan_address()) is None:
        pytest.skip("this machine has no network address")
    command = [*MUDAN, "serve", "--host", "0.0.0.0", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            banner = ""
            while "Ctrl-C" not in banner and (line := process.stdout.readline()):
                banner += line
            port = re.search(r"http://127.0.0.1:(\d+)", banner)[1]
            assert f"http://{lan}:{port}" in banner
            assert banner.count("\n") > 12
            host = Player(f"http://127.0.0.1:{port}")
            host.sign_up()
            assert open_room(host)["url"].startswith(f"http://{lan}:{port}/r/")
        finally:
            process.terminate()
    assert process.returncode == 0


@pytest.mark.slow
def test_a_port_in_use_is_explained(server, tmp_path):
    command = [*MUDAN, "serve", "--port", str(server.port), "--data", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr.startswith(f"mudan: Cannot listen on 127.0.0.1:{server.port}")


@pytest.mark.slow
def test_the_manuals_nginx_set_up_carries_a_hand_over_tls(program, tmp_path):
    key, certificate = tmp_path / "privkey.pem", tmp_path / "fullchain.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    files = ["-keyout", key, "-out", certificate, "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([program("openssl"), *request.split(), *files], check=True, capture_output=True)
    tls = ssl.create_default_context(cafile=certificate)
    # The client reads and writes on two threads, which can hang on TLS 1.3's late session tickets.
    tls.maximum_version = ssl.TLSVersion.TLSv1_2
    nginx, port = Nginx(program("nginx")), free_port()
    url = f"https://127.0.0.1:{nginx.port}"
    nginx.site = (
        example("nginx")
        .replace("listen 443", f"listen 127.0.0.1:{nginx.port}")
        .replace("127.0.0.1:8000", f"127.0.0.1:{port}")
        .replace("/etc/letsencrypt/live/cards.example.org", str(tmp_path))
    )
    with Server(tmp_path, port=port, public_url=url + "/", throttles=True), nginx:
        players = [Player(url, tls=tls, headers={"Origin": url}) for _ in range(2)]
        for player in players:
            player.sign_up()
        assert all(cookie.secure for cookie in players[0].http.cookies.jar)
        link, sockets = deal_in(players)
        assert link["url"] == f"{url}/r/{link['code']}"
        play_out(sockets)

        framed = Player(url, tls=tls)
        framed.sign_up()
        with pytest.raises(InvalidStatus, match="403"):
            framed.dial(link, origin="https://elsewhere.example")

        # Limits fall on the address that nginx saw, not on nginx, nor on one that a client claims.
        guessers = [
            Player(url, tls=tls, source="127.0.0.2", headers={"X-Forwarded-For": f"192.0.2.{n}"})
            for n in range(20)
        ]
        assert "too_many_requests" in {each.error("/api/join", code="0") for each in guessers}
        assert players[1].post("/api/join", code=link["code"]) == link
        for player in players:
            player.close()
