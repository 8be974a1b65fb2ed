"""Wrong tries at link codes and recovery keys."""

from sqlalchemy import Connection, func, select

from solitaire_api.core import clock, keys
from solitaire_api.storage.tables import wrong_guesses


def count_since(db: Connection, guesser: str, since: int) -> int:
    recent = (wrong_guesses.c.guesser == guesser) & (wrong_guesses.c.made_at > since)
    return db.execute(select(func.count()).where(recent)).scalar_one()


def add(db: Connection, guesser: str) -> None:
    guess = {"id": keys.new_id(), "guesser": guesser, "made_at": clock.now()}
    db.execute(wrong_guesses.insert(), guess)
