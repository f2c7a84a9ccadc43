"""Makes the icons of the installed app, from the lobby's own peony.

Build the client, then run `python -m scripts.icons` from the project's root.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.server import Server

# Each icon's pixels, its flower's share of the width and its corners' radius, in hundredths.
# Phones cut the last two to a shape of their own, and a mask may keep only the middle 80.
ICONS = {
    "icon-192.png": (192, 90, 22),
    "icon-512.png": (512, 90, 22),
    "icon-maskable.png": (512, 74, 0),
    "apple-touch-icon.png": (180, 86, 0),
}
PAGE = """<style>
body {{ margin: 0; }}
div {{ display: grid; place-items: center; height: 100vh; background: #2c0a10; }}
svg {{ width: {share}%; }}
</style><div style="border-radius: {radius}%">{peony}</div>"""


def main(folder: Path) -> None:
    chromium = shutil.which("chromium") or sys.exit("Install Chromium first: apt install chromium")
    with tempfile.TemporaryDirectory() as data, Server(data) as site, sync_playwright() as driver:
        flags = ["--disable-background-networking", "--disable-gpu", "--no-proxy-server"]
        browser = driver.chromium.launch(executable_path=chromium, args=flags)
        lobby, page = browser.new_page(), browser.new_page()
        lobby.add_init_script("localStorage['mudan.adult'] = true")
        lobby.goto(f"{site.url}/")
        peony = lobby.locator(".logo > svg").first.evaluate("(svg) => svg.outerHTML")
        for name, (pixels, share, radius) in ICONS.items():
            page.set_viewport_size({"width": pixels, "height": pixels})
            page.set_content(PAGE.format(peony=peony, share=share, radius=radius))
            page.screenshot(path=folder / name, omit_background=True)


if __name__ == "__main__":
    main(Path("web/public"))
