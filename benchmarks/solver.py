"""The solver's speed in CPU time, against unpruned search in the same run."""

import csv
import resource
import time
from collections.abc import Callable
from math import sqrt
from pathlib import Path
from statistics import mean, median
from typing import Annotated, TypeVar

import typer

from benchmarks.unpruned import unpruned_search
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.deck_text import read_deck
from solitaire_engine.rules.playing import play
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.variants import RULE_SETS, THREE_PASS, VARIANTS
from solitaire_engine.solver import solve

T = TypeVar("T")

FIRST_DEAL = 1_000_001
UNPRUNED_DEALS = 40
UNPRUNED_POSITIONS = 100_000


def timed(work: Callable[[Position], T], position: Position) -> tuple[T, float]:
    started = time.process_time()
    result = work(position)
    return result, (time.process_time() - started) * 1000


def measure(name: str, starts: list[Position], runs: int) -> list[tuple[bool, float]]:
    """Each deal's verdict and its median time. Every solution is replayed to a win."""
    passes = [[timed(solve, start) for start in starts] for _ in range(runs)]
    results = []
    for start, *tries in zip(starts, *passes, strict=True):
        (verdict, moves), position = tries[0][0], start
        for move in moves or []:
            position = play(position, move)
        if position.won != (verdict == "winnable"):
            raise SystemExit(f"{verdict} for {' '.join(start.deck)}")
        results.append((position.won, median(ms for _, ms in tries)))
    times = [ms for _, ms in results]
    unknown = sum(solution.verdict == "unknown" for solution, _ in passes[0])
    print(
        f"{name}: median {median(times):.2f} ms, mean {mean(times):.2f}, worst {max(times):.0f}; "
        f"{share_of([won for won, _ in results])} winnable, {unknown} unknown"
    )
    return results


def share_of(wins: list[bool]) -> str:
    """With its 95% confidence interval."""
    share = mean(wins)
    return f"{share:.1%} ± {196 * sqrt(share * (1 - share) / len(wins)):.1f}"


def peak_memory() -> str:
    return f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def compare_with_unpruned(starts: list[Position], results: list[tuple[bool, float]]) -> None:
    plain = [timed(lambda p: unpruned_search(p, UNPRUNED_POSITIONS), start) for start in starts]
    if any(won not in (None, ours) for (won, _), (ours, _) in zip(plain, results, strict=True)):
        raise SystemExit("Unpruned search disagrees.")
    ratio = sum(ms for _, ms in plain) / sum(ms for _, ms in results)
    gave_up = sum(won is None for won, _ in plain)
    print(f"  unpruned search: {ratio:.0f} times as long; it gave up on {gave_up} of {len(plain)}")


def read_published(file: Path) -> tuple[list[Position], list[int]]:
    """Three-Pass openings, and the length of each one's shortest win, or 0."""
    lines = (line for line in file.read_text().splitlines() if not line.startswith("#"))
    rows = list(csv.DictReader(lines, delimiter="\t"))
    starts = [opening(THREE_PASS.rules, read_deck(row["deck"])) for row in rows]
    return starts, [int(row["shortest"]) for row in rows]


def published_decks(file: Path, runs: int) -> None:
    starts, lengths = read_published(file)
    results = measure(file.name, starts, runs)
    agree = sum(won == bool(length) for length, (won, _) in zip(lengths, results, strict=True))
    print(f"  {agree} of {len(lengths)} verdicts agree; {peak_memory()}")


def main(
    deals: int = 2000,
    runs: int = 3,
    variant: Annotated[str | None, typer.Option(help="Only this game.")] = None,
    house_rules: Annotated[bool, typer.Option(help="Every rule set, not the games.")] = False,
    decks: Annotated[
        Path | None,
        typer.Option(help="Three-Pass decks: a TSV of `deck` and `shortest` (0 if unwinnable)."),
    ] = None,
) -> None:
    if decks:
        published_decks(decks, runs)
        return
    games = {v.id: v.rules for v in VARIANTS.values() if variant in (None, v.id)}
    sets = {f"{rules.layout.id}, {rules.house_rules}": rules for rules in RULE_SETS}
    for name, rules in (sets if house_rules else games).items():
        starts = [opening(rules, numbered_deck(FIRST_DEAL + n, rules)) for n in range(deals)]
        results = measure(name, starts, runs)
        if not house_rules:
            compare_with_unpruned(starts[:UNPRUNED_DEALS], results[:UNPRUNED_DEALS])
    print(peak_memory())


if __name__ == "__main__":
    typer.run(main)
