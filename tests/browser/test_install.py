import re
import shutil
import struct
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import LAN_HOST, assert_fits
from tests.browser.people import await_turn, log, press
from tests.browser.tables import move
from tests.support.server import Server

RESUME = "document.dispatchEvent(new Event('visibilitychange'))"
COUNT_LOCKS = """() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, {release: async () => locks--});
}"""


@pytest.fixture
def own(client, tmp_path):
    """A server with its own copy of the client, which `upgrade` replaces."""
    shutil.copytree(client, tmp_path / "client")
    with Server(tmp_path, client=tmp_path / "client", pace=0.3, ai="calling") as server:
        yield server


def upgrade(server):
    """Every script gets a new name, as in a release that changes them all."""
    folder = server.folder / "client"
    assets = list((folder / "assets").glob("*.js"))
    names = re.compile("|".join(re.escape(file.name) for file in assets).encode())
    for file in *assets, folder / "index.html":
        content = names.sub(lambda name: b"new-" + name[0], file.read_bytes())
        file.unlink()
        file.with_name(f"new-{file.name}" if file in assets else file.name).write_bytes(content)


def script(page):
    return page.locator("script[type=module]")


def await_new(page):
    expect(script(page)).to_have_attribute("src", re.compile("/new-"))


def stays_old(page):
    """It has learnt of the new version, and has had several chances to load it."""
    with page.expect_response(urljoin(page.url, "/")):
        page.evaluate(RESUME)
    page.evaluate("new Promise((done) => setTimeout(done, 800))")
    assert "/new-" not in script(page).get_attribute("src")


def test_chromium_finds_a_manifest_that_it_can_install_and_every_icon_has_its_size(visit, site):
    page = visit("/", service_workers="allow")
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == []
    manifest = page.request.get(read["url"]).json()
    assert (manifest["display"], manifest["start_url"]) == ("fullscreen", "/")
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in *manifest["icons"], {"src": apple, "sizes": "180x180"}:
        png = page.request.get(site.url + icon["src"]).body()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]


def test_the_screen_is_kept_awake_at_a_table_and_nowhere_else(visit):
    page = visit("/")
    page.evaluate(COUNT_LOCKS)
    page.locator("a[href='/play/holdem']").first.click()
    page.wait_for_function("() => locks === 1")
    press(page, "Menu", "Leave the table")
    page.wait_for_function("() => locks === 0")


def test_a_server_that_is_down_gets_a_page_in_the_players_language_until_it_is_back(visit, own):
    page = visit("/?lang=ja", site=own, service_workers="allow")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    own.kill()
    page.goto(f"{own.url}/practice/holdem")
    expect(page.get_by_role("heading")).to_have_text("接続できません")
    assert_fits(page)
    upgrade(own)
    own.start()
    expect(log(page)).to_be_visible()
    await_new(page)


def test_plain_http_reloads_after_a_restart_but_not_while_the_player_holds_cards(visit, own):
    page = visit(own.url.replace("127.0.0.1", LAN_HOST) + "/play/holdem", reduced_motion="reduce")
    assert page.evaluate("[navigator.serviceWorker, navigator.wakeLock]") == [None, None]
    await_turn(page)
    table = page.url
    own.kill()
    upgrade(own)
    with page.expect_response(urljoin(table, "/")):
        own.start()
    stays_old(page)
    move(page, "Fold").click()
    await_new(page)
    await_turn(page)
    assert page.url == table


def test_a_resumed_page_reloads_once_its_form_is_closed(visit, own):
    page = visit("/friends", site=own)
    page.get_by_role("dialog").get_by_label("Your name").fill("Half typed")
    upgrade(own)
    stays_old(page)
    page.keyboard.press("Escape")
    await_new(page)


def test_a_page_whose_code_has_gone_or_cannot_be_fetched_opens_all_the_same(visit, own):
    page = visit(own.url.replace("127.0.0.1", LAN_HOST) + "/", lang="zh")
    page.locator("a[href='/play/holdem']").first.wait_for()
    upgrade(own)
    page.locator("a[href='/odds']").first.click()
    await_new(page)
    expect(page).to_have_url(re.compile("/odds"))
    page.locator("a[href='/learn']").first.wait_for()
    own.kill()
    page.locator("a[href='/learn']").first.click()
    expect(page.get_by_role("heading")).to_have_text("连不上牌室")
    own.start()
    page.locator("a[href='/odds']").first.wait_for()
