"""Whether today's answer still holds all that a release's did."""

# What depends on the moment, the wording or the server's address.
PASSING = {"ms", "url", "connected", "params", "phh", "pokerstars"}
# Events of types that came after the first release, which an older client ignores.
ADDED = {"explained"}


def type_of(value):
    return value.get("type") if isinstance(value, dict) else None


def assert_holds(now, then, path=""):
    """All that the release gave is there, with the same values. There may be more fields."""
    if isinstance(then, dict):
        for key in then.keys() - PASSING:
            assert key in now, f"{path}.{key} has gone"
            assert_holds(now[key], then[key], f"{path}.{key}")
    elif isinstance(then, list):
        unknown = ADDED - {type_of(each) for each in then}
        now = [each for each in now if type_of(each) not in unknown]
        assert len(now) == len(then), path
        for index, (new, old) in enumerate(zip(now, then, strict=True)):
            assert_holds(new, old, f"{path}[{index}]")
    else:
        assert now == then, path
