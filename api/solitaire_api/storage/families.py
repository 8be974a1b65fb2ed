"""The records of a game and its copies (a family), and the tallies that follow from them.

`core/game_records.py` says how a family is counted. Here, each change to a record adds the
difference that it makes to the player's tally.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, bindparam, select

from solitaire_api.core.game_records import GameCounts, Record, count_family
from solitaire_api.storage.games import owned_by
from solitaire_api.storage.prebuilt import Prebuilt, update_row
from solitaire_api.storage.results import StoredTally, add_to_tally
from solitaire_api.storage.tables import games
from solitaire_engine import VariantId


class Family(NamedTuple):
    id: str
    variant: VariantId
    level: str


Records = dict[str, Record]  # By each game's id.

_KEY = (games.c.family, games.c.variant, games.c.level)
_RECORDS = select(*_KEY, games.c.id, *(games.c[name] for name in Record._fields))
_AS_RECORD = TypeAdapter(Record)  # SQLite gives 0 and 1 for false and true.
# Every game runs these at its first move, and again at its win.
_OF_A_GAME = Prebuilt(
    select(*_KEY).where(games.c.id == bindparam("game"), owned_by(bindparam("owner")))
)
_OF_A_FAMILY = Prebuilt(
    _RECORDS.where(games.c.family == bindparam("family"), owned_by(bindparam("owner")))
)


def family_of(db: Connection, player_id: str, game_id: str) -> Family | None:
    """The game's family, even if the game was deleted."""
    row = _OF_A_GAME.run(db, game=game_id, owner=player_id).fetchone()
    return Family._make(row) if row else None


def records_of(db: Connection, player_id: str, family: Family) -> Records:
    return _by_family(_OF_A_FAMILY.run(db, family=family.id, owner=player_id))[family]


def mark_hinted(db: Connection, game_ids: Collection[str]) -> None:
    db.execute(games.update().where(games.c.id.in_(game_ids)).values(hinted=True))


def save_records(
    db: Connection, player_id: str, family: Family, before: Records, after: Mapping[str, Record]
) -> None:
    for game_id, record in after.items():
        if record != before[game_id]:
            update_row(db, games, game_id, **record._asdict())
    _add(db, player_id, family, count_family(after.values()).minus(count_family(before.values())))


def join_families(db: Connection, game_ids: Collection[str], leaver: str, heir: str) -> None:
    """Before games move in a merge, corrects the tally for families that both players counted.

    Two players share a family when a browser lost its cookie, and brought its games to a new one.
    """
    moving = select(games.c.family).where(games.c.id.in_(game_ids))
    found = select(games.c.family).where(games.c.family.in_(moving), _is_only(heir))
    shared = games.c.family.in_(db.scalars(found.distinct()).all())
    heirs = _by_family(db.execute(_RECORDS.where(shared, _is_only(heir))))
    for family, theirs in _by_family(db.execute(_RECORDS.where(shared, _is_only(leaver)))).items():
        ours = [*heirs[family].values()]
        moved = [record for id, record in theirs.items() if id in game_ids]
        left = [record for id, record in theirs.items() if id not in game_ids]
        gained = count_family(ours + moved).minus(count_family(ours))
        already_added = count_family(theirs.values()).minus(count_family(left))
        _add(db, heir, family, gained.minus(already_added))


def _is_only(player_id: str) -> ColumnElement[bool]:
    # The `+ ""` stops SQLite from using the index on players, so that it uses the one on families.
    return games.c.player_id + "" == player_id


def _by_family(rows: Iterable[Sequence[Any]]) -> defaultdict[Family, Records]:
    found: defaultdict[Family, Records] = defaultdict(dict)
    for family, variant, level, game_id, *record in rows:
        found[Family(family, variant, level)][game_id] = _AS_RECORD.validate_python(record)
    return found


def _add(db: Connection, player_id: str, family: Family, more: GameCounts) -> None:
    if any(more):
        add_to_tally(db, player_id, StoredTally(family.variant, family.level, *more))
