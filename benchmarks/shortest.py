"""The search for shortest wins in CPU time, against the any-win search in the same run."""

from itertools import count, islice
from pathlib import Path
from statistics import mean, median
from typing import Annotated

import typer

from benchmarks.solver import FIRST_DEAL, peak_memory, read_published, timed
from solitaire_engine import VARIANTS, Position, deal, play_all, shortest_win, solve


def measure(name: str, starts: list[Position]) -> list[int]:
    """The length of each win found, or 0. Every one is replayed."""
    plain = [timed(solve, start) for start in starts]
    found = [timed(shortest_win, start) for start in starts]
    for start, (win, _) in zip(starts, found, strict=True):
        if win.moves and not play_all(start, win.moves).won:
            raise SystemExit(f"No win for {' '.join(start.deck)}")
    times, wins = [ms for _, ms in found], [win for win, _ in found if win.moves]
    print(
        f"{name}: median {median(times):.0f} ms, mean {mean(times):.0f}, worst {max(times):.0f}; "
        f"{sum(times) / sum(ms for _, ms in plain):.0f} times the any-win search; "
        f"{sum(not win.proved for win in wins)} of {len(wins)} wins not proved shortest"
    )
    return [len(win.moves or []) for win, _ in found]


def main(
    wins: Annotated[int, typer.Option(help="Winnable deals of each game.")] = 100,
    decks: Annotated[
        Path | None, typer.Option(help="Three-Pass decks: a TSV of `deck` and `shortest`.")
    ] = None,
) -> None:
    if decks:
        starts, published = read_published(decks)
        agree = sum(map(int.__eq__, measure(decks.name, starts), published))
        print(f"  {agree} of {len(published)} lengths agree")
    else:
        for variant in VARIANTS:
            deals = (deal(number, variant) for number in count(FIRST_DEAL))
            measure(variant, list(islice((d for d in deals if solve(d).moves), wins)))
    print(peak_memory())


if __name__ == "__main__":
    typer.run(main)
