"""Gives out tokens: to a new player, a returning browser, or one with a key or link code."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitaire_api.core import keys, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.devices import shown_name
from solitaire_api.schemas.errors import PresentPlayer
from solitaire_api.schemas.players import SessionRequest
from solitaire_api.solver_pool.pool import WaitForDisconnect
from solitaire_api.storage import devices, links, recovery_keys, results
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import count_listed
from solitaire_api.storage.players import (
    NOTHING_CHOSEN,
    Player,
    add_players,
    lock_player_by_token,
    take_merge_lock,
)
from solitaire_api.usecases.access import Caller, require_full_access, unknown_token_error
from solitaire_api.usecases.maintenance import finish_removals
from solitaire_api.usecases.players import linking
from solitaire_api.usecases.players.guess_limits import WrongGuess, raise_if_wrong, try_guess
from solitaire_api.usecases.services import Services


class Visitor(NamedTuple):
    """Someone who may have no token yet."""

    services: Services
    address: str
    device_name: str
    wait_for_disconnect: WaitForDisconnect

    def with_cookie(self, token: str) -> Caller:
        """The caller that this visitor becomes once the browser holds `token`."""
        return Caller(
            self.services,
            keys.digest(token),
            self.address,
            by_cookie=True,
            wait_for_disconnect=self.wait_for_disconnect,
            allow_named_token=True,
        )


class _Joiner(NamedTuple):
    """A device that is joining another player (the host), by a key or a code."""

    visitor: Visitor
    token: str  # Its existing token, or a new one if it has no player.
    present: Player | None
    merge: bool | None
    attempt_hash: str | None


async def new_player(visitor: Visitor) -> str:
    """A new anonymous player's token."""
    visitor.services.rates.count(quotas.NEW_PLAYERS_FROM_AN_ADDRESS, "players", visitor.address)
    visitor.services.rates.count_storage(visitor.address)
    player_id, token = keys.new_id(), keys.new_token()

    def work(db: Transaction) -> None:
        add_players(db, [player_id])
        devices.add(db, player_id, keys.digest(token), visitor.device_name)

    await visitor.services.database.write(work)
    return token


async def open_session(visitor: Visitor, cookie: str | None, request: SessionRequest) -> str:
    """The token for the browser's cookie. An existing cookie is replaced only on request."""
    if request.recovery_key is not None:
        key_hash = keys.digest(keys.RECOVERY_KEY.read(request.recovery_key))
        return await _join(visitor, cookie, request, partial(_by_key, key_hash))
    if request.link_code is not None:
        code_hash = keys.digest(keys.LINK_CODE.read(request.link_code))
        return await _join(visitor, cookie, request, partial(_by_code, code_hash))
    if cookie:
        token_hash = keys.digest(cookie)

        def is_known(db: Transaction) -> bool:
            known = lock_player_by_token(db, token_hash) is not None
            if not known and not request.start_afresh:
                raise unknown_token_error(db, token_hash, ProblemKind.UNKNOWN_BROWSER)
            return known

        if await visitor.services.database.write(is_known):
            return cookie
    elif request.returning and not request.start_afresh:
        raise ProblemError(ProblemKind.UNKNOWN_BROWSER)
    return await new_player(visitor)


async def _join(
    visitor: Visitor,
    cookie: str | None,
    request: SessionRequest,
    join_with: Callable[[Transaction, _Joiner], WrongGuess | None],
) -> str:
    """A token for the player that a key or code leads to. A wrong one changes no token."""
    attempt_hash = keys.digest(request.attempt) if request.attempt else None

    def work(db: Transaction) -> tuple[str | WrongGuess, Player | None]:
        take_merge_lock(db)
        present = lock_player_by_token(db, keys.digest(cookie)) if cookie else None
        require_full_access(present)
        token = cookie if cookie and present else keys.new_token()
        wrong = join_with(db, _Joiner(visitor, token, present, request.merge, attempt_hash))
        return wrong or token, present

    outcome, joiner = await visitor.services.database.write(work)
    if joiner:
        await finish_removals(visitor.services.database, joiner.id)
    return raise_if_wrong(outcome)


def _by_key(key_hash: str, db: Transaction, joiner: _Joiner) -> WrongGuess | None:
    find = partial(recovery_keys.owner_of_key, key_hash=key_hash)
    owner = try_guess(db, joiner.visitor.address, joiner.present, find, ProblemKind.UNKNOWN_KEY)
    if isinstance(owner, WrongGuess):
        return owner
    recovery_keys.note_seen(db, key_hash, by=_admit(db, joiner, owner))
    return None


def _by_code(code_hash: str, db: Transaction, joiner: _Joiner) -> WrongGuess | None:
    present = joiner.present

    def find(db: Transaction) -> links.Code | None:
        code = links.find_code(db, code_hash)
        if code is None:
            return None
        ours = (_device_of_attempt(db, joiner, code.maker), present.device_id if present else None)
        return code if code.spent_by is None or code.spent_by in ours else None

    code = try_guess(db, joiner.visitor.address, present, find, ProblemKind.UNKNOWN_CODE)
    if isinstance(code, WrongGuess):
        return code
    retry = code.spent_by is not None and code.spent_by == _device_of_attempt(
        db, joiner, code.maker
    )
    if present and present.id == code.maker and not retry:
        raise ProblemError(ProblemKind.ALREADY_LINKED)
    links.spend_code(db, code_hash, by=_admit(db, joiner, code.maker))
    return None


def _device_of_attempt(db: Transaction, joiner: _Joiner, host: str) -> str | None:
    """The device that this same attempt has already brought to the host."""
    return devices.joined_in_attempt(db, host, joiner.attempt_hash) if joiner.attempt_hash else None


def _admit(db: Transaction, joiner: _Joiner, host: str) -> str:
    """Makes the joiner one of a locked player's devices, and gives that device's id."""
    present, token_hash = joiner.present, keys.digest(joiner.token)
    first_try = _device_of_attempt(db, joiner, host)
    if first_try and not (present and present.device_id == first_try):
        # Its token was in a reply that never arrived.
        devices.end(db, host, [first_try])
    if present is None:
        joiner.visitor.services.rates.count_storage(joiner.visitor.address)
        _make_room_for_device(db, host)
        return devices.add(db, host, token_hash, joiner.visitor.device_name, joiner.attempt_hash)
    if present.id != host:
        if joiner.merge is None:
            _require_empty_player(db, present)
        if joiner.merge is False:
            _make_room_for_device(db, host)
            _leave_player(db, present)
        else:
            linking.merge_players(db, present, into=host)
    devices.move(db, token_hash, to=host, attempt_hash=joiner.attempt_hash)
    return present.device_id


def _make_room_for_device(db: Transaction, host: str) -> None:
    """Refusing would lock out the holder of a recovery key, so the longest unseen device goes."""
    if linking.count_credentials(db, host) >= quotas.CREDENTIALS_FOR_A_PLAYER:
        by_last_visit = sorted(devices.of_player(db, host), key=lambda device: device.seen_at)
        devices.end(db, host, [device.id for device in by_last_visit[:1]])


def _leave_player(db: Transaction, present: Player) -> None:
    """Revokes the codes, keys and tokens with which the browser could reach its old player."""
    links.void_open_codes(db, present.id)
    held, its_keys = devices.of_player(db, present.id), recovery_keys.of_player(db, present.id)
    other_devices = any(each.id != present.device_id and not each.made_by for each in held)
    if other_devices or any(not key.provisional for key in its_keys):
        recovery_keys.end_provisional_keys(db, present)
    elif not its_keys:
        # Nobody is left who could revoke them.
        devices.end(db, present.id, [each.id for each in held if each.made_by])


def _require_empty_player(db: Transaction, present: Player) -> None:
    """A code or key can be typed in anyone's browser, and a merge is for good.

    So the client must confirm it, unless the browser's present player has no play, no other device,
    no key and no settings.
    """
    tallies = results.tallies_of(db, present.id)
    has = PresentPlayer(
        games=count_listed(db, present.id),
        played=sum(tally.played for tally in tallies),
        devices=[
            shown_name(each.name, each.made_by)
            for each in devices.of_player(db, present.id)
            if each.id != present.device_id
        ],
        has_key=bool(recovery_keys.of_player(db, present.id)),
        has_settings=present.settings != NOTHING_CHOSEN,
    )
    if has.games or has.played or has.devices or has.has_key or has.has_settings:
        raise ProblemError(ProblemKind.WHOSE_GAMES, present=has)
