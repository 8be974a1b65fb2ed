"""Removes a player (the leaver), by merging them into another (the heir) or by deleting them.

Tokens, keys and link codes are moved or revoked in the first transaction, so access changes at
once. Games and other bulky rows follow in small transactions, so that no move waits long for the
database. A row in the table `departures` records the unfinished work, which resumes after a crash.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Table, literal, select, tuple_

from solitaire_api.core.chosen_settings import merge_choices
from solitaire_api.storage import endings, results
from solitaire_api.storage.families import join_families
from solitaire_api.storage.journey import held_stars, hold_stars
from solitaire_api.storage.mistakes import drop_doubled_puzzles, forget_oldest
from solitaire_api.storage.players import (
    lock_player,
    read_with_player_locked,
    take_merge_lock,
    update_player,
)
from solitaire_api.storage.tables import (
    cut_lines,
    daily_results,
    devices,
    games,
    links,
    met_deals,
    mistakes,
    pending_removals,
    players,
    recovery_keys,
    stars,
    tallies,
)
from solitaire_api.storage.upserts import upsert

# A game of the greatest length is 80 KB.
_GAMES_AT_A_TIME = 100
_ROWS_AT_A_TIME = 300
_CREDENTIAL_TABLES = (devices, recovery_keys, links)


def merge_player(db: Connection, leaver: str, *, to: str) -> None:
    """Moves all of the leaver's data to another player. Both must be locked."""
    drop_doubled_puzzles(db, leaver, to)
    for table in (*_CREDENTIAL_TABLES, pending_removals, mistakes, cut_lines):
        db.execute(table.update().filter_by(player_id=leaver).values(player_id=to))
    forget_oldest(db, to)
    for tally in results.tallies_of(db, leaver):
        results.add_to_tally(db, to, tally)
    hold_stars(db, to, held_stars(db, leaver))
    theirs, ours = (db.execute(select(players).filter_by(id=id)).one() for id in (leaver, to))
    update_player(
        db,
        to,
        settings=merge_choices(theirs.settings, into=ours.settings),
        current_game_id=ours.current_game_id or theirs.current_game_id,
        has_moved=ours.has_moved or theirs.has_moved,
        own_games=ours.own_games + theirs.own_games,
        token_games=ours.token_games + theirs.token_games,
    )
    _begin(db, leaver, heir=to)


def delete_player(db: Connection, leaver: str) -> None:
    """Deletes all that a locked player has."""
    endings.end_tokens(db, devices.c.player_id == leaver, "closed")
    endings.end_keys(db, recovery_keys.c.player_id == leaver)
    for table in (links, tallies, stars, mistakes, cut_lines):
        db.execute(table.delete().filter_by(player_id=leaver))
    db.execute(pending_removals.update().filter_by(player_id=leaver).values(player_id=None))
    _begin(db, leaver, heir=None)


def pending_leavers(db: Connection, concerning: str | None) -> Sequence[str]:
    """The leavers who are this player or have merged into them; with None, all."""
    query = select(pending_removals.c.leaver)
    if concerning:
        query = query.where(
            literal(concerning).in_([pending_removals.c.leaver, pending_removals.c.player_id])
        )
    return db.scalars(query).all()


def continue_removal(db: Connection, leaver: str) -> bool:
    """Moves or deletes some more of a leaver's rows. True if any may be left."""
    take_merge_lock(db)
    if read_with_player_locked(db, select(pending_removals).filter_by(leaver=leaver)) is None:
        return False
    lock_player(db, leaver)
    # Read again now that both are locked: another server may have finished it.
    removal = db.execute(select(pending_removals).filter_by(leaver=leaver)).first()
    return removal is not None and _step(db, leaver, removal.player_id)


def _begin(db: Connection, leaver: str, heir: str | None) -> None:
    """Records the removal and takes its first step, which for most players completes it."""
    db.execute(pending_removals.insert(), {"leaver": leaver, "player_id": heir})
    _step(db, leaver, heir)


def _step(db: Connection, leaver: str, heir: str | None) -> bool:
    # The games that were played last move first, since the player will look for those.
    newest = (games.c.listed.desc(), games.c.played_at.desc())
    query = select(games.c.id).filter_by(player_id=leaver).order_by(*newest)
    ids = db.scalars(query.limit(_GAMES_AT_A_TIME)).all()
    if heir:
        join_families(db, ids, leaver, heir)
    change = games.update().values(player_id=heir) if heir else games.delete()
    db.execute(change.where(games.c.id.in_(ids)))

    dailies, met = (_take(db, table, leaver, heir) for table in (daily_results, met_deals))
    if heir and dailies:
        results.note_dailies(db, dailies)
    if heir and met:
        db.execute(upsert(db, met_deals).on_conflict_do_nothing(), met)

    more = len(ids) == _GAMES_AT_A_TIME or _ROWS_AT_A_TIME in (len(dailies), len(met))
    if not more:
        db.execute(players.delete().filter_by(id=leaver))
    return more


def _take(db: Connection, table: Table, leaver: str, heir: str | None) -> list[dict[str, Any]]:
    """Deletes a batch of the leaver's rows, and returns them with the heir as their player."""
    key = table.primary_key.columns
    query = select(table).filter_by(player_id=leaver).order_by(*key).limit(_ROWS_AT_A_TIME)
    rows = db.execute(query).mappings().all()
    if rows:
        last = tuple(rows[-1][column] for column in key)
        db.execute(table.delete().filter_by(player_id=leaver).where(tuple_(*key) <= last))
    return [{**row, "player_id": heir} for row in rows]
