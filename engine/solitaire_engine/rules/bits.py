"""Sets of cards as integers: bit `i` stands for the card at place `i` of the deck."""

from collections.abc import Iterable


def places(mask: int) -> list[int]:
    """The set bits, lowest first."""
    found = []
    while mask:
        lowest = mask & -mask
        found.append(lowest.bit_length() - 1)
        mask ^= lowest
    return found


def mask_of(chosen: Iterable[int]) -> int:
    return sum(1 << place for place in chosen)
