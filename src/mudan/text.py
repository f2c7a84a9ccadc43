"""Words for codes and values, from the catalogues that the browser uses too."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import msgspec

LANGUAGES = ("en", "ja", "zh")


class Phrase(msgspec.Struct, frozen=True):
    """A text that has no language yet: a catalogue key, and what goes into it."""

    key: str
    params: dict[str, Any] = {}


@cache
def catalogue(lang: str) -> Mapping[str, str]:
    """Every text of one language, by key. "zh-CN" is "zh", and any other language is English."""
    if lang not in LANGUAGES:
        return catalogue(lang[:2].lower() if lang[:2].lower() in LANGUAGES else "en")
    from importlib.resources import files  # slow to import, and few programs need a text

    texts: dict[str, str] = {}
    for area in (files("mudan") / "locales" / lang).iterdir():
        if area.name.endswith(".json"):
            texts |= msgspec.json.decode(area.read_bytes())
    return texts


def say(key: str, /, lang: str = "en", **params: Any) -> str:
    """The text for `key`, with each `{name}` in it filled from `params`."""
    return word(Phrase(key, params), lang)


def word(value: object, lang: str = "en") -> str:
    """A phrase, a number or a list of them in words. Anything else is shown as it is."""
    match value:
        case Phrase(key, params) | {"key": str(key), "params": dict(params)}:
            texts = catalogue(lang)
            if params.get("count") == 1 and f"{key}.one" in texts:
                key += ".one"
            return texts[key].format_map({name: word(p, lang) for name, p in params.items()})
        case list() | tuple():
            return catalogue(lang)["list.separator"].join(word(item, lang) for item in value)
        case int() if not isinstance(value, bool):
            return f"{value:,}"
        case _:
            return str(value)
