"""Closed sets of words that are both stored and sent."""

from typing import Literal

Level = Literal["easy", "medium", "hard", "random", "daily", "other", "house"]
Ending = Literal["unlinked", "deleted"]
