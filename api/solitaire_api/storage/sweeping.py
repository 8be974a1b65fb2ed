"""Deletes expired link codes and guesses, and idle players who have nothing saved."""

from sqlalchemy import ColumnElement, Connection, exists, false, func, select, true

from solitaire_api.core import clock, quotas
from solitaire_api.storage.endings import forget_causes
from solitaire_api.storage.pending_removals import delete_player
from solitaire_api.storage.players import NOTHING_CHOSEN
from solitaire_api.storage.tables import (
    devices,
    games,
    links,
    pending_removals,
    players,
    recovery_keys,
    wrong_guesses,
)

_PLAYERS_AT_A_TIME = 20


def sweep(db: Connection) -> bool:
    """Clears what has expired, and some idle players. True if there may be more."""
    now = clock.now()
    db.execute(links.delete().where(links.c.expires_at < now))
    window_start = now - clock.span(quotas.GUESS_WINDOW)
    db.execute(wrong_guesses.delete().where(wrong_guesses.c.made_at < window_start))
    forget_causes(db, before=now - clock.span(quotas.ENDED_CAUSE_LIFETIME))
    long_ago = now - clock.span(quotas.IDLE_PLAYER_LIFETIME)
    visited = exists().where(devices.c.player_id == players.c.id, devices.c.seen_at >= long_ago)
    idle = db.scalars(
        select(players.c.id)
        .where(*_nothing_to_lose(), players.c.created_at < long_ago, ~visited)
        .limit(_PLAYERS_AT_A_TIME)
        .with_for_update(skip_locked=True)
    ).all()
    for player_id in idle:
        delete_player(db, player_id)
    return len(idle) == _PLAYERS_AT_A_TIME


def _nothing_to_lose() -> list[ColumnElement[bool]]:
    return [
        players.c.has_moved == false(),
        players.c.settings == NOTHING_CHOSEN,
        ~exists().where(games.c.player_id == players.c.id, games.c.listed == true()),
        ~exists().where(pending_removals.c.leaver == players.c.id),
        ~exists().where(recovery_keys.c.player_id == players.c.id),
        select(func.count()).where(devices.c.player_id == players.c.id).scalar_subquery() <= 1,
    ]
