"""Health, and the hourly clearing of what nobody needs."""

import asyncio
from contextlib import suppress

from solitaire_api.core.problems import ProblemError
from solitaire_api.storage import installation
from solitaire_api.storage.database import Database
from solitaire_api.storage.sweeping import sweep

_SECONDS_BETWEEN_SWEEPS = 3600


async def check_health(database: Database) -> None:
    """Writes for real, so that a locked database or a full disk shows."""
    await database.write(installation.touch)


async def keep_sweeping(database: Database) -> None:
    while True:
        with suppress(ProblemError):  # The database is away; the next round will do.
            while await database.write(sweep):
                pass
        await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
