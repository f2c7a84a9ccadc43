"""A program that was written against a release keeps working."""

import pytest

from tests.released import surface
from tests.released.stored import RELEASES, lines


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_nothing_that_was_released_has_gone(release):
    assert surface.broken(lines(release / "surface.txt"), surface.facts()) == []


@pytest.mark.parametrize(
    ("later", "is_broken"),
    [
        (lambda stacks, seed=None, deck=None: None, False),
        (lambda stacks=(), seed=None: None, False),
        (lambda chips, seed=None: None, True),
        (lambda stacks, deck=None, seed=None: None, True),
        (lambda stacks, *, seed=None: None, True),
        (lambda stacks, seed=0: None, True),
        (lambda stacks, seed=None, *, deck: None, True),
    ],
)
def test_a_signature_may_only_grow(later, is_broken):
    released = set(surface.describe("deal", lambda stacks, seed=None: None))
    assert bool(surface.broken(released, set(surface.describe("deal", later)))) == is_broken
