"""Games played and won, and the record of daily deals."""

from collections.abc import Iterable
from datetime import date
from typing import get_args

from sqlalchemy import Connection, select

from solitaire_api.storage.games import StoredGame
from solitaire_api.storage.tables import daily_results, tallies
from solitaire_api.usecases.access import Caller
from solitaire_api.wire.schemas.common import Level
from solitaire_api.wire.schemas.players import DailyRecord, DailyResult, Stats, Tally, VariantStats
from solitaire_engine.variants import VARIANTS


async def stats(caller: Caller, today: date) -> Stats:
    return await caller.read(lambda db, player: read_stats(db, player.id, today))


async def dailies(caller: Caller, first: date, last: date) -> list[DailyResult]:
    return await caller.read(lambda db, player: read_dailies(db, player.id, first, last))


def read_stats(db: Connection, player_id: str, today: date) -> Stats:
    counts = {
        (row.variant, row.level): Tally(played=row.played, won=row.won)
        for row in db.execute(select(tallies).where(tallies.c.player_id == player_id))
    }
    wins = db.execute(
        select(daily_results.c.variant, daily_results.c.day).where(
            daily_results.c.player_id == player_id, daily_results.c.won
        )
    ).all()
    variants = {}
    for variant in VARIANTS:
        levels = {
            level: counts.get((variant, level), Tally(played=0, won=0)) for level in get_args(Level)
        }
        variants[variant] = VariantStats(
            played=sum(tally.played for tally in levels.values()),
            won=sum(tally.won for tally in levels.values()),
            levels=levels,
            daily=_daily_record((day for kind, day in wins if kind == variant), today),
        )
    return Stats(variants=variants, daily=_daily_record((day for _, day in wins), today))


def read_dailies(db: Connection, player_id: str, first: date, last: date) -> list[DailyResult]:
    rows = db.execute(
        select(daily_results)
        .where(daily_results.c.player_id == player_id, daily_results.c.day.between(first, last))
        .order_by(daily_results.c.day, daily_results.c.variant)
    )
    return [DailyResult(variant=row.variant, day=row.day, won=row.won) for row in rows]


def count_game(db: Connection, player_id: str, game: StoredGame, *, played: int, won: int) -> None:
    _add_to_tally(db, player_id, game.state.variant, game.level, played, won)
    if game.daily:
        _note_daily(db, player_id, game.state.variant, game.daily, bool(won))


def add_statistics(db: Connection, *, of: str, to: str) -> None:
    for row in db.execute(select(tallies).where(tallies.c.player_id == of)).all():
        _add_to_tally(db, to, row.variant, row.level, row.played, row.won)
    for result in read_dailies(db, of, date.min, date.max):
        _note_daily(db, to, result.variant, result.day, result.won)


def _add_to_tally(
    db: Connection, player_id: str, variant: str, level: str, played: int, won: int
) -> None:
    key = {"player_id": player_id, "variant": variant, "level": level}
    more = {"played": tallies.c.played + played, "won": tallies.c.won + won}
    if not db.execute(tallies.update().filter_by(**key).values(more)).rowcount:
        db.execute(tallies.insert(), key | {"played": played, "won": won})


def _note_daily(db: Connection, player_id: str, variant: str, day: date, won: bool) -> None:
    key = {"player_id": player_id, "variant": variant, "day": day}
    ever_won = True if won else daily_results.c.won
    if not db.execute(daily_results.update().filter_by(**key).values(won=ever_won)).rowcount:
        db.execute(daily_results.insert(), key | {"won": won})


def _daily_record(days: Iterable[date], today: date) -> DailyRecord:
    runs: dict[int, int] = {}
    for day in sorted({day.toordinal() for day in days}):
        runs[day] = runs.get(day - 1, 0) + 1
    # A run is not broken until today has passed without a win.
    run = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return DailyRecord(days_won=len(runs), run=run, best_run=max(runs.values(), default=0))
