"""Who is asking. Every use case runs as a player, and reaches only what that player owns."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate
from solitaire_api.solver_pool.pool import WaitForDisconnect
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.endings import ending_of
from solitaire_api.storage.games import StoredGame, find_game, was_deleted
from solitaire_api.storage.players import (
    Player,
    find_player,
    lock_player_by_token,
    seen_at_is_stale,
    take_merge_lock,
)
from solitaire_api.usecases.services import Services

T = TypeVar("T")


class Caller(NamedTuple):
    """A request's token, which is checked inside the transaction that uses it."""

    services: Services
    token_hash: str
    address: str
    by_cookie: bool
    wait_for_disconnect: WaitForDisconnect
    allow_named_token: bool

    async def read(self, work: Callable[[Transaction, Player], T]) -> T:
        """Also updates the device's `seen_at` if that is stale, even when `work` raises."""
        visitor: Player | None = None

        def visit(db: Transaction) -> T:
            nonlocal visitor
            visitor = self._known(db, find_player(db, self.token_hash))
            return work(db, visitor)

        try:
            return await self.services.database.read(visit)
        finally:
            if visitor and seen_at_is_stale(visitor):
                with suppress(ProblemError):  # A full disk must not stop a read.
                    await self.write(lambda _db, _player: None)

    async def write(self, work: Callable[[Transaction, Player], T], *, merges: bool = False) -> T:
        """`merges` is for a write that may lock a second player."""

        def locked(db: Transaction) -> T:
            if merges:
                take_merge_lock(db)
            return work(db, self._known(db, lock_player_by_token(db, self.token_hash)))

        return await self.services.database.write(locked)

    def count_storage(self, kilobytes: int = 1) -> None:
        self.services.rates.count_storage(self.address, kilobytes)

    async def player(self) -> Player:
        """Only checks the token, ahead of a read or write."""
        return await self.services.database.read(
            lambda db: self._known(db, find_player(db, self.token_hash))
        )

    def _known(self, db: Transaction, player: Player | None) -> Player:
        if player is None:
            kind = ProblemKind.UNKNOWN_BROWSER if self.by_cookie else ProblemKind.BAD_TOKEN
            raise unknown_token_error(db, self.token_hash, kind)
        if not self.allow_named_token:
            require_full_access(player)
        return player


def require_full_access(player: Player | None) -> None:
    if player and player.made_by:
        raise ProblemError(ProblemKind.PLAY_ONLY)


def unknown_token_error(db: Transaction, token_hash: str, kind: ProblemKind) -> ProblemError:
    """The 401 for a token that leads to no player, with the cause if another device ended it."""
    ended = ending_of(db, token_hash)
    return ProblemError(kind, translate(f"ended.{ended}") if ended else None, ended=ended)


def own_game(db: Transaction, player: Player, game_id: str) -> StoredGame:
    game = find_game(db, player.id, game_id) if is_id(game_id) else None
    if game is None:
        deleted = is_id(game_id) and was_deleted(db, player.id, game_id)
        raise ProblemError(ProblemKind.UNKNOWN_GAME, deleted=deleted or None)
    return game


def is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()
