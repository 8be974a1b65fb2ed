"""Who is asking. Every use case runs as a player, and reaches only what that player owns."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Row, Select, bindparam, select

from solitaire_api.core import clock
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.storage.games import StoredGame, find_game
from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import devices, ended_tokens, players
from solitaire_api.usecases.services import Services
from solitaire_api.wire.schemas.errors import Ending

T = TypeVar("T")

_SEEN_PRECISION = clock.span(timedelta(hours=1))
_ENDINGS: dict[Ending, str] = {
    "unlinked": "This device was unlinked from another of the player's devices.",
    "deleted": "All of this player's data was deleted from another of their devices.",
}


class Player(NamedTuple):
    id: str
    current_game_id: str | None
    settings: str
    device_id: str
    seen_at: int


_BY_TOKEN = Prebuilt(
    select(
        players.c.id, players.c.current_game_id, players.c.settings, devices.c.id, devices.c.seen_at
    )
    .join_from(devices, players)
    .where(devices.c.token_hash == bindparam("hash"))
)
_LOCK = Prebuilt(select(players.c.id).where(players.c.id == bindparam("id")).with_for_update())


class Caller(NamedTuple):
    """A request's token, which is checked inside the transaction that uses it."""

    services: Services
    token_hash: str
    address: str
    if_unknown: ProblemKind

    async def read(self, work: Callable[[Connection, Player], T]) -> T:
        """It counts as a visit, even if `work` refuses."""
        visitor: Player | None = None

        def visit(db: Connection) -> T:
            nonlocal visitor
            visitor = self._known(db, _find_player(db, self.token_hash))
            return work(db, visitor)

        try:
            return await self.services.database.read(visit)
        finally:
            if visitor and _visit_is_due(visitor):
                with suppress(ProblemError):  # A full disk must not stop a read.
                    await self.write(lambda _db, _player: None)

    async def write(self, work: Callable[[Connection, Player], T]) -> T:
        return await self.services.database.write(
            lambda db: work(db, self._known(db, hold_player(db, self.token_hash)))
        )

    async def player(self) -> Player:
        """Only checks the token, ahead of a read or write."""
        return await self.services.database.read(
            lambda db: self._known(db, _find_player(db, self.token_hash))
        )

    def _known(self, db: Connection, player: Player | None) -> Player:
        if player is None:
            raise turned_away(db, self.token_hash, self.if_unknown)
        return player


def turned_away(db: Connection, token_hash: str, kind: ProblemKind) -> ProblemError:
    """The 401 for a token that leads to no player, with the cause if another device ended it."""
    ended = db.scalar(select(ended_tokens.c.cause).filter_by(token_hash=token_hash))
    return ProblemError(kind, _ENDINGS[ended] if ended else None, ended=ended)


def hold_player(db: Connection, token_hash: str) -> Player | None:
    """The token's player, whom nobody else can change until this transaction ends."""
    player = _find_player(db, token_hash)
    # SQLite has one writer. Elsewhere a link or an unlink may land while we wait for the lock.
    held = player.id if player and db.dialect.name == "sqlite" else None
    while player and player.id != held:
        held = player.id
        lock_player(db, held)
        player = _find_player(db, token_hash)
    if player and _visit_is_due(player):
        db.execute(devices.update().filter_by(token_hash=token_hash).values(seen_at=clock.now()))
    return player


def held_row(db: Connection, query: Select[Any]) -> Row[Any] | None:
    """A row as it stands once its player is locked. A link may hand it on while we wait."""
    row, held = db.execute(query).first(), None
    while row and row.player_id != held:
        held = row.player_id
        lock_player(db, held)
        row = db.execute(query).first()
    return row


def lock_player(db: Connection, player_id: str) -> None:
    _LOCK.run(db, id=player_id).fetchone()


def own_game(db: Connection, player: Player, game_id: str) -> StoredGame:
    game = find_game(db, player.id, game_id) if is_id(game_id) else None
    if game is None:
        raise ProblemError(ProblemKind.UNKNOWN_GAME)
    return game


def is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def make_current(db: Connection, player: Player, game_id: str | None) -> None:
    if player.current_game_id != game_id:
        update_player(db, player.id, current_game_id=game_id)


def update_player(db: Connection, player_id: str, **values: object) -> None:
    db.execute(players.update().where(players.c.id == player_id).values(values))


def _visit_is_due(player: Player) -> bool:
    return clock.now() - player.seen_at > _SEEN_PRECISION


def _find_player(db: Connection, token_hash: str) -> Player | None:
    row = _BY_TOKEN.run(db, hash=token_hash).fetchone()
    return Player._make(row) if row else None
