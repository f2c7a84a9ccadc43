"""Every public class and function has an example, and it runs."""

import doctest
import inspect
from importlib import import_module

import pytest

from mudan import Fold, Holdem, history
from tests.support.rooms import room_with_ai
from tests.support.server import Server

PACKAGES = ["mudan"] + [
    f"mudan.{name}" for name in ("bots", "client", "history", "odds", "review", "rl", "solver")
]
PUBLIC = {
    f"{package}.{name}": thing
    for package in PACKAGES
    for name in import_module(package).__all__
    if inspect.isclass(thing := getattr(import_module(package), name)) or inspect.isfunction(thing)
}

pytestmark = pytest.mark.slow


@pytest.fixture
def link(tmp_path):
    with Server(tmp_path / "server", pace=0.02, ai="calling") as server:
        yield room_with_ai(server)[0]


@pytest.mark.parametrize("name", PUBLIC)
def test_it_has_an_example_that_runs(name, tmp_path, monkeypatch, request):
    hand = Holdem().deal([10_000] * 2, deck="As 7c Ah 2d")
    hand.act(1, Fold())
    (tmp_path / "hands.phhs").write_text(history.dumps([history.History.from_hand(hand)]))
    monkeypatch.chdir(tmp_path)
    given = {"link": request.getfixturevalue("link")} if name == "mudan.client.play" else {}

    example = doctest.DocTestParser().get_doctest(PUBLIC[name].__doc__ or "", given, name, None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (failed, tried > 0) == (0, True)
