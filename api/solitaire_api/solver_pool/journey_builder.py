"""Makes the engine's `journey/tables.json`."""

import json
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from solitaire_engine.journey.course import COURSE
from solitaire_engine.journey.generator import make_table


def build_journey(seed: int, on_made: Callable[[], None]) -> str:
    """Makes the tables on every core, and gives the text of the file."""
    with ProcessPoolExecutor() as pool:
        chapters = {
            idea: [pool.submit(make_table, idea, at, seed) for at in range(len(syllabus.recipes))]
            for idea, syllabus in COURSE.items()
        }
        for tables in chapters.values():
            for table in tables:
                table.add_done_callback(lambda _: on_made())
    made = {idea: [table.result() for table in tables] for idea, tables in chapters.items()}
    return json.dumps(made, indent=1) + "\n"
