"""Links for other devices: codes, which merge two players, and setup links, which only set up."""

import segno

from solitaire_api.core import clock, keys, quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.schemas.players import Link, Redeemed, SetupLink, SetupLinkRequest
from solitaire_api.storage import devices, recovery_keys
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.links import Code, add_code, find_code, spend_code, void_open_codes
from solitaire_api.storage.pending_removals import merge_player
from solitaire_api.storage.players import Player, current_game_of
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.maintenance import finish_removals
from solitaire_api.usecases.players.guess_limits import WrongGuess, raise_if_wrong, try_guess


async def make_link(caller: Caller) -> Link:
    player = await caller.player()
    caller.services.rates.count(quotas.LINK_CODES_FOR_A_PLAYER, "links", player.id)
    code = keys.LINK_CODE.new()
    expires_at = clock.now() + clock.span(quotas.LINK_LIFETIME)

    def work(db: Transaction, maker: Player) -> None:
        void_open_codes(db, maker.id)
        add_code(db, maker.id, keys.digest(code), expires_at)

    await caller.write(work)
    return describe_link(code, caller.services.shared_url, expires_at)


def describe_link(code: str, shared_url: str | None, expires_at: int) -> Link:
    # A browser never sends the part after #, so the code reaches no server's log.
    url = f"{shared_url}#link={code}" if shared_url else None
    qr = _qr_code(url) if url else None
    return Link(code=code, url=url, qr=qr, expires_at=clock.as_datetime(expires_at))


async def make_setup_link(caller: Caller, request: SetupLinkRequest) -> SetupLink:
    await caller.player()
    url = f"{caller.services.shared_url or request.page}?setup={request.setup}"
    return SetupLink(url=url, qr=_qr_code(url))


def _qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)


async def redeem(caller: Caller, typed_code: str) -> Redeemed:
    def work(db: Transaction, player: Player) -> Redeemed | WrongGuess:
        code_hash = keys.digest(keys.LINK_CODE.read(typed_code))

        def find(db: Transaction) -> Code | None:
            code = find_code(db, code_hash)
            usable = code and (code.spent_by is None or code == (player.id, player.device_id))
            return code if usable else None

        code = try_guess(db, caller.address, player, find, ProblemKind.UNKNOWN_CODE)
        if isinstance(code, WrongGuess):
            return code
        if code.maker != player.id:
            spend_code(db, code_hash, by=player.device_id)
        return Redeemed(game_id=merge_players(db, player, into=code.maker))

    outcome, joiner = await caller.write(
        lambda db, player: (work(db, player), player.id), merges=True
    )
    await finish_removals(caller.services.database, joiner)
    return raise_if_wrong(outcome)


def merge_players(db: Transaction, joiner: Player, *, into: str) -> str | None:
    """Gives all that `joiner` has to another locked player, and returns their current game."""
    if joiner.id != into:
        if (
            count_credentials(db, joiner.id) + count_credentials(db, into)
            > quotas.CREDENTIALS_FOR_A_PLAYER
        ):
            raise ProblemError(ProblemKind.DEVICE_LIMIT)
        merge_player(db, joiner.id, to=into)
    return current_game_of(db, into)


def count_credentials(db: Transaction, player_id: str) -> int:
    return len(devices.of_player(db, player_id)) + len(recovery_keys.of_player(db, player_id))
