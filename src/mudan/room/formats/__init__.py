"""A format says who is dealt in, when and at what stakes, and when play is over."""

from mudan.room.formats.directed import DirectedFormat
from mudan.room.formats.match import MatchFormat
from mudan.room.formats.practice import PracticeFormat
from mudan.room.formats.ring import RingFormat
from mudan.room.formats.tournament import TournamentFormat
from mudan.room.settings import Settings

__all__ = ["AnyFormat", "DirectedFormat", "PracticeFormat", "RingFormat", "format_for"]

AnyFormat = RingFormat | MatchFormat | PracticeFormat | TournamentFormat | DirectedFormat


def format_for(settings: Settings, usual: type[AnyFormat]) -> type[AnyFormat]:
    if usual is DirectedFormat:
        return usual
    if settings.match:
        return MatchFormat
    return TournamentFormat if settings.tournament else usual
