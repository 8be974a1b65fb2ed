"""Health, and the hourly clearing of what nobody needs."""

import asyncio
from contextlib import suppress
from functools import partial

from solitaire_api.core.problems import ProblemError
from solitaire_api.storage import departures, installation
from solitaire_api.storage.database import Database
from solitaire_api.storage.sweeping import sweep

_SECONDS_BETWEEN_SWEEPS = 3600


async def check_health(database: Database) -> None:
    """Writes for real, so that a locked database or a full disk shows."""
    await database.write(installation.touch)


async def finish_departures(database: Database, player_id: str | None = None) -> None:
    """Completes a player's merges or deletion, or everyone's. Others get turns meanwhile."""
    for leaver in await database.read(partial(departures.unfinished, concerning=player_id)):
        while await database.write(partial(departures.carry_on, leaver=leaver)):
            pass


async def keep_sweeping(database: Database) -> None:
    while True:
        with suppress(ProblemError):  # The database is away; the next round will do.
            while await database.write(sweep):
                pass
            await finish_departures(database)
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
