"""Makes the README's pictures: real hands, on stacked decks, in Chromium.

Build the client, then run `python -m scripts.screenshots [FOLDER]` from the project's root.
"""

import base64
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.tables import deal
from tests.support.server import Server

PHONE = (360, 640)
DESKTOP = (1440, 900)
NAMES = {
    "en": ("Ann", "Ben", "Mei", "Ken", "Lin", "Sam"),
    "ja": ("ゆい", "けん", "あかり", "そうた", "みお", "りく"),
    "zh": ("小美", "阿强", "小林", "老王", "阿芳", "大伟"),
}
HOLDEM = {"name": "holdem", "small_blind": 50, "big_blind": 100}
ZHAJINHUA = {"name": "zhajinhua", "ante": 100}

# Effects are brief, so the page stops its own timers and animations once one is at its height.
FREEZE_AT = """([selector, ms]) => {
    window.frozen = new Promise((resolve) => new MutationObserver((_, watcher) => {
        if (!document.querySelector(selector)) return;
        watcher.disconnect();
        setTimeout(() => {
            for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
            for (const animation of document.getAnimations()) {
                animation.pause();
                animation.currentTime = ms;
            }
            resolve();
        }, 300);
    }).observe(document.body, {subtree: true, childList: true}));
}"""

Visit = Callable[..., Page]


def open_page(
    browser: Browser, address: str, *, lang: str, size: tuple[int, int] = PHONE, **options: Any
) -> Page:
    context = browser.new_context(
        locale=lang,
        viewport={"width": size[0], "height": size[1]},
        **options,
    )
    context.add_init_script("try { localStorage['mudan.adult'] = true } catch {}")
    page = context.new_page()
    page.goto(address)
    return page


def capture(page: Page, quality: int = 100) -> bytes:
    """Closes the page and returns its picture, as WebP: a fifth of the size of a PNG."""
    session = page.context.new_cdp_session(page)
    picture = session.send("Page.captureScreenshot", {"format": "webp", "quality": quality})
    page.context.close()
    return base64.b64decode(picture["data"])


def lobby(site: Server, visit: Visit, names: tuple[str, ...]) -> Page:
    page = visit(f"{site.url}/", reduced_motion="reduce")
    expect(page.locator(".wallet")).to_be_visible()
    expect(page.locator(".tier").first).to_be_visible()
    return page


def poker(site: Server, visit: Visit, names: tuple[str, ...]) -> Page:
    hands = ("Qd Qc", "9c 8c", "Ah Kh", "7s 2d", "Js Ts", "5c 4d")
    guests = deal(site, HOLDEM, *hands, board="Qh Jh 9s Td 3c", names=names, clock=60)
    guests[2].act("raise", to=300)
    for seat, action in [(3, "fold"), (4, "call"), (5, "fold"), (0, "call"), (1, "call")]:
        guests[seat].act(action)
    for seat in (0, 1, 2, 4):
        guests[seat].act("check")
    guests[0].act("raise", to=800)
    guests[1].act("call")
    page: Page = guests[2].open(visit, reduced_motion="reduce")
    expect(page.locator(".move")).to_have_count(3)
    return page


def zhajinhua(site: Server, names: tuple[str, ...]) -> list[Any]:
    """Round 2, with the first player, who holds trips, to act."""
    hands = ("As Ah Ad", "2c 7d Jh", "Kc Qc 9c", "3c 4d 9h", "8s 8h Td")
    guests: list[Any] = deal(site, ZHAJINHUA, *hands, names=names, clock=60)
    for seat, guest in enumerate(guests):
        if seat in (0, 2):
            guest.act("look")
        guest.act("raise", to=400) if seat == 2 else guest.act("call")
    return guests


def compare(site: Server, visit: Visit, names: tuple[str, ...]) -> Page:
    guests = zhajinhua(site, names)
    guests[0].act("call")
    guests[2].socket.do("come_back")
    page: Page = guests[2].open(visit)
    page.evaluate(FREEZE_AT, [".duel", 900])
    guests[1].act("compare", seat=3)
    page.evaluate("frozen")
    return page


def coach(site: Server, visit: Visit, names: tuple[str, ...]) -> Page:
    """The coach's verdict on a hopeless call."""
    learner, other = deal(site, HOLDEM, "5s 5d", "Kh Qd", board="Kd Jc 8h 2s Qs", names=names)
    other.act("raise", to=250)
    learner.act("call")
    for bet in (300, 800, 2_500):
        learner.act("check")
        other.act("raise", to=bet)
        learner.act("call")
    learner.socket.wait(lambda socket: socket.hand_over or socket.my_turn)
    if not learner.socket.hand_over:
        learner.act("show")
    learner.socket.wait(lambda socket: socket.hand_over)
    page: Page = learner.open(visit, reduced_motion="reduce")
    page.goto(f"{site.url}/review")
    page.locator("li a[href^='/hands/']").first.click(timeout=180_000)
    page.locator(".replayer-advice button").click()
    expect(page.get_by_role("dialog").get_by_role("row").first).to_be_visible()
    return page


def side_by_side(browser: Browser, pictures: list[bytes]) -> Page:
    gap = 16
    size = (len(pictures) * (PHONE[0] + gap) + gap, PHONE[1] + 2 * gap)
    page = open_page(browser, "about:blank", lang="en", size=size)
    frame = f"width:{PHONE[0]}px;border-radius:18px;outline:1px solid #9a6b22"
    sources = [f"data:image/webp;base64,{base64.b64encode(data).decode()}" for data in pictures]
    page.set_content(
        f'<body style="display:flex;gap:{gap}px;margin:{gap}px;background:#0f0708">'
        + "".join(f'<img style="{frame}" src="{source}">' for source in sources)
    )
    return page


def main(folder: Path) -> None:
    chromium = shutil.which("chromium") or sys.exit("Install Chromium first: apt install chromium")
    folder.mkdir(parents=True, exist_ok=True)
    expect.set_options(timeout=60_000)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data) as site,
        sync_playwright() as playwright,
    ):
        flags = ["--disable-background-networking", "--disable-gpu", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=chromium, args=flags)
        desktop = poker(site, partial(open_page, browser, lang="en", size=DESKTOP), NAMES["en"])
        (folder / "table.webp").write_bytes(capture(desktop, quality=85))
        for lang, names in NAMES.items():
            visit = partial(open_page, browser, lang=lang)
            phones = [
                capture(scene(site, visit, names)) for scene in (lobby, poker, compare, coach)
            ]
            picture = capture(side_by_side(browser, phones), quality=85)
            (folder / f"phones-{lang}.webp").write_bytes(picture)


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "docs/images"))
