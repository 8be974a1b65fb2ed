"""A player's stars and place on the Journey, which follow from their games, deleted ones too."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, select

from solitaire_api.core.game_records import Result
from solitaire_api.storage.tables import games, pending_removals, stars
from solitaire_api.storage.upserts import upsert

_GAMES_LOOKED_AT = 300  # The latest. A table left before those begins afresh.
_ON_THE_JOURNEY = games.c.journey.is_not(None)


class Place(NamedTuple):
    last_table: str | None
    in_play: dict[str, str]  # By the table's id: its last game, if that can go on.


def stars_of(db: Connection, player_id: str) -> dict[str, int]:
    """By the table's id, for the best game there."""
    # Named one by one, since with `owned_by` SQLite would read every game that the player has.
    merging_in = db.scalars(select(pending_removals.c.leaver).filter_by(player_id=player_id))
    results = select(games.c.journey, games.c.without_hints, games.c.without_undo).where(
        games.c.player_id.in_([player_id, *merging_in]),
        _ON_THE_JOURNEY,
        games.c.won_at.is_not(None),
    )
    best = held_stars(db, player_id)
    for table_id, *result in db.execute(results.distinct()):
        best[table_id] = max(best.get(table_id, 0), Result(*result).stars)
    return dict(sorted(best.items()))


def place_of(db: Connection, player_id: str) -> Place:
    latest = db.execute(
        select(games.c.journey, games.c.id, games.c.status)
        .where(games.c.player_id == player_id, _ON_THE_JOURNEY, games.c.begun)
        .order_by(games.c.played_at.desc())
        .limit(_GAMES_LOOKED_AT)
    ).all()
    last_at = {game.journey: game for game in reversed(latest)}
    in_play = {table_id: game.id for table_id, game in last_at.items() if game.status == "playing"}
    return Place(latest[0].journey if latest else None, in_play)


def held_stars(db: Connection, player_id: str) -> dict[str, int]:
    """Those that no game here accounts for."""
    query = select(stars.c.table_id, stars.c.earned).filter_by(player_id=player_id)
    return dict(db.execute(query).all())


def hold_stars(db: Connection, player_id: str, earned: Mapping[str, int]) -> None:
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
