"""Ways in: a new player, a browser's session, and recovery with a key."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, select

from solitaire_api import clock, keys, limits
from solitaire_api.problems import ProblemError, Refusal
from solitaire_api.schemas.players import SessionRequest
from solitaire_api.services import Services
from solitaire_api.storage.tables import devices, players, recovery_keys
from solitaire_api.usecases.access import hold_player, lock_player
from solitaire_api.usecases.guessing import WrongGuess, settled, try_guess
from solitaire_api.usecases.linking import NOTHING_CHOSEN, merge_players, spend_code


class Visitor(NamedTuple):
    """Someone who may have no token yet."""

    services: Services
    address: str
    device_name: str


async def new_player(visitor: Visitor) -> str:
    """A new anonymous player's token."""
    visitor.services.rates.count(limits.NEW_PLAYERS_FROM_AN_ADDRESS, "new players", visitor.address)

    def work(db: Connection) -> str:
        player = {"id": keys.new_id(), "settings": NOTHING_CHOSEN, "has_moved": False}
        db.execute(players.insert(), player | {"created_at": clock.now()})
        return _add_device(db, str(player["id"]), visitor.device_name)

    return await visitor.services.database.write(work)


async def open_session(visitor: Visitor, cookie: str | None, request: SessionRequest) -> str:
    """The token for the browser's cookie: the one that it has, unless the player asked."""
    if request.recovery_key is not None:
        return await recover(visitor, request.recovery_key, cookie)
    if request.link_code is not None:
        code = keys.digest(keys.LINK_CODE.read(request.link_code))
        return await _join(visitor, cookie, lambda db: spend_code(db, code), Refusal.UNKNOWN_CODE)
    if cookie:
        token_hash = keys.digest(cookie)
        if await visitor.services.database.write(lambda db: hold_player(db, token_hash)):
            return cookie
    if (cookie or request.returning) and not request.start_afresh:
        raise ProblemError(Refusal.UNKNOWN_BROWSER)
    return await new_player(visitor)


async def recover(visitor: Visitor, typed_key: str, token: str | None = None) -> str:
    """A token for the key's player. One who holds `token` joins them, with all their games."""
    key_hash = keys.digest(keys.RECOVERY_KEY.read(typed_key))
    return await _join(visitor, token, lambda db: _owner_of_key(db, key_hash), Refusal.UNKNOWN_KEY)


async def _join(
    visitor: Visitor, token: str | None, find_host: Callable[[Connection], str | None], no: Refusal
) -> str:
    """A token for the player that a key or code leads to. A wrong one changes no token."""

    def work(db: Connection) -> str | WrongGuess:
        present = hold_player(db, keys.digest(token)) if token else None
        host = try_guess(db, visitor.address, present, find_host, no)
        if isinstance(host, WrongGuess):
            return host
        if token and present:
            merge_players(db, present, into=host)
            return token
        return _add_device(db, host, visitor.device_name)

    return settled(await visitor.services.database.write(work))


def _owner_of_key(db: Connection, key_hash: str) -> str | None:
    """Locked, and still the owner after the wait for that lock."""
    query = select(recovery_keys.c.player_id).where(recovery_keys.c.key_hash == key_hash)
    if owner := db.scalar(query):
        lock_player(db, owner)
    return owner if db.scalar(query) == owner else None


def _add_device(db: Connection, player_id: str, name: str) -> str:
    token, now = keys.new_token(), clock.now()
    device = {"token_hash": keys.digest(token), "id": keys.new_id(), "name": name}
    db.execute(
        devices.insert(), device | {"player_id": player_id, "created_at": now, "seen_at": now}
    )
    return token
