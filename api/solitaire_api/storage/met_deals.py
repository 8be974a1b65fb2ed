"""The graded deals that each player has already been dealt, or "met"."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from solitaire_api.storage.tables import met_deals
from solitaire_engine import VariantId


def of_player(db: Connection, player_id: str) -> dict[str, list[int]]:
    """By variant."""
    met = defaultdict(list)
    for row in db.execute(select(met_deals).filter_by(player_id=player_id).order_by("deal")):
        met[row.variant].append(row.deal)
    return met


def in_variant(db: Connection, player_id: str, variant_id: VariantId) -> Sequence[int]:
    query = select(met_deals.c.deal).filter_by(player_id=player_id, variant=variant_id)
    return db.scalars(query).all()


def add(db: Connection, player_id: str, variant_id: VariantId, numbers: Collection[int]) -> None:
    forget(db, player_id, variant_id, numbers)
    row = {"player_id": player_id, "variant": variant_id}
    db.execute(met_deals.insert(), [row | {"deal": number} for number in numbers])


def forget(db: Connection, player_id: str, variant_id: VariantId, numbers: Collection[int]) -> None:
    theirs = met_deals.delete().filter_by(player_id=player_id, variant=variant_id)
    db.execute(theirs.where(met_deals.c.deal.in_(numbers)))
