"""What statistics are made from: tallies of games, and the daily deals played."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, String, bindparam, cast, select, text

from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import daily_results, tallies
from solitaire_api.storage.upserts import upsert
from solitaire_engine import VariantId


class StoredTally(NamedTuple):
    variant: VariantId
    level: str
    played: int
    won: int
    won_without_hints: int


class StoredDaily(NamedTuple):
    variant: VariantId
    day: date
    won: bool


_ADD_TO_TALLY = Prebuilt(
    text("""
        INSERT INTO tallies (player_id, variant, level, played, won, won_without_hints)
        VALUES (:player_id, :variant, :level, :played, :won, :won_without_hints)
        ON CONFLICT (player_id, variant, level) DO UPDATE SET
            played = tallies.played + excluded.played,
            won = tallies.won + excluded.won,
            won_without_hints = tallies.won_without_hints + excluded.won_without_hints
    """)
)


def tallies_of(db: Connection, player_id: str) -> list[StoredTally]:
    query = select(*(tallies.c[name] for name in StoredTally._fields))
    return list(map(StoredTally._make, db.execute(query.filter_by(player_id=player_id))))


def dailies_of(db: Connection, player_id: str, first: date, last: date) -> list[StoredDaily]:
    rows = db.execute(
        select(*(daily_results.c[name] for name in StoredDaily._fields))
        .where(daily_results.c.player_id == player_id, daily_results.c.day.between(first, last))
        .order_by(daily_results.c.day, daily_results.c.variant)
    )
    return list(map(StoredDaily._make, rows))


_DAILY_WINS = Prebuilt(
    select(daily_results.c.variant, cast(daily_results.c.day, String)).where(
        daily_results.c.player_id == bindparam("player_id"), daily_results.c.won
    )
)


def daily_wins(db: Connection, player_id: str) -> list[tuple[VariantId, date]]:
    """The variant and day of each."""
    rows = _DAILY_WINS.run(db, player_id=player_id).fetchall()
    return [(variant, date.fromisoformat(day)) for variant, day in rows]


def add_to_tally(db: Connection, player_id: str, more: StoredTally) -> None:
    _ADD_TO_TALLY.run(db, player_id=player_id, **more._asdict())


def note_dailies(db: Connection, rows: Sequence[dict[str, Any]]) -> None:
    """A day that was won stays won."""
    insert = upsert(db, daily_results)
    ever_won = {"won": daily_results.c.won | insert.excluded.won}
    db.execute(
        insert.on_conflict_do_update(index_elements=daily_results.primary_key, set_=ever_won), rows
    )
