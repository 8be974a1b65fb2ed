"""Prints solutions in a terminal."""

import json
import sys
from itertools import groupby

from rich.console import Console
from rich.progress import Progress

from solitaire_api.core.dealt_rows import DealtRows, dealt_rows
from solitaire_api.core.words.advice import instruction
from solitaire_api.core.words.phrases import card_label
from solitaire_api.solver_pool.searches import any_win_after, shortest_win_after
from solitaire_engine import Layout, Rules, ShortestWin
from solitaire_engine.rules.cards import Deck
from solitaire_engine.rules.layouts import Area
from solitaire_engine.rules.moves import DRAW, Move
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.variants import Variant

_LONG_FILE = 20
_CARD_WIDTH = 4  # In characters, with the space after it.
_VERDICTS = {"unwinnable": "can't be won.", "unknown": "could not be decided."}


def print_solutions(
    variant: Variant, decks: dict[str, Deck], *, shortest: bool, as_json: bool, with_tables: bool
) -> None:
    """Solves each named deck. Progress goes to standard error, so the output stays clean."""
    search = shortest_win_after if shortest else any_win_after
    console = Console(stderr=True)
    long = len(decks) >= _LONG_FILE
    bar = Progress(
        console=console,
        disable=not (long and console.is_terminal),
        redirect_stdout=sys.stdout.isatty(),
    )
    with bar:
        for done, (name, deck) in enumerate(bar.track(decks.items(), description="Solving"), 1):
            found = search(opening(variant.rules, deck))
            table = dealt_rows(variant.rules, deck)
            if as_json:
                print(_json(found, table))
            else:
                if with_tables:
                    print(
                        f"{name} was read as:",
                        *_picture(variant.rules.layout, deck, table),
                        sep="\n",
                    )
                verdict = f"{name} of {variant.name} {_verdict(found, shortest)}"
                print(verdict, *_steps(found.moves or [], variant.rules), sep="\n")
            if long and not console.is_terminal and (done % 100 == 0 or done == len(decks)):
                print(f"Solved {done} of {len(decks)}", file=sys.stderr)


def _json(found: ShortestWin, table: DealtRows) -> str:
    answer = {"verdict": found.verdict, "solution": found.moves}
    shortest = found.proved and found.moves is not None
    return json.dumps({**answer, "shortest": shortest, "table": table._asdict()})


def _picture(layout: Layout, deck: Deck, table: DealtRows) -> list[str]:
    """It reads back as the same deck."""
    lines = _rows(layout, deck, "pyramid")
    if table.pile:
        cards = list(map(card_label, table.pile))
        lines.append(f"Pile: {' '.join(cards)}  # {cards[0]} is on top")
    if table.columns:
        lines += ["Columns:  # the last row is in front", *_rows(layout, deck, "column")]
    return lines


def _rows(layout: Layout, deck: Deck, area: Area) -> list[str]:
    lines = []
    for row in layout.rows(area):
        line = ""
        for place in row:
            line = line.ljust(int(layout.slots[place].x * _CARD_WIDTH))
            line += card_label(deck[place]).rjust(_CARD_WIDTH - 1)
        lines.append(line)
    return lines


def _verdict(found: ShortestWin, with_length: bool) -> str:
    if found.moves is None:
        return _VERDICTS[found.verdict]
    if not with_length:
        return "can be won:"
    proof = "and in no fewer" if found.proved else "which is not proved shortest"
    return f"can be won in {len(found.moves)} moves, {proof}:"


def _steps(moves: list[Move], rules: Rules) -> list[str]:
    steps: list[str] = []
    for move, run in groupby(moves):
        times = len(list(run))
        several = f"Deal {times} {'cards' if rules.draw == 1 else 'times'}."
        steps.append(several if move == DRAW and times > 1 else instruction(move, rules))
    return [f"{number:3}. {step}" for number, step in enumerate(steps, 1)]
