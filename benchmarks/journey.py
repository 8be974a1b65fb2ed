"""How hard each chapter of the Journey is, and whether its idea decides its tables."""

from random import Random
from statistics import mean
from typing import NamedTuple

import typer

from benchmarks.strangers import STRANGERS, win_rate
from solitaire_engine import Idea, journey_tables, review
from solitaire_engine.journey.course import COURSE
from solitaire_engine.journey.ideas import idea_behind


class Shares(NamedTuple):
    strangers: list[float]  # Won by each player that the generator never met.
    has: float  # Won by the player who has the idea.
    lacks: float | None
    named: float | None  # Of that player's losses, those whose review names the idea.


def measure(idea: Idea, games: int) -> Shares:
    """`games` is for each table and player. The luck is not the generator's."""
    syllabus, luck = COURSE[idea], Random("fresh")
    starts = [table.start for table in journey_tables().values() if table.chapter == idea] * games
    strangers = [win_rate(starts, each, luck) for each in STRANGERS]
    has = mean(syllabus.has.play(start, luck).won for start in starts)
    if syllabus.lacks is None:
        return Shares(strangers, has, None, None)
    played = [(start, syllabus.lacks.play(start, luck)) for start in starts]
    lost = [(start, game.moves) for start, game in played if not game.won]
    ideas = [idea_behind(start, moves, review(start, moves)) for start, moves in lost]
    named = mean(each in syllabus.mistakes for each in ideas) if syllabus.mistakes else None
    return Shares(strangers, has, 1 - len(lost) / len(played), named)


def main(games: int = 30) -> None:
    print("Chapter, the strangers' mean and range, with the idea, without it, named in the review")
    for idea in COURSE:
        strangers, *rest = measure(idea, games)
        shares = (mean(strangers), min(strangers), max(strangers), *rest)
        print(f"{idea:14}", *("   -" if share is None else f"{share:4.0%}" for share in shares))


if __name__ == "__main__":
    typer.run(main)
