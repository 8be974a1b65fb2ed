"""The `solve` command and the library, on inputs that grow tenfold."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import islice

from benchmarks.serving import COMMAND
from benchmarks.solver import FIRST_DEAL
from solitaire_engine import (
    Move,
    Position,
    deal,
    hint,
    legal_moves,
    numbered_deck,
    play,
    play_all,
    read_decks,
    review,
    timeline,
    view,
)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def run(*command: str, text: str = "") -> float:
    return seconds(
        lambda: subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    )


def decks(count: int) -> str:
    return "\n".join(" ".join(numbered_deck(FIRST_DEAL + index)) for index in range(count))


def only_dealing(position: Position, count: int) -> list[Move]:
    moves = []
    for _ in range(count):
        moves.append(legal_moves(position)[-1])
        position = play(position, moves[-1])
    return moves


def main() -> None:
    print(f"import solitaire_engine: {run(sys.executable, '-c', 'import solitaire_engine'):.2f} s")
    for count in (1, 1000, 10_000):
        text = decks(count)
        print(
            f"{count:,} decks: solve {run(COMMAND, 'solve', '-', text=text):.2f} s, "
            f"with --json {run(COMMAND, 'solve', '--json', '-', text=text):.2f} s; "
            f"read_decks {seconds(partial(read_decks, text)):.3f} s"
        )
    start = deal(1)
    line = only_dealing(start, 10_000)
    for count in (100, 1000, 10_000):
        moves = list(islice(line, count))
        times = (
            f"{each.__name__} {seconds(partial(each, start, moves)) * 1000:.0f}"
            for each in (play_all, view, hint, review, timeline)
        )
        print(f"{count:,} moves, in ms: {', '.join(times)}")


if __name__ == "__main__":
    main()
