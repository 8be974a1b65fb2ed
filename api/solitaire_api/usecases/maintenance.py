"""The health check, and background work: unfinished merges and deletions, and hourly sweeps."""

import asyncio
from functools import partial

from solitaire_api.core.throttled_log import log_throttled
from solitaire_api.storage import installation, pending_removals
from solitaire_api.storage.database import Database
from solitaire_api.storage.sweeping import sweep

_SECONDS_BETWEEN_SWEEPS = 3600
_SECONDS_AFTER_A_FAILURE = 60


async def check_health(database: Database) -> None:
    """Writes for real, so that a locked database or a full disk shows."""
    await database.write(installation.touch)


async def finish_removals(database: Database, player_id: str | None = None) -> None:
    """Completes one player's merges or deletion, or everyone's, in short transactions."""
    for leaver in await database.read(
        partial(pending_removals.pending_leavers, concerning=player_id)
    ):
        while await database.write(partial(pending_removals.continue_removal, leaver=leaver)):
            pass


async def keep_sweeping(database: Database) -> None:
    while True:
        try:
            await database.remove_old_copies()
            await finish_removals(database)
            while await database.write(sweep):
                pass
        except Exception as error:
            log_throttled("Clearing up failed, and will be tried again:", type(error).__name__)
            await asyncio.sleep(_SECONDS_AFTER_A_FAILURE)
        else:
            await asyncio.sleep(_SECONDS_BETWEEN_SWEEPS)
