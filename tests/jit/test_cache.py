import importlib
import os
import subprocess
import sys
import tempfile

import numpy as np
import pytest

from mudan.jit import cache

pytestmark = pytest.mark.slow

CALLEE = """
from mudan.jit.cache import kernel

@kernel
def step():
    return {step}
"""
CALLER = """
from mudan.callee import step
from mudan.constant import START
from mudan.jit.cache import kernel

@kernel
def total():
    return START + step()
"""


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    monkeypatch.setenv("MUDAN_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    cache.folder.cache_clear()
    yield tmp_path
    cache.folder.cache_clear()


def test_compiled_code_is_reused_until_anything_in_it_changes(fresh, monkeypatch):
    monkeypatch.setattr("mudan.__path__", [*sys.modules["mudan"].__path__, str(fresh)])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(start, step):
        sources = {"constant": f"START = {start}", "callee": CALLEE.format(step=step)}
        for name, source in (sources | {"caller": CALLER}).items():
            (fresh / f"{name}.py").write_text(source)
        importlib.invalidate_caches()
        total = importlib.import_module("mudan.caller").total
        result = total(), bool(total.stats.cache_hits)
        for name in *sources, "caller":
            del sys.modules[f"mudan.{name}"]
            delattr(sys.modules["mudan"], name)
        return result

    assert run(10, 1) == (11, False)
    assert run(10, 1) == (11, True)
    assert run(10, 2) == (12, False)
    assert run(20, 2) == (22, False)
    assert not (fresh / "__pycache__").exists()


def test_a_table_is_built_once_and_again_if_its_file_is_damaged(fresh):
    built = []

    def squares(count) -> np.ndarray:
        built.append(count)
        return np.arange(count) ** 2

    for count in 3, 3, 4:
        assert cache.stored(squares)(count)[-1] == (count - 1) ** 2
    assert built == [3, 4]
    for path in fresh.rglob("*.npz"):
        path.write_bytes(path.read_bytes()[:50])
    assert cache.stored(squares)(3).tolist() == [0, 1, 4]
    assert built == [3, 4, 3]


@pytest.mark.skipif(os.name != "posix", reason="ownership is checked on POSIX")
def test_without_a_home_the_cache_is_a_private_temporary_folder(fresh, monkeypatch):
    blocked = fresh / "a-file"
    blocked.touch()
    for name in "MUDAN_CACHE", "XDG_CACHE_HOME", "HOME":
        monkeypatch.setenv(name, str(blocked / "below"))
    monkeypatch.setattr(tempfile, "tempdir", str(fresh))
    place = cache.folder()
    assert place.parent == fresh

    place.chmod(0o777)
    cache.folder.cache_clear()
    assert cache.folder() is None
    assert cache.kernel(lambda number: number + 1)(1) == 2


def test_numba_loads_with_the_odds_and_not_before():
    script = (
        "import sys, mudan, mudan.cli.odds\n"
        "assert not {'numpy', 'numba'} & sys.modules.keys()\n"
        "from mudan import odds\n"
        "assert 'numba' in sys.modules and odds.equity"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_cache_filled_on_one_processor_is_filled_again_on_another():
    script = "from mudan.odds import warm_up; warm_up._filled = print; warm_up.fill_cache()"
    here, elsewhere = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | processor)
        for processor in ({}, {"NUMBA_CPU_NAME": "generic"})
    )
    assert here != elsewhere
