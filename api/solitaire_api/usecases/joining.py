"""Ways in: a new player, a browser's session, and joining a player by a key or a code."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitaire_api.core import keys, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.devices import shown_name
from solitaire_api.solving.pool import HangUp
from solitaire_api.storage import devices, links, recovery_keys
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import count_listed
from solitaire_api.storage.players import Player, add_player, hold_player
from solitaire_api.usecases import linking
from solitaire_api.usecases.access import require_full_access, turned_away
from solitaire_api.usecases.guessing import WrongGuess, settled, try_guess
from solitaire_api.usecases.services import Services
from solitaire_api.usecases.upkeep import finish_departures
from solitaire_api.wire.schemas.errors import PresentPlayer
from solitaire_api.wire.schemas.players import SessionRequest


class Visitor(NamedTuple):
    """Someone who may have no token yet."""

    services: Services
    address: str
    device_name: str
    hang_up: HangUp


class _Joiner(NamedTuple):
    """A device on its way to another player."""

    visitor: Visitor
    token: str  # The one that it has if it has a player, and otherwise a new one.
    present: Player | None
    merge: bool | None
    attempt_hash: str | None


async def new_player(visitor: Visitor) -> str:
    """A new anonymous player's token."""
    visitor.services.rates.count(quotas.NEW_PLAYERS_FROM_AN_ADDRESS, "players", visitor.address)
    player_id, token = keys.new_id(), keys.new_token()

    def work(db: Transaction) -> None:
        add_player(db, player_id)
        devices.add(db, player_id, keys.digest(token), visitor.device_name)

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

        def is_known(db: Transaction) -> bool:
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
    way_in: Callable[[Transaction, _Joiner], WrongGuess | None],
) -> str:
    """A token for the player that a key or code leads to. A wrong one changes no token."""
    attempt_hash = keys.digest(request.attempt) if request.attempt else None

    def work(db: Transaction) -> tuple[str | WrongGuess, Player | None]:
        present = hold_player(db, keys.digest(cookie)) if cookie else None
        require_full_access(present)
        token = cookie if cookie and present else keys.new_token()
        wrong = way_in(db, _Joiner(visitor, token, present, request.merge, attempt_hash))
        return wrong or token, present

    outcome, joiner = await visitor.services.database.write(work)
    if joiner:
        await finish_departures(visitor.services.database, joiner.id)
    return settled(outcome)


def _by_key(key_hash: str, db: Transaction, joiner: _Joiner) -> WrongGuess | None:
    find = partial(recovery_keys.owner_of_key, key_hash=key_hash)
    owner = try_guess(db, joiner.visitor.address, joiner.present, find, ProblemKind.UNKNOWN_KEY)
    if isinstance(owner, WrongGuess):
        return owner
    # A key is typed in anyone's browser, so the games there may well be a stranger's.
    recovery_keys.note_seen(db, key_hash, by=_admit(db, joiner, owner, ask_about_games=True))
    return None


def _by_code(code_hash: str, db: Transaction, joiner: _Joiner) -> WrongGuess | None:
    present = joiner.present

    def find(db: Transaction) -> links.Code | None:
        code = links.find_code(db, code_hash)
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
    links.spend_code(db, code_hash, by=_admit(db, joiner, code.maker, ask_about_games=False))
    return None


def _first_try(db: Transaction, joiner: _Joiner, host: str) -> str | None:
    """The device that this same attempt has already brought to the host."""
    return devices.brought_by(db, host, joiner.attempt_hash) if joiner.attempt_hash else None


def _admit(db: Transaction, joiner: _Joiner, host: str, *, ask_about_games: bool) -> str:
    """Makes the joiner one of a locked player's devices, and gives that device's id."""
    present, token_hash = joiner.present, keys.digest(joiner.token)
    first_try = _first_try(db, joiner, host)
    if first_try and not (present and present.device_id == first_try):
        # Its token was in a reply that never arrived.
        devices.remove(db, host, first_try)
    if present is None:
        return devices.add(db, host, token_hash, joiner.visitor.device_name, joiner.attempt_hash)
    if present.id != host:
        if joiner.merge is None:
            _require_nobody_else(db, present, ask_about_games)
        if joiner.merge is False:
            _part_from(db, present)
        else:
            linking.merge_players(db, present, into=host)
    devices.move(db, token_hash, to=host, attempt_hash=joiner.attempt_hash)
    return present.device_id


def _part_from(db: Transaction, present: Player) -> None:
    """The browser leaves its player, and takes with it what nobody else could end."""
    links.void_open_codes(db, present.id)
    held = devices.of_player(db, present.id)
    if any(each.id != present.device_id and not each.made_by for each in held):
        recovery_keys.end_provisional_keys(db, present)
    elif not recovery_keys.of_player(db, present):
        for token in (each for each in held if each.made_by):
            devices.remove(db, present.id, token.id)


def _require_nobody_else(db: Transaction, present: Player, ask_about_games: bool) -> None:
    """A merge is for good, and lets in whoever holds the present player's devices and keys."""
    has = PresentPlayer(
        games=count_listed(db, present.id),
        devices=[
            shown_name(each.name, each.made_by)
            for each in devices.of_player(db, present.id)
            if each.id != present.device_id
        ],
        has_key=bool(recovery_keys.of_player(db, present)),
    )
    if has.devices or has.has_key or (ask_about_games and has.games):
        raise ProblemError(ProblemKind.WHOSE_GAMES, present=has)
