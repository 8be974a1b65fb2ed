"""Who is asking. Every use case runs as a player, and reaches only what that player owns."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, select

from solitaire_api import clock
from solitaire_api.problems import ProblemError, Refusal
from solitaire_api.services import Services
from solitaire_api.storage.games import StoredGame, find_game
from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import devices, players

T = TypeVar("T")

_SEEN_PRECISION = clock.span(timedelta(hours=1))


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
    if_unknown: Refusal

    async def read(self, work: Callable[[Connection, Player], T]) -> T:
        return await self.services.database.read(
            lambda db: work(db, self._known(_find_player(db, self.token_hash)))
        )

    async def write(self, work: Callable[[Connection, Player], T]) -> T:
        return await self.services.database.write(
            lambda db: work(db, self._known(hold_player(db, self.token_hash)))
        )

    async def player(self) -> Player:
        return await self.read(lambda _, player: player)

    def _known(self, player: Player | None) -> Player:
        if player is None:
            raise ProblemError(self.if_unknown)
        return player


def hold_player(db: Connection, token_hash: str) -> Player | None:
    """The token's player, whom nobody else can change until this transaction ends."""
    player = _find_player(db, token_hash)
    # SQLite has one writer. Elsewhere a link or an unlink may land while we wait for the lock.
    held = player.id if player and db.dialect.name == "sqlite" else None
    while player and player.id != held:
        held = player.id
        lock_player(db, held)
        player = _find_player(db, token_hash)
    if player and (now := clock.now()) - player.seen_at > _SEEN_PRECISION:
        db.execute(devices.update().where(devices.c.token_hash == token_hash).values(seen_at=now))
    return player


def lock_player(db: Connection, player_id: str) -> None:
    _LOCK.run(db, id=player_id).fetchone()


def own_game(db: Connection, player: Player, game_id: str) -> StoredGame:
    game = find_game(db, player.id, game_id) if is_id(game_id) else None
    if game is None:
        raise ProblemError(Refusal.UNKNOWN_GAME)
    return game


def is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def make_current(db: Connection, player: Player, game_id: str | None) -> None:
    if player.current_game_id != game_id:
        update_player(db, player.id, current_game_id=game_id)


def update_player(db: Connection, player_id: str, **values: object) -> None:
    db.execute(players.update().where(players.c.id == player_id).values(values))


def _find_player(db: Connection, token_hash: str) -> Player | None:
    row = _BY_TOKEN.run(db, hash=token_hash).fetchone()
    return Player._make(row) if row else None
