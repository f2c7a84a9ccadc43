"""Checks and small moves that browser tests share."""

from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
SIZES = {"phone": (360, 640), "landscape": (844, 390), "desktop": (1440, 900)}

# The test browser finds this name on loopback. It is no secure context, as on a home network.
LAN_HOST = "laptop.test"


def assert_accessible(page):
    """Fails on whatever axe rates serious or critical."""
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
