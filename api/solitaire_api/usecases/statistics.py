"""Games played and won, and the record of daily deals."""

from collections.abc import Iterable
from datetime import date
from typing import get_args

from solitaire_api.core.terms import Level
from solitaire_api.storage import results
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame
from solitaire_api.storage.results import StoredDaily, StoredTally
from solitaire_api.usecases.access import Caller
from solitaire_api.wire.schemas.players import DailyRecord, DailyResult, Stats, Tally, VariantStats
from solitaire_engine.variants import VARIANTS


async def stats(caller: Caller, today: date) -> Stats:
    return await caller.read(lambda db, player: read_stats(db, player.id, today))


async def dailies(caller: Caller, first: date, last: date) -> list[DailyResult]:
    return await caller.read(lambda db, player: read_dailies(db, player.id, first, last))


def read_stats(db: Transaction, player_id: str, today: date) -> Stats:
    counts = {
        (row.variant, row.level): Tally(played=row.played, won=row.won)
        for row in results.tallies_of(db, player_id)
    }
    wins = results.daily_wins(db, player_id)
    variants = {}
    for variant in VARIANTS:
        levels = {
            level: counts.get((variant, level), Tally(played=0, won=0)) for level in get_args(Level)
        }
        house = levels.pop("house")
        variants[variant] = VariantStats(
            played=sum(tally.played for tally in levels.values()),
            won=sum(tally.won for tally in levels.values()),
            levels=levels,
            house=house,
            daily=_daily_record((day for kind, day in wins if kind == variant), today),
        )
    return Stats(variants=variants, daily=_daily_record((day for _, day in wins), today))


def read_dailies(db: Transaction, player_id: str, first: date, last: date) -> list[DailyResult]:
    return [DailyResult(**row._asdict()) for row in results.dailies_of(db, player_id, first, last)]


def count_game(db: Transaction, player_id: str, game: StoredGame, *, played: int, won: int) -> None:
    results.add_to_tally(db, player_id, StoredTally(game.state.variant, game.level, played, won))
    if game.daily:
        results.note_daily(db, player_id, StoredDaily(game.state.variant, game.daily, bool(won)))


def _daily_record(days: Iterable[date], today: date) -> DailyRecord:
    runs: dict[int, int] = {}
    for day in sorted({day.toordinal() for day in days}):
        runs[day] = runs.get(day - 1, 0) + 1
    # A run is not broken until today has passed without a win.
    run = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return DailyRecord(days_won=len(runs), run=run, best_run=max(runs.values(), default=0))
