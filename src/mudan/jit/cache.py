"""Keeps compiled code and derived tables on disk, under names that cannot go stale.

Each entry is named by a digest of everything it was made from, so a change makes a new entry
and an old one is never read again. Nothing is written inside the package.
"""

import contextlib
import functools
import getpass
import hashlib
import inspect
import os
import sys
import tempfile
import threading
import typing
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast, overload

import numba
import numpy as np
import platformdirs

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_redirecting = threading.Lock()


@functools.cache
def folder() -> Path | None:
    """The first place that can be written to, or None: then every run starts afresh."""
    for place in _places():
        with contextlib.suppress(OSError):
            place.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=place).close()
            return place
    return None


def _places() -> Iterator[Path]:
    if chosen := os.environ.get("MUDAN_CACHE"):
        yield Path(chosen)
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen, "mudan")
    with contextlib.suppress(OSError, RuntimeError):
        if (own := platformdirs.user_cache_path("mudan", appauthor=False)).is_absolute():
            yield own
    with contextlib.suppress(OSError):
        user = os.getuid() if os.name == "posix" else getpass.getuser()
        place = Path(tempfile.gettempdir(), f"mudan-cache-{user}")
        place.mkdir(mode=0o700, exist_ok=True)
        # Cached code is run, so a folder that another user could fill must not be trusted.
        status = place.lstat()
        if os.name != "posix" or (status.st_uid == user and not status.st_mode & 0o022):
            yield place


def _digest(*parts: bytes) -> str:
    return hashlib.blake2b(b"\0".join(parts), digest_size=10).hexdigest()


def _sources(module: str, seen: set[str]) -> Iterator[bytes]:
    """A module's text, with the constants and kernels that Numba would freeze into its code."""
    seen.add(module)
    yield Path(inspect.getfile(sys.modules[module])).read_bytes()
    for name, value in list(vars(sys.modules[module]).items()):
        if isinstance(value, np.ndarray | np.generic):
            yield name.encode() + value.tobytes()
        elif isinstance(value, int | float | tuple):
            yield f"{name}={value!r}".encode()
        elif (home := _home_of(value)).startswith("mudan.") and home not in seen:
            yield from _sources(home, seen)


def _home_of(value: object) -> str:
    """The module behind anything that a kernel can call, or whose fields it can read."""
    if inspect.ismodule(value):
        return value.__name__
    is_compiled = type(value).__module__.startswith("numba.")
    is_record = inspect.isclass(value) and issubclass(value, tuple)
    return value.__module__ if is_compiled or is_record else ""


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: Any = None, /, **options: Any) -> Any:
    """Compiles a function with Numba on first use. It runs without the GIL."""
    if function is None:
        return functools.partial(kernel, **options)
    options = {"nogil": True, "error_model": "numpy", **options}
    place = folder()
    if place is None:
        return numba.njit(**options)(function)
    # Numba watches only a function's own file, and would miss a change in one that it calls.
    name = _digest(Path(__file__).read_bytes(), *_sources(function.__module__, set()))
    with _redirecting:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(place / "code" / name)
        try:
            return numba.njit(cache=True, **options)(function)
        finally:
            numba.config.CACHE_DIR = usual


def stored(build: Callable[P, T]) -> Callable[P, T]:
    """Keeps what `build` returns, an array or a NamedTuple of arrays, in memory and on disk.

    The arguments must be hashable, and their reprs must tell them apart.
    """

    @functools.cache
    @functools.wraps(build)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> T:
        place = folder()
        if place is None:
            return build(*args, **kwargs)
        rules = [_PACKAGE / "cards.py", *sorted(_PACKAGE.glob("ranking/*.py"))]
        name = _digest(
            repr((args, kwargs)).encode(),
            *(path.read_bytes() for path in rules),
            *_sources(build.__module__, set()),
        )
        path = place / "tables" / f"{build.__name__.strip('_')}-{name}.npz"
        try:
            return cast(T, _load(path, typing.get_type_hints(build)["return"]))
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            tables = build(*args, **kwargs)
        with contextlib.suppress(OSError):
            _save(path, tables)
        return tables

    return cast(Callable[P, T], fetch)


def _load(path: Path, kind: Any) -> object:
    with path.open("rb") as file, np.load(file) as saved:
        arrays = list(saved.values())
    return kind(*arrays) if hasattr(kind, "_fields") else arrays[0]


def _save(path: Path, tables: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        np.savez(draft, *(tables if isinstance(tables, tuple) else [tables]))
        draft.replace(path)
