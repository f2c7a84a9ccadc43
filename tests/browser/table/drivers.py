"""Drives Debian's Firefox and WebKit, which Playwright cannot: it needs its own builds of them.

Firefox speaks WebDriver BiDi by itself, and WebKit's driver speaks classic WebDriver.
"""

import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from bench.rig.ports import free_port
from tests.support.server import wait_until

PATIENCE_SECONDS = 120

# Firefox makes no request of its own, and can look up no name.
FIREFOX_PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


@contextmanager
def running(command, folder, **variables):
    """A program with `folder` as its home, which ends with every process that it started."""
    home = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
    with (
        (folder / "programs.log").open("a") as log,
        subprocess.Popen(
            command,
            env=home | variables,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def await_port(port):
    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_until(is_listening, PATIENCE_SECONDS)


def click_at(x, y):
    """Both protocols take a pointer's moves in this form."""
    steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox:
    @classmethod
    @contextmanager
    def start(cls, program, folder):
        lines = [f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_PREFERENCES.items()]
        (folder / "user.js").write_text("\n".join(lines))
        port = free_port()
        command = [program("firefox-esr"), "--headless", "--no-remote", "--profile", str(folder)]
        command += ["--remote-debugging-port", str(port), "about:blank"]
        with running(
            command, folder, MOZ_CRASHREPORTER_DISABLE="1", MOZ_REMOTE_SETTINGS_DEVTOOLS="1"
        ):
            await_port(port)
            address = f"ws://127.0.0.1:{port}/session"
            with connect(address, proxy=None, open_timeout=PATIENCE_SECONDS) as line:
                yield cls(line)

    def __init__(self, line):
        self.line, self.ids = line, count()
        self.ask("session.new", capabilities={})
        self.tab = self.ask("browsingContext.getTree")["contexts"][0]["context"]
        phone = {"width": 360, "height": 640}
        self.ask("browsingContext.setViewport", context=self.tab, viewport=phone)

    def ask(self, method, **params):
        self.line.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.line.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.ask("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def call(self, function, *values):
        script = f"(async () => JSON.stringify(await ({function})(...{json.dumps(values)})))()"
        target = {"context": self.tab}
        answer = self.ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"].get("value", "null"))

    def click(self, x, y):
        self.ask("input.performActions", context=self.tab, actions=click_at(x, y))


class WebKit:
    """Its small browser has no updates or telemetry to turn off, and needs a screen."""

    @classmethod
    @contextmanager
    def start(cls, program, folder):
        port = free_port()
        driver = [program("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
        screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        plain = {"GIO_USE_PROXY_RESOLVER": "dummy", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        address = f"http://127.0.0.1:{port}"
        with (
            running(screen, folder) as x,
            running(driver, folder, DISPLAY=f":{x.stdout.readline().strip()}", **plain),
            httpx.Client(base_url=address, timeout=PATIENCE_SECONDS, trust_env=False) as http,
        ):
            await_port(port)
            browser = cls(http)
            try:
                yield browser
            finally:
                http.delete(browser.session)

    def __init__(self, http):
        self.http, self.session = http, "/session"
        self.session += "/" + self.ask("", capabilities={})["sessionId"]

    def ask(self, path, **body):
        answer = self.http.post(self.session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self.ask("/url", url=url)

    def call(self, function, *values):
        return self.ask("/execute/sync", script=f"return ({function})(...arguments)", args=values)

    def click(self, x, y):
        self.ask("/actions", actions=click_at(x, y))
