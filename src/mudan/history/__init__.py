"""Hand histories: poker sites' files and PHH, to and from hands. See docs/histories.md."""

from mudan.history.errors import HistoryError
from mudan.history.files import dumps, loads, read, scan, write
from mudan.history.record import History
from mudan.history.rows import rows
from mudan.history.story import story

__all__ = ["History", "HistoryError", "dumps", "loads", "read", "rows", "scan", "story", "write"]
