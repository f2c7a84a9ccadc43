"""What a player may be called."""

import unicodedata

import regex

from mudan.errors import MudanError
from mudan.server import limits

# Invisible characters that writing needs: joiners, as in Persian and in emoji; the selectors of a
# character's form; and the tags that follow a black flag to make Scotland's.
_NEEDED = regex.compile(
    r"[\p{Join_Control}\p{Variation_Selector}]"
    r"|(?<=\N{WAVING BLACK FLAG})[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\N{CANCEL TAG}"
)
# Unicode counts the last five as symbols or letters, but they are drawn as nothing.
_INVISIBLE = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}"
    r"\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}\N{OBJECT REPLACEMENT CHARACTER}"
    r"\U00013441\U00013442]"
)
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")


def clean_name(typed: str, most: int = limits.NAME_LENGTH) -> str:
    """Refuses what is invisible or turns text around, which could pass one player for another."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    rest = _NEEDED.sub("", name)
    if len(name) > most or _INVISIBLE.search(rest) or not _VISIBLE.search(rest):
        raise MudanError("bad_name", most=most)
    return name
