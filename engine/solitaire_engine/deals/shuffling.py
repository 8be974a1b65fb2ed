"""A shuffle that a seed fixes for good."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Iterable[T], luck: Random) -> list[T]:
    # Sorting by `random()` gives the same order in every version of Python. `shuffle` may not.
    return sorted(items, key=lambda _: luck.random())
