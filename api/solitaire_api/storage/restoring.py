"""Keeps today's credentials (tokens and recovery keys) when a backup replaces a database.

Games go back to how the backup has them, and browsers then resend what they hold. Access must not
go back: a revoked token or key stays revoked, and one made since the backup goes on working.
"""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Column, Connection, Table, func, select

from solitaire_api.storage import endings, installation
from solitaire_api.storage.pending_removals import delete_player, merge_player
from solitaire_api.storage.players import add_player
from solitaire_api.storage.tables import (
    devices,
    ended_tokens,
    games,
    links,
    pending_removals,
    players,
    recovery_keys,
)
from solitaire_api.storage.upserts import upsert

_ROWS_AT_A_TIME = 500
_SECRETS = (devices.c.token_hash, recovery_keys.c.key_hash)


def mark_restored(restored: Connection) -> None:
    installation.begin_epoch(restored)
    # A code that was open at the backup may have been used or voided since.
    restored.execute(links.delete())


def copy_credentials(replaced: Connection, restored: Connection) -> bool:
    """False, with nothing changed, if the two are not copies of one server's database."""
    if installation.read(replaced).id != installation.read(restored).id:
        return False
    # Usually the backup is the older, but it may be restored over a stale copy of itself.
    replaced_is_newer = _last_change(replaced) >= _last_change(restored)
    for rows in read_in_batches(replaced, ended_tokens):
        restored.execute(upsert(restored, ended_tokens).on_conflict_do_nothing(), rows)
    for secret in _SECRETS:
        _copy_credentials_of_kind(replaced, restored, secret, replaced_is_newer)
    _repeat_removals(replaced, restored)
    return True


def _last_change(db: Connection) -> int:
    """When a token or key was last made, used or ended."""
    times = (devices.c.seen_at, recovery_keys.c.created_at, ended_tokens.c.ended_at)
    return max(db.scalar(select(func.max(time))) or 0 for time in times)


def _copy_credentials_of_kind(
    replaced: Connection, restored: Connection, secret: Column[str], replaced_is_newer: bool
) -> None:
    table = secret.table
    here, there = set(restored.scalars(select(secret))), set(replaced.scalars(select(secret)))
    known_players = set(restored.scalars(select(players.c.id)))
    since_here, since_there = (installation.read(db).endings_since for db in (restored, replaced))

    # Earlier formats recorded few endings. So if a database lacks a secret that is old enough for
    # it to have known, that secret has ended.
    old_here = restored.scalars(select(secret).where(table.c.created_at <= since_there)).all()
    for gone in set(old_here) - there:
        if not restored.scalar(select(ended_tokens.c.cause).filter_by(token_hash=gone)):
            endings.end_credentials(restored, secret, secret == gone)
    for rows in read_in_batches(replaced, table):
        wanted = [
            row
            for row in rows
            if (replaced_is_newer if row[secret.name] in here else row["created_at"] > since_here)
        ]
        for player_id in {row["player_id"] for row in wanted} - known_players:
            add_player(restored, player_id)
            known_players.add(player_id)
        if wanted:
            restored.execute(table.delete().where(secret.in_(row[secret.name] for row in wanted)))
            restored.execute(table.insert(), wanted)
    restored.execute(table.delete().where(secret.in_(select(ended_tokens.c.token_hash))))


def _repeat_removals(replaced: Connection, restored: Connection) -> None:
    """A player who has merged or been deleted since the backup does so again."""
    leaving = select(pending_removals.c.leaver)
    still_there = set(replaced.scalars(select(players.c.id).where(players.c.id.not_in(leaving))))
    unreachable = select(players.c.id).where(
        players.c.id.not_in(leaving),
        *(players.c.id.not_in(select(secret.table.c.player_id)) for secret in _SECRETS),
    )
    for leaver in set(restored.scalars(unreachable)) - still_there:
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


def read_in_batches(db: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    for rows in db.execute(select(table)).mappings().partitions(_ROWS_AT_A_TIME):
        yield [dict(row) for row in rows]
