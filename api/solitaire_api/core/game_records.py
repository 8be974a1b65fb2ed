"""The one record of a game's result, from which stars and statistics are worked out.

A result is settled at the win, by what the screen that won knew. Reports of it only ever add: the
better one stands, so they may come in any order, any number of times, and nothing earned falls.

When two screens go different ways in a game, the page keeps one line as a copy, which replays the
moves that they share. A game and its copies are a family. They are counted together, so that a
replayed move or win is not counted again.
"""

from collections.abc import Collection
from typing import NamedTuple

from solitaire_api.core import keys
from solitaire_engine import Move


class Result(NamedTuple):
    """What a win was made without. None is not known, for a game from an earlier format."""

    without_hints: bool | None
    without_undo: bool | None

    @property
    def stars(self) -> int:
        return 1 + bool(self.without_hints) + bool(self.without_undo)


class Record(NamedTuple):
    """It outlasts the game's deletion."""

    begun: bool = False
    win: str | None = None  # A hash of the moves that first won it.
    won_at: int | None = None
    hinted_at: int | None = None  # When help was first shown; 0 if it may have been at any time.
    without_hints: bool | None = None
    without_undo: bool | None = None
    # A client may send a win first and its help afterwards. This is the device that can still do
    # so: the one that sent the win, until any states a result.
    won_by: str | None = None

    @property
    def result(self) -> Result | None:
        return None if self.won_at is None else Result(self.without_hints, self.without_undo)

    def with_help(self, at: int, device_id: str) -> "Record":
        helped = self._replace(hinted_at=_earliest(self.hinted_at, at))
        before_own_win = device_id == self.won_by and at <= (self.won_at or 0)
        return helped._replace(without_hints=False) if before_own_win else helped

    def with_win(self, win: str, at: int, result: Result, device_id: str | None) -> "Record":
        """A game is won once, at the earliest time that any device reports."""
        theirs = self.won_at is None or device_id == self.won_by
        won = self._replace(win=self.win or win, won_at=_earliest(self.won_at, at))
        return won.with_result(result)._replace(won_by=device_id if theirs else None)

    def with_result(self, result: Result) -> "Record":
        if self.won_at is None:
            return self
        return self._replace(
            without_hints=_better(self.without_hints, result.without_hints),
            without_undo=_better(self.without_undo, result.without_undo),
            won_by=None,
        )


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
    unhinted = {record.win for record in family if record.without_hints}
    begun = any(record.begun for record in family)
    return GameCounts(max(int(begun), len(wins)), len(wins), len(unhinted))


def _earliest(known: int | None, reported: int) -> int:
    return reported if known is None else min(known, reported)


def _better(known: bool | None, reported: bool | None) -> bool | None:
    return max(known, reported, key=(None, False, True).index)
