"""Two players become one."""

from datetime import date

from sqlalchemy import (
    Connection,
    exists,
)

from solitaire_api.storage import results
from solitaire_api.storage.players import update_player
from solitaire_api.storage.tables import (
    devices,
    games,
    links,
    met_deals,
    players,
    recovery_keys,
)


def hand_over(db: Connection, joiner: str, *, to: str) -> None:
    """Gives every row of one locked player to another, and deletes the first."""
    theirs = met_deals.alias()
    met_by_both = exists().where(
        theirs.c.player_id == to,
        theirs.c.variant == met_deals.c.variant,
        theirs.c.deal == met_deals.c.deal,
    )
    db.execute(met_deals.delete().where(met_deals.c.player_id == joiner, met_by_both))
    for table in (devices, recovery_keys, links, games, met_deals):
        db.execute(table.update().where(table.c.player_id == joiner).values(player_id=to))
    for tally in results.tallies_of(db, joiner):
        results.add_to_tally(db, to, tally)
    for daily in results.dailies_of(db, joiner, date.min, date.max):
        results.note_daily(db, to, daily)
    gone = players.delete().where(players.c.id == joiner).returning(players.c.has_moved)
    if db.execute(gone).scalar_one():
        update_player(db, to, has_moved=True)
