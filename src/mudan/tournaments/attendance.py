"""The pause when every person has gone (rule 8 of docs/rules.md)."""


def awaited(people: int, here: int, *, waits: bool, excused: bool) -> int:
    """How many more of the people still in must come back before play goes on.

    `waits` is whether it has already paused for them, and `excused` whether the host has chosen to
    go on without them.
    """
    if people and (waits or not (here or excused)):
        return max(0, people // 2 + 1 - here)
    return 0
