"""A property that the class answers too."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class derived(Generic[T]):
    """A fact that follows from the house rules. The class gives that of the usual ones."""

    def __init__(self, find: Callable[[Any], T]) -> None:
        self._find = find
        self.__doc__ = find.__doc__

    def __get__(self, rules: object, kind: type) -> T:
        return self._find(kind() if rules is None else rules)
