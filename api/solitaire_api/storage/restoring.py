"""Keeps today's credentials (tokens and recovery keys) when a backup replaces a database.

Games go back to how the backup has them, and browsers then resend what they hold. Access must not
go back: a revoked token or key stays revoked, and one made since the backup goes on working.
"""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Table, exists, func, select, tuple_

from solitaire_api.storage import endings, installation
from solitaire_api.storage.pending_removals import delete_player, merge_player
from solitaire_api.storage.players import add_players
from solitaire_api.storage.tables import (
    devices,
    ended_tokens,
    games,
    links,
    pending_removals,
    players,
    recovery_keys,
)

Row = dict[str, Any]

_ROWS_AT_A_TIME = 2000
_SECRETS = (devices.c.token_hash, recovery_keys.c.key_hash)


def mark_restored(restored: Connection) -> None:
    installation.begin_epoch(restored)
    # A code that was open at the backup may have been used or voided since.
    restored.execute(links.delete())


def copy_credentials(replaced: Connection, restored: Connection) -> None:
    """It goes through both in batches, and writes only what differs."""
    # Usually the backup is the older, but it may be restored over a stale copy of itself.
    replaced_is_newer = _last_change(replaced) >= _last_change(restored)
    for rows in read_in_batches(replaced, ended_tokens):
        known = _found(restored, ended_tokens.c.token_hash, rows)
        if new := [row for row in rows if row["token_hash"] not in known]:
            restored.execute(ended_tokens.insert(), new)
    for secret in _SECRETS:
        _copy_credentials_of_kind(replaced, restored, secret, replaced_is_newer)
        restored.execute(secret.table.delete().where(_has_ended(secret)))
        _end_unrecorded(replaced, restored, secret)
    _repeat_removals(replaced, restored)


def _last_change(db: Connection) -> int:
    """When a token or key was last made, used or ended."""
    times = (devices.c.seen_at, recovery_keys.c.created_at, ended_tokens.c.ended_at)
    return max(db.scalar(select(func.max(time))) or 0 for time in times)


def _copy_credentials_of_kind(
    replaced: Connection, restored: Connection, secret: Column[str], replaced_is_newer: bool
) -> None:
    table, since = secret.table, installation.read(restored).endings_since
    for rows in read_in_batches(replaced, table):
        here = _found(restored, secret, rows)
        wanted = [
            row
            for row in rows
            if row != here.get(row[secret.name])
            and (replaced_is_newer if row[secret.name] in here else row["created_at"] > since)
        ]
        if wanted:
            owners = {row["player_id"] for row in wanted}
            known = restored.scalars(select(players.c.id).where(players.c.id.in_(owners)))
            add_players(restored, owners - set(known))
            restored.execute(table.delete().where(secret.in_(row[secret.name] for row in wanted)))
            restored.execute(table.insert(), wanted)


def _end_unrecorded(replaced: Connection, restored: Connection, secret: Column[str]) -> None:
    """Earlier formats recorded few endings. So if the replaced database lacks a secret that is old
    enough for it to have known, that secret has ended."""
    old = secret.table.c.created_at <= installation.read(replaced).endings_since
    for rows in read_in_batches(restored, secret.table, old):
        if gone := {row[secret.name] for row in rows} - _found(replaced, secret, rows).keys():
            endings.end_credentials(restored, secret, secret.in_(gone))


def _repeat_removals(replaced: Connection, restored: Connection) -> None:
    """A player who has merged or been deleted since the backup does so again."""
    staying = ~exists().where(pending_removals.c.leaver == players.c.id)
    locked_out = (~exists().where(each.table.c.player_id == players.c.id) for each in _SECRETS)
    leavers: list[str] = []
    for rows in read_in_batches(restored, players, staying, *locked_out):
        still_there = _found(replaced, players.c.id, rows, staying)
        leavers += [row["id"] for row in rows if row["id"] not in still_there]
    for leaver in leavers:
        heir = _heir_of(leaver, replaced, restored)
        if heir and restored.scalar(select(players.c.id).filter_by(id=heir)):
            merge_player(restored, leaver, to=heir)
        else:
            delete_player(restored, leaver)


def _heir_of(leaver: str, replaced: Connection, restored: Connection) -> str | None:
    """Whoever came to own the leaver's games. Only a merge moves a game."""
    ids = restored.scalars(select(games.c.id).filter_by(player_id=leaver).limit(_ROWS_AT_A_TIME))
    owner: str | None = replaced.scalar(select(games.c.player_id).where(games.c.id.in_(ids.all())))
    unfinished = replaced.execute(select(pending_removals).filter_by(leaver=owner)).first()
    return unfinished.player_id if unfinished else owner


def _has_ended(secret: Column[str]) -> ColumnElement[bool]:
    return exists().where(ended_tokens.c.token_hash == secret)


def _found(
    db: Connection, key: Column[str], rows: list[Row], *only: ColumnElement[bool]
) -> dict[str, Row]:
    """This database's rows that have the same `key` as some of the other's, by that key."""
    query = select(key.table).where(key.in_([row[key.name] for row in rows]), *only)
    return {row[key.name]: dict(row) for row in db.execute(query).mappings()}


def read_in_batches(
    db: Connection, table: Table, *only: ColumnElement[bool]
) -> Iterator[list[Row]]:
    """Each batch is a query of its own, so the table may be changed in between."""
    key = table.primary_key.columns
    first = query = select(table).where(*only).order_by(*key).limit(_ROWS_AT_A_TIME)
    while rows := [dict(row) for row in db.execute(query).mappings()]:
        yield rows
        query = first.where(tuple_(*key) > tuple(rows[-1][column.name] for column in key))
