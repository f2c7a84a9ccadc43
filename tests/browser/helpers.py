"""Checks and small moves that browser tests share."""

import os
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
SIZES = {"phone": (360, 640), "landscape": (844, 390), "desktop": (1440, 900)}
STILL = {"reduced_motion": "reduce"}
"""The cheapest options for `visit`, for a test that is not about how things move."""

# The test browser finds this name on loopback. It is no secure context, as on a home network.
LAN_HOST = "laptop.test"


def photograph(page, name):
    """Keeps a screenshot, if MUDAN_SHOTS names a folder."""
    if folder := os.environ.get("MUDAN_SHOTS"):
        start_painting(page)
        page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")


def start_painting(page):
    """Pages start out transparent, to spare the processor."""
    page.evaluate("document.documentElement.style.opacity = ''")


def assert_accessible(page):
    """Fails on whatever axe rates serious or critical."""
    start_painting(page)  # Or axe would pass over every colour.
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    serious = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page):
    """Neither the page nor an open dialog scrolls sideways."""
    spilling = page.evaluate(
        """[document.documentElement, ...document.querySelectorAll(".dialog-body")]
            .filter((box) => box.scrollWidth > box.clientWidth)
            .map((box) => `${box.tagName} ${box.scrollWidth} > ${box.clientWidth}`)"""
    )
    assert not spilling
