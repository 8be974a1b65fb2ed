"""Rebuilds the engine's `deals/graded.json`."""

import json
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count

from solitaire_engine.deals.graded import FILE
from solitaire_engine.deals.levels import GRADES, Grade, grade
from solitaire_engine.rules.variants import Variant

_BATCH = 4000


def build_graded_deals(variants: Iterable[Variant], size: int, on_found: Callable[[], None]) -> str:
    """Grades deals from number 1 upward on every core, and gives the text of the file.

    Any other game keeps the deals that it has.
    """
    built = json.loads(FILE.read_bytes())
    with ProcessPoolExecutor() as pool:
        built |= {variant.id: _graded(variant, size, pool, on_found) for variant in variants}
    text = json.dumps(built, separators=(",", ":"))
    return text.replace("],", "],\n").replace("},", "},\n") + "\n"


def _graded(
    variant: Variant, size: int, pool: ProcessPoolExecutor, on_found: Callable[[], None]
) -> dict[Grade, list[int]]:
    found: dict[Grade, list[int]] = {level: [] for level in GRADES}
    numbers = count(1)
    while wanted := frozenset(level for level, deals in found.items() if len(deals) < size):
        batch = [next(numbers) for _ in range(min(_BATCH, size * 10))]
        grades = pool.map(partial(grade, variant.rules, wanted=wanted), batch, chunksize=100)
        for number, level in zip(batch, grades, strict=True):
            if level and len(found[level]) < size:
                found[level].append(number)
                on_found()
    return found
