"""Input that does not fit gets a code, names its field, and can be worded in every language."""

from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta, Struct

from mudan.server.http.malformed import undecodable


class Inner(Struct, forbid_unknown_fields=True):
    size: Annotated[int, Meta(ge=1, le=9)]


class Body(Struct, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=3)] = "a"
    lang: Literal["en", "ja"] = "en"
    inner: Inner | None = None
    many: list[Inner] = []


@pytest.mark.parametrize(
    ("body", "problem", "field", "limit"),
    [
        ("{", "not_json", None, None),
        ("[]", "wrong_type", None, None),
        ('{"name": 1}', "wrong_type", "name", None),
        ('{"name": ""}', "too_short", "name", 1),
        ('{"name": "long"}', "too_long", "name", 3),
        ('{"lang": "fr"}', "invalid", "lang", None),
        ('{"{deck}": 1}', "unknown", "{deck}", None),
        ('{"inner": {}}', "missing", "inner.size", None),
        ('{"inner": {"size": 0}}', "too_small", "inner.size", 1),
        ('{"inner": {"size": 1.5}}', "wrong_type", "inner.size", None),
        ('{"many": [{"size": 1}, {"size": 10}]}', "too_large", "many[1].size", 9),
    ],
)
def test_a_fault_is_named_by_field_and_kind(body, problem, field, limit):
    with pytest.raises(msgspec.DecodeError) as raised:
        msgspec.json.decode(body, type=Body)
    error = undecodable("bad_request", raised.value)
    assert [error.params[name] for name in ("problem", "field", "limit")] == [problem, field, limit]
    assert error.params["cause"] in error.message("en")
    for lang in ("ja", "zh"):
        text = error.message(lang)
        assert (field or "") in text
        assert not any(char.isascii() and char.islower() for char in text.replace(field or "", ""))
