"""The files in a folder or a zip, one open file at a time."""

import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from mudan.errors import MudanError
from mudan.history.errors import printable
from mudan.history.source import PIECE_BYTES

MAX_FILES = 10_000
"""The most files in one folder, with those below it, or in one zip."""
MAX_UNPACKED = 1_000_000_000
"""The most bytes that a zip may unpack to."""

READ_ERRORS = (OSError, EOFError, zipfile.BadZipFile, zlib.error)
"""What reading an opened file may raise."""

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
# Other methods unpack without a bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")


class Opened(NamedTuple):
    """A file whose first bytes have been read. `name` is its path within a zip, or empty."""

    name: str
    head: bytes
    rest: IO[bytes]


def paths_in(path: str) -> list[str]:
    """A file's own path, or a folder's files in order. Links to folders are not followed."""
    if not Path(path).is_dir():
        return [path]
    found: list[str] = []
    unreadable: list[OSError] = []
    for folder, folders, files in os.walk(path, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not _is_litter(name))
        inside = (Path(folder, name) for name in sorted(files) if not _is_litter(name))
        found += [str(file) for file in inside if file.is_file()]
        if len(found) > MAX_FILES:
            raise MudanError("too_many_files", limit=MAX_FILES)
    # Opening these will fail in its turn, and so name them.
    found += [error.filename for error in unreadable]
    if not found:
        raise MudanError("no_files")
    return found


def files_in(stream: IO[bytes], most_unpacked: int) -> Iterator[Opened | tuple[str, MudanError]]:
    """The file itself, or if it is a zip each file in it, or why that one cannot be opened."""
    head = stream.read(PIECE_BYTES)
    if not head.startswith(_ZIP_MARKS):
        yield Opened("", head, stream)
        return
    with ExitStack() as stack:
        if not stream.seekable():
            whole = stack.enter_context(TemporaryFile())
            whole.write(head)
            shutil.copyfileobj(stream, whole)
            stream = whole
        try:
            archive = stack.enter_context(zipfile.ZipFile(stream))
        except (*READ_ERRORS, ValueError, NotImplementedError) as error:
            raise unreadable(error) from None
        for member in _members(archive, most_unpacked):
            try:
                yield _opened(archive, member)
            except MudanError as error:
                yield member.filename, error


def unreadable(error: Exception) -> MudanError:
    reason = getattr(error, "strerror", None) or str(error)
    code = "unreadable_file" if isinstance(error, OSError) else "damaged_zip"
    return MudanError(code, reason=printable(reason[:200]))


def _members(archive: zipfile.ZipFile, most_unpacked: int) -> list[zipfile.ZipInfo]:
    members = [
        member
        for member in archive.infolist()
        if not member.filename.endswith("/")
        and not any(map(_is_litter, PurePosixPath(member.filename).parts))
    ]
    if len(members) > MAX_FILES:
        raise MudanError("too_many_files", limit=MAX_FILES)
    # zipfile gives no more of a member than the size that it declares.
    if sum(member.file_size for member in members) > most_unpacked:
        raise MudanError("zip_too_large", megabytes=most_unpacked // 10**6)
    if not members:
        raise MudanError("no_files")
    if any(member.filename == "[Content_Types].xml" for member in members):
        raise MudanError("office_file")
    return sorted(members, key=lambda member: member.filename)


def _opened(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Opened:
    if member.flag_bits & 1 or member.compress_type not in _METHODS:
        raise MudanError("zip_not_plain")
    try:
        file = archive.open(member)
        head = file.read(PIECE_BYTES)
    except (*READ_ERRORS, ValueError, NotImplementedError) as error:
        raise unreadable(error) from None
    if head.startswith(_ZIP_MARKS):
        raise MudanError("zip_in_zip")
    return Opened(member.filename, head, file)


def _is_litter(name: str) -> bool:
    """Whether this is a hidden file, or one that a file manager leaves behind."""
    return (name.startswith(".") and name != "..") or name.lower() in _LITTER
