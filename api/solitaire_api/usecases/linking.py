"""Link codes, by which two players become one."""

from typing import NamedTuple

import segno
from sqlalchemy import Connection, exists, select

from solitaire_api.core import clock, keys, quotas
from solitaire_api.core.problems import ProblemKind
from solitaire_api.storage.tables import devices, games, links, met_deals, players, recovery_keys
from solitaire_api.usecases.access import Caller, Player, held_row, update_player
from solitaire_api.usecases.guessing import WrongGuess, settled, try_guess
from solitaire_api.usecases.preferences import overlaid
from solitaire_api.usecases.statistics import add_statistics
from solitaire_api.wire.schemas.players import Link, Redeemed


class Code(NamedTuple):
    maker: str
    spent_by: str | None  # The device that used it.


async def make_link(caller: Caller) -> Link:
    player = await caller.player()
    caller.services.rates.count(quotas.LINK_CODES_FOR_A_PLAYER, "link codes", player.id)
    code = keys.LINK_CODE.new()
    expires_at = clock.now() + clock.span(quotas.LINK_LIFETIME)
    link = {"code_hash": keys.digest(code), "expires_at": expires_at}

    def work(db: Connection, maker: Player) -> None:
        void_open_codes(db, maker.id)
        db.execute(links.insert(), link | {"player_id": maker.id})

    await caller.write(work)
    return describe_link(code, caller.services.shared_url, expires_at)


def describe_link(code: str, shared_url: str | None, expires_at: int) -> Link:
    # A browser never sends the part after #, so the code reaches no server's log.
    url = f"{shared_url}#link={code}" if shared_url else None
    qr = segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True) if url else None
    return Link(code=code, url=url, qr=qr, expires_at=clock.as_datetime(expires_at))


async def redeem(caller: Caller, typed_code: str) -> Redeemed:
    def work(db: Connection, player: Player) -> Redeemed | WrongGuess:
        code_hash = keys.digest(keys.LINK_CODE.read(typed_code))

        def find(db: Connection) -> Code | None:
            code = find_code(db, code_hash)
            usable = code and (code.spent_by is None or code == (player.id, player.device_id))
            return code if usable else None

        code = try_guess(db, caller.address, player, find, ProblemKind.UNKNOWN_CODE)
        if isinstance(code, WrongGuess):
            return code
        if code.maker != player.id:
            spend_code(db, code_hash, by=player.device_id)
        return Redeemed(game_id=merge_players(db, player, into=code.maker))

    return settled(await caller.write(work))


def find_code(db: Connection, code_hash: str) -> Code | None:
    """A code that has not expired. Its maker is locked, which is what makes it work once."""
    row = held_row(
        db, select(links).where(links.c.code_hash == code_hash, links.c.expires_at > clock.now())
    )
    return Code(row.player_id, row.spent_by) if row else None


def spend_code(db: Connection, code_hash: str, *, by: str) -> None:
    db.execute(links.update().filter_by(code_hash=code_hash).values(spent_by=by))


def void_open_codes(db: Connection, player_id: str) -> None:
    db.execute(links.delete().filter_by(player_id=player_id, spent_by=None))


def merge_players(db: Connection, joiner: Player, *, into: str) -> str | None:
    """Gives all that `joiner` has to another locked player, and returns their current game."""
    host = db.execute(select(players).where(players.c.id == into)).one()
    current: str | None = host.current_game_id or joiner.current_game_id
    if joiner.id == into:
        return current
    theirs = met_deals.alias()
    met_by_both = exists().where(
        theirs.c.player_id == into,
        theirs.c.variant == met_deals.c.variant,
        theirs.c.deal == met_deals.c.deal,
    )
    db.execute(met_deals.delete().where(met_deals.c.player_id == joiner.id, met_by_both))
    for table in (devices, recovery_keys, links, games, met_deals):
        db.execute(table.update().where(table.c.player_id == joiner.id).values(player_id=into))
    add_statistics(db, of=joiner.id, to=into)
    gone = players.delete().where(players.c.id == joiner.id).returning(players.c.has_moved)
    has_moved = db.execute(gone).scalar_one() or host.has_moved
    settings = overlaid(joiner.settings, by=host.settings)
    update_player(db, into, has_moved=has_moved, current_game_id=current, settings=settings)
    return current
