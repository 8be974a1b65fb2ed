"""Ways in: a new player, a browser's session, and joining a player by a key or a code."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from solitaire_api.core import clock, keys, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.storage.tables import devices, games, players, recovery_keys
from solitaire_api.usecases import linking, recovery
from solitaire_api.usecases.access import Player, hold_player, turned_away
from solitaire_api.usecases.guessing import WrongGuess, settled, try_guess
from solitaire_api.usecases.preferences import NOTHING_CHOSEN
from solitaire_api.usecases.services import Services
from solitaire_api.wire.schemas.errors import PresentPlayer
from solitaire_api.wire.schemas.players import SessionRequest


class Visitor(NamedTuple):
    """Someone who may have no token yet."""

    services: Services
    address: str
    device_name: str


class _Joiner(NamedTuple):
    """A device on its way to another player."""

    visitor: Visitor
    token: str  # The one that it has if it has a player, and otherwise a new one.
    present: Player | None
    merge: bool | None
    attempt_hash: str | None


async def new_player(visitor: Visitor) -> str:
    """A new anonymous player's token."""
    visitor.services.rates.count(quotas.NEW_PLAYERS_FROM_AN_ADDRESS, "new players", visitor.address)
    player_id, token = keys.new_id(), keys.new_token()

    def work(db: Connection) -> None:
        player = {"id": player_id, "settings": NOTHING_CHOSEN, "has_moved": False}
        db.execute(players.insert(), player | {"created_at": clock.now()})
        _add_device(db, player_id, token, visitor.device_name)

    await visitor.services.database.write(work)
    return token


async def open_session(visitor: Visitor, cookie: str | None, request: SessionRequest) -> str:
    """The token for the browser's cookie: the one that it has, unless the player asked."""
    if request.recovery_key is not None:
        key_hash = keys.digest(keys.RECOVERY_KEY.read(request.recovery_key))
        return await _join(visitor, cookie, request, partial(_by_key, key_hash))
    if request.link_code is not None:
        code_hash = keys.digest(keys.LINK_CODE.read(request.link_code))
        return await _join(visitor, cookie, request, partial(_by_code, code_hash))
    if cookie:
        token_hash = keys.digest(cookie)

        def is_known(db: Connection) -> bool:
            known = hold_player(db, token_hash) is not None
            if not known and not request.start_afresh:
                raise turned_away(db, token_hash, ProblemKind.UNKNOWN_BROWSER)
            return known

        if await visitor.services.database.write(is_known):
            return cookie
    elif request.returning and not request.start_afresh:
        raise ProblemError(ProblemKind.UNKNOWN_BROWSER)
    return await new_player(visitor)


async def recover(visitor: Visitor, typed_key: str) -> str:
    """A new token for the key's player."""
    return await open_session(visitor, None, SessionRequest(recovery_key=typed_key))


async def _join(
    visitor: Visitor,
    cookie: str | None,
    request: SessionRequest,
    way_in: Callable[[Connection, _Joiner], WrongGuess | None],
) -> str:
    """A token for the player that a key or code leads to. A wrong one changes no token."""
    attempt_hash = keys.digest(request.attempt) if request.attempt else None

    def work(db: Connection) -> str | WrongGuess:
        present = hold_player(db, keys.digest(cookie)) if cookie else None
        token = cookie if cookie and present else keys.new_token()
        return way_in(db, _Joiner(visitor, token, present, request.merge, attempt_hash)) or token

    return settled(await visitor.services.database.write(work))


def _by_key(key_hash: str, db: Connection, joiner: _Joiner) -> WrongGuess | None:
    find = partial(recovery.owner_of_key, key_hash=key_hash)
    owner = try_guess(db, joiner.visitor.address, joiner.present, find, ProblemKind.UNKNOWN_KEY)
    if isinstance(owner, WrongGuess):
        return owner
    # A key is typed in anyone's browser, so the games there may well be a stranger's.
    recovery.note_seen(db, key_hash, by=_admit(db, joiner, owner, ask_about_games=True))
    return None


def _by_code(code_hash: str, db: Connection, joiner: _Joiner) -> WrongGuess | None:
    present = joiner.present

    def find(db: Connection) -> linking.Code | None:
        code = linking.find_code(db, code_hash)
        if code is None:
            return None
        ours = (_first_try(db, joiner, code.maker), present.device_id if present else None)
        return code if code.spent_by is None or code.spent_by in ours else None

    code = try_guess(db, joiner.visitor.address, present, find, ProblemKind.UNKNOWN_CODE)
    if isinstance(code, WrongGuess):
        return code
    retry = code.spent_by is not None and code.spent_by == _first_try(db, joiner, code.maker)
    if present and present.id == code.maker and not retry:
        raise ProblemError(ProblemKind.ALREADY_LINKED)
    linking.spend_code(db, code_hash, by=_admit(db, joiner, code.maker, ask_about_games=False))
    return None


def _first_try(db: Connection, joiner: _Joiner, host: str) -> str | None:
    """The device that this same attempt has already brought to the host."""
    if joiner.attempt_hash is None:
        return None
    found: str | None = db.scalar(
        select(devices.c.id).filter_by(player_id=host, attempt_hash=joiner.attempt_hash)
    )
    return found


def _admit(db: Connection, joiner: _Joiner, host: str, *, ask_about_games: bool) -> str:
    """Makes the joiner one of a locked player's devices, and gives that device's id."""
    present = joiner.present
    first_try = _first_try(db, joiner, host)
    if first_try and not (present and present.device_id == first_try):
        # Its token was in a reply that never arrived.
        db.execute(devices.delete().filter_by(player_id=host, id=first_try))
    if present is None:
        return _add_device(db, host, joiner.token, joiner.visitor.device_name, joiner.attempt_hash)
    if present.id != host:
        if joiner.merge is None:
            _require_nobody_else(db, present, ask_about_games)
        if joiner.merge is False:
            linking.void_open_codes(db, present.id)
        else:
            linking.merge_players(db, present, into=host)
    this_device = devices.update().filter_by(token_hash=keys.digest(joiner.token))
    db.execute(this_device.values(player_id=host, attempt_hash=joiner.attempt_hash))
    return present.device_id


def _require_nobody_else(db: Connection, present: Player, ask_about_games: bool) -> None:
    """A merge is for good, and lets in whoever holds the present player's devices and keys."""
    listed = select(func.count()).where(games.c.player_id == present.id, games.c.listed)
    others = select(devices.c.name).where(
        devices.c.player_id == present.id, devices.c.id != present.device_id
    )
    has = PresentPlayer(
        games=db.execute(listed).scalar_one(),
        devices=list(db.scalars(others.order_by(devices.c.created_at))),
        has_key=bool(db.scalar(select(exists().where(recovery_keys.c.player_id == present.id)))),
    )
    if has.devices or has.has_key or (ask_about_games and has.games):
        raise ProblemError(ProblemKind.WHOSE_GAMES, present=has)


def _add_device(
    db: Connection, player_id: str, token: str, name: str, attempt_hash: str | None = None
) -> str:
    device_id, now = keys.new_id(), clock.now()
    device = {
        "token_hash": keys.digest(token),
        "id": device_id,
        "player_id": player_id,
        "name": name,
        "created_at": now,
        "seen_at": now,
        "attempt_hash": attempt_hash,
    }
    db.execute(devices.insert(), device)
    return device_id
