"""Prints solutions in a terminal."""

import json
import sys
from itertools import groupby

from rich.console import Console
from rich.progress import Progress

from solitaire_api.core.words.advice import instruction
from solitaire_engine import Rules
from solitaire_engine.cards import Deck
from solitaire_engine.moves import DRAW
from solitaire_engine.position import opening
from solitaire_engine.solver import Solution, solve
from solitaire_engine.variants import Variant

_LONG_FILE = 20
_VERDICTS = {"unwinnable": "can't be won.", "unknown": "could not be decided."}


def print_solutions(variant: Variant, decks: dict[str, Deck], as_json: bool) -> None:
    """Solves each named deck. Progress goes to standard error, so the output stays clean."""
    console = Console(stderr=True)
    long = len(decks) >= _LONG_FILE
    bar = Progress(
        console=console,
        disable=not (long and console.is_terminal),
        redirect_stdout=sys.stdout.isatty(),
    )
    with bar:
        for done, (name, deck) in enumerate(bar.track(decks.items(), description="Solving"), 1):
            solution = solve(opening(variant.rules, deck))
            if as_json:
                print(json.dumps({"verdict": solution.verdict, "solution": solution.moves}))
            else:
                print(_readable(f"{name} of {variant.name}", solution, variant.rules))
            if long and not console.is_terminal and (done % 100 == 0 or done == len(decks)):
                print(f"Solved {done} of {len(decks)}", file=sys.stderr)


def _readable(title: str, solution: Solution, rules: Rules) -> str:
    if solution.moves is None:
        return f"{title} {_VERDICTS[solution.verdict]}"
    steps: list[str] = []
    for move, run in groupby(solution.moves):
        times = len(list(run))
        several = f"Deal {times} {'cards' if rules.draw == 1 else 'times'}."
        steps.append(several if move == DRAW and times > 1 else instruction(move, rules))
    lines = [f"{number:3}. {step}" for number, step in enumerate(steps, 1)]
    return "\n".join([f"{title} can be won:", *lines])
