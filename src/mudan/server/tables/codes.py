"""Short codes that people read out and type."""

import secrets
import unicodedata

# No 0, 1, I, L or O, which are mistaken for one another.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def new_code(length: int) -> str:
    """It has a letter in it, so that it cannot be some room's six digits."""
    code = "".join(secrets.choice(_ALPHABET) for _ in range(length))
    return new_code(length) if code.isdigit() else code


def as_typed(text: str) -> str:
    """Forgives case, spaces, hyphens and full-width characters."""
    plain = unicodedata.normalize("NFKC", text).upper()
    return "".join(character for character in plain if character.isascii() and character.isalnum())
