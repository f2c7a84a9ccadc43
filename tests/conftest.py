import gc
import os
import shutil
from pathlib import Path

import pytest

# Program: where systems keep it off PATH or under another name, and its Debian package.
PROGRAMS = {
    # The shell is Chromium without its windows, and takes a third less processor time.
    "chromium-headless-shell": (
        [
            "chromium",
            "chromium-browser",
            "google-chrome",
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        ],
        "chromium-headless-shell",
    ),
    "firefox-esr": (["firefox"], "firefox-esr"),
    "WebKitWebDriver": ([], "webkit2gtk-driver"),
    "Xvfb": ([], "xvfb"),
    "pg_ctl": (sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")), "postgresql"),
    "pgbouncer": (["/usr/sbin/pgbouncer"], "pgbouncer"),
    "redis-server": ([], "redis-server"),
    "nginx": (["/usr/sbin/nginx"], "nginx-light"),
    "openssl": ([], "openssl"),
    "git": ([], "git"),
}


def pytest_addoption(parser):
    parser.addoption("--lag", type=int, default=0, metavar="MS", help="slow every browser page")


def pytest_sessionstart():
    # These would put colour codes into the messages that tests read.
    for name in ("GITHUB_ACTIONS", "FORCE_COLOR", "PY_COLORS"):
        os.environ.pop(name, None)
    gc.set_threshold(50_000)  # Collecting tests and compiling kernels make many lasting objects.


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def program():
    """Finds a system program. Without it a test is skipped, except under CI, where it fails."""

    def find(name):
        others, package = PROGRAMS[name]
        for candidate in [name, *others]:
            if path := shutil.which(candidate):
                return path
        reason = f"{name} is not installed (Debian: apt-get install {package})"
        return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)

    return find


@pytest.fixture(scope="session")
def shared_data():
    """Other people's hand histories, which are kept beside the checkout."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("other people's hand histories (../shared/data) are not part of a clone")
    return folder
