"""The most stars that each player has earned on each table of the Journey."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from solitaire_api.storage.tables import stars
from solitaire_api.storage.upserts import upsert


def stars_of(db: Connection, player_id: str) -> dict[str, int]:
    """By the table's id."""
    query = select(stars.c.table_id, stars.c.earned).filter_by(player_id=player_id)
    return dict(db.execute(query.order_by(stars.c.table_id)).all())


def award(db: Connection, player_id: str, earned: Mapping[str, int]) -> None:
    """A table that already has more stars keeps them."""
    insert = upsert(db, stars)
    keeping_the_best = insert.on_conflict_do_update(
        index_elements=stars.primary_key,
        set_={"earned": insert.excluded.earned},
        where=insert.excluded.earned > stars.c.earned,
    )
    for table_id, count in earned.items():
        db.execute(
            keeping_the_best, {"player_id": player_id, "table_id": table_id, "earned": count}
        )
