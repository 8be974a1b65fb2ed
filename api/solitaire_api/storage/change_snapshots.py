"""Snapshots of what a long poll on `GET /me` watches. A change shows as a different snapshot."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, String, and_, bindparam, func, literal_column, select

from solitaire_api.storage.games import DELETED, owned_by
from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import devices, games, players


class Watch(NamedTuple):
    token_hash: str
    game_id: str | None  # None: whichever is the current game.
    own_changes: str | None = None  # How the `change_id`s begin that the waiter made itself.


class Snapshot(NamedTuple):
    player_id: str
    settings: str
    current_game_id: str | None
    last_forked: str | None
    devices: int
    revision: int | None = None
    change_id: str | None = None
    hinted: bool = False

    def is_news(self, seen: "Snapshot", watch: Watch) -> bool:
        """A client need not hear of its own moves, which would double its requests."""
        if self == seen:
            return False
        is_own = watch.own_changes and (self.change_id or "").startswith(watch.own_changes)
        moved = self.change_id != seen.change_id
        but_for_moves = self._replace(revision=seen.revision, change_id=seen.change_id)
        return not (is_own and moved and but_for_moves == seen)


_SIBLINGS = devices.alias()
_COLUMNS = (
    players.c.id,
    players.c.settings,
    players.c.current_game_id,
    players.c.last_forked,
    select(func.count()).where(_SIBLINGS.c.player_id == players.c.id).scalar_subquery(),
)
# A literal, because Prebuilt binds only the values that are passed to `run`.
_NOT_DELETED = games.c.status != literal_column(f"'{DELETED}'")
_OF_THE_GAME = (games.c.revision, games.c.change_id, games.c.hinted)
_WATCHED = and_(
    games.c.id == func.coalesce(bindparam("game", type_=String), players.c.current_game_id),
    owned_by(players.c.id),
    _NOT_DELETED,
)
_ONE = Prebuilt(
    select(*_COLUMNS, *_OF_THE_GAME)
    .join_from(devices, players)
    .outerjoin(games, _WATCHED)
    .where(devices.c.token_hash == bindparam("hash"))
)
_PLAYERS = (
    select(devices.c.token_hash, *_COLUMNS)
    .join_from(devices, players)
    .where(devices.c.token_hash.in_(bindparam("hashes", expanding=True)))
)
_GAMES = select(games.c.player_id, games.c.id, *_OF_THE_GAME).where(
    games.c.id.in_(bindparam("ids", expanding=True)), _NOT_DELETED
)


def read_snapshot(db: Connection, watch: Watch) -> Snapshot:
    *row, hinted = _ONE.run(db, hash=watch.token_hash, game=watch.game_id).fetchone()
    return Snapshot._make((*row, bool(hinted)))


def read_snapshots(db: Connection, watches: Collection[Watch]) -> dict[Watch, Snapshot]:
    """Two queries for them all. A watch whose token has ended is left out."""
    rows = db.execute(_PLAYERS, {"hashes": list({watch.token_hash for watch in watches})})
    found = {row[0]: row for row in rows}
    watched = {
        watch: watch.game_id or found[watch.token_hash].current_game_id
        for watch in watches
        if watch.token_hash in found
    }
    played = db.execute(_GAMES, {"ids": list(set(watched.values()) - {None})})
    of_game = {(owner, id): (*change, bool(hinted)) for owner, id, *change, hinted in played}
    snapshots = {}
    for watch, game_id in watched.items():
        _, *player = found[watch.token_hash]
        snapshots[watch] = Snapshot(*player, *of_game.get((player[0], game_id), ()))
    return snapshots
