"""Games played and won, and the record of daily deals."""

from collections.abc import Collection, Iterable
from datetime import date
from itertools import takewhile
from typing import get_args

from solitaire_api.core.game_state import Level
from solitaire_api.schemas import players as schema
from solitaire_api.storage import results
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import Outcome, last_outcomes
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.coach.studying import catch_up
from solitaire_api.usecases.players import progress
from solitaire_engine.deals.levels import GRADES
from solitaire_engine.rules.variants import VARIANTS

_GAMES_IN_A_STREAK = 10
_SECONDS_TO_CATCH_UP = 0.1


async def stats(caller: Caller, today: date) -> schema.Stats:
    await catch_up(caller, _SECONDS_TO_CATCH_UP)
    return await caller.read(lambda db, player: _stats(db, player, today))


async def dailies(caller: Caller, first: date, last: date) -> list[schema.DailyResult]:
    rows = await caller.read(lambda db, player: results.dailies_of(db, player.id, first, last))
    return [schema.DailyResult(**row._asdict()) for row in rows]


def _stats(db: Transaction, player: Player, today: date) -> schema.Stats:
    counts = {
        (row.variant, row.level): schema.Tally.model_validate(row, from_attributes=True)
        for row in results.tallies_of(db, player.id)
    }
    nothing = _total([])
    wins = results.daily_wins(db, player.id)
    variants: dict[str, schema.VariantStats] = {}
    for variant in VARIANTS:
        levels = {level: counts.get((variant, level), nothing) for level in get_args(Level)}
        house, journey = levels.pop("house"), levels.pop("journey")
        variants[variant] = schema.VariantStats(
            **_total(levels.values()).model_dump(),
            levels=levels,
            house=house,
            journey=journey,
            daily=_daily_record((day for kind, day in wins if kind == variant), today),
        )
    return schema.Stats(
        variants=variants,
        daily=_daily_record((day for _, day in wins), today),
        streak=_streak(last_outcomes(db, player.id, _GAMES_IN_A_STREAK)),
        recent=progress.recent_games(db, player),
        commonest_mistake=progress.commonest_mistake(db, player),
    )


def _total(tallies: Collection[schema.Tally]) -> schema.Tally:
    return schema.Tally(
        played=sum(tally.played for tally in tallies),
        won=sum(tally.won for tally in tallies),
        won_without_hints=sum(tally.won_without_hints for tally in tallies),
    )


def _streak(outcomes: list[Outcome]) -> schema.Streak | None:
    last = next((game for game in outcomes if game.level in GRADES), None)
    if last is None or not last.ever_won:
        return None
    # A daily deal or another game in between does not end the run.
    alike = (game for game in outcomes if (game.variant, game.level) == (last.variant, last.level))
    wins = len(list(takewhile(lambda game: game.ever_won, alike)))
    return schema.Streak.model_validate(
        {"variant": last.variant, "level": last.level, "wins": wins}
    )


def _daily_record(days: Iterable[date], today: date) -> schema.DailyRecord:
    runs: dict[int, int] = {}
    for day in sorted({day.toordinal() for day in days}):
        runs[day] = runs.get(day - 1, 0) + 1
    # A run is not broken until today has passed without a win.
    run = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return schema.DailyRecord(days_won=len(runs), run=run, best_run=max(runs.values(), default=0))
