"""What a game and its copies add to a player's statistics.

When two screens go different ways in a game, the page keeps one line as a copy, which replays the
moves that they share. A game and its copies are a family. They are counted together, so that a
replayed move or win is not counted again.
"""

from collections.abc import Collection
from typing import NamedTuple

from solitaire_api.core import keys
from solitaire_engine import Move


class Record(NamedTuple):
    """What statistics need to know of one game. It outlasts the game's deletion."""

    begun: bool = False
    win: str | None = None  # A hash of the moves that first won it.
    won_at: int | None = None
    hinted_at: int | None = None  # When help was first shown; 0 if it may have been at any time.

    @property
    def won_without_hints(self) -> bool:
        return self.won_at is not None and (self.hinted_at is None or self.hinted_at > self.won_at)

    def with_help(self, at: int) -> "Record":
        return self._replace(hinted_at=_earliest(self.hinted_at, at))

    def with_win(self, win: str, at: int) -> "Record":
        """A game is won once, at the earliest time that any device reports."""
        return self._replace(win=self.win or win, won_at=_earliest(self.won_at, at))


class GameCounts(NamedTuple):
    played: int
    won: int
    won_without_hints: int

    def minus(self, other: "GameCounts") -> "GameCounts":
        return GameCounts(*(ours - theirs for ours, theirs in zip(self, other, strict=True)))


def hash_of_win(moves: list[Move]) -> str:
    return keys.digest(" ".join(moves))[:16]


def count_family(family: Collection[Record]) -> GameCounts:
    """A family counts as one game played, or as one for each different winning line."""
    wins = {record.win for record in family if record.win}
    unhinted = {record.win for record in family if record.won_without_hints}
    begun = any(record.begun for record in family)
    return GameCounts(max(int(begun), len(wins)), len(wins), len(unhinted))


def _earliest(known: int | None, reported: int) -> int:
    return reported if known is None else min(known, reported)
