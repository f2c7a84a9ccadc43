"""Makes the picture that chat apps show for a link, from the lobby's own art.

Build the client, then run `python -m scripts.preview_picture` from the project's root.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from mudan.server.http.previews import PICTURE, PICTURE_SIZE
from tests.support.server import Server

# Flat colours keep the file small. Some apps crop it to the middle square, which has the name.
PAGE = """<meta charset="utf-8"><style>
body {{ margin: 0; background: #8d0f1a; color: #ffe7a8; text-align: center; }}
body > *, svg {{ position: absolute; margin: 0; }}
div {{ inset: 18px; border: 8px double #e2b659; border-radius: 28px; }}
svg:nth-of-type(1) {{ top: 26px; left: 110px; width: 160px; }}
svg:nth-of-type(2) {{ top: 26px; right: 110px; width: 160px; }}
svg:nth-of-type(3) {{ top: 62px; left: 390px; width: 420px; }}
h1 {{ inset: 370px 0 auto; font: 700 92px/1.2 "Noto Serif CJK SC", serif; }}
p {{ inset: 504px 0 auto; font: 700 42px "Noto Serif CJK SC", serif; color: #e2b659; }}
</style><div></div>{lantern}{lantern}{peony}<h1>牡丹 Mudan</h1><p>炸金花 · Hold'em · 6+</p>"""


def main(target: Path) -> None:
    chromium = shutil.which("chromium") or sys.exit("Install Chromium first: apt install chromium")
    with tempfile.TemporaryDirectory() as data, Server(data) as site, sync_playwright() as driver:
        flags = ["--disable-background-networking", "--disable-gpu", "--no-proxy-server"]
        browser = driver.chromium.launch(executable_path=chromium, args=flags)
        width, height = PICTURE_SIZE
        lobby = browser.new_page()
        page = browser.new_page(viewport={"width": width, "height": height})
        lobby.add_init_script("localStorage['mudan.adult'] = true")
        lobby.goto(f"{site.url}/")
        art = lobby.locator(".hero > svg")
        lantern, peony = (art.nth(index).evaluate("(svg) => svg.outerHTML") for index in (0, 1))
        page.set_content(PAGE.format(lantern=lantern, peony=peony))
        page.screenshot(path=target)


if __name__ == "__main__":
    main(Path("web/public") / PICTURE)
