"""The schema. SQLModel defines it; queries use the plain tables at the end, which are faster."""

from datetime import date
from typing import Any

from sqlalchemy import BigInteger, Index, Text, false, text
from sqlmodel import Field, SQLModel

metadata = SQLModel.metadata


def _owner(**options: Any) -> Any:
    return Field(foreign_key="players.id", ondelete="CASCADE", **options)


def _zero() -> Any:
    return Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})


def _false() -> Any:
    return Field(sa_column_kwargs={"server_default": false()})


class InstallationRow(SQLModel, table=True):
    """One row. Its id names the cookie, so that servers on one host leave each other's alone."""

    __tablename__ = "installation"

    id: str = Field(primary_key=True)
    # Changes with each restore of a backup, which tells browsers to send again what they hold.
    epoch: int = _zero()
    # Tokens and keys that ended up to this time, in an earlier format, may have left no record.
    endings_since: int = _zero()


class PlayerRow(SQLModel, table=True):
    __tablename__ = "players"
    __table_args__ = (Index("ix_players_idle", "has_moved", "created_at"),)

    id: str = Field(primary_key=True)
    settings: str = Field(sa_type=Text)
    current_game_id: str | None
    has_moved: bool
    created_at: int = Field(sa_type=BigInteger)
    # For the limits on games. Counting the rows at each deal would be slow.
    own_games: int = _zero()
    token_games: int = _zero()
    last_forked: str | None  # The id of the game of which a copy was last made.


class PendingRemovalRow(SQLModel, table=True):
    """A player whose rows are still being moved to `player_id`, or deleted if that is null."""

    __tablename__ = "departures"

    leaver: str = _owner(primary_key=True)
    player_id: str | None


class DeviceRow(SQLModel, table=True):
    __tablename__ = "devices"

    token_hash: str = Field(primary_key=True)
    id: str
    player_id: str = _owner(index=True)
    name: str
    created_at: int = Field(sa_type=BigInteger)
    seen_at: int = Field(sa_type=BigInteger)
    attempt_hash: str | None  # Of the `attempt` label that it joined with, to recognise a retry.
    made_by: str | None  # A device's id, if this is a named token that can only read and play.


class EndedTokenRow(SQLModel, table=True):
    """A token or recovery key that has ended, and which no restore may bring back.

    It names no player.
    """

    __tablename__ = "ended_tokens"

    token_hash: str = Field(primary_key=True)
    cause: str
    ended_at: int = Field(sa_type=BigInteger)


class RecoveryKeyRow(SQLModel, table=True):
    __tablename__ = "recovery_keys"

    key_hash: str = Field(primary_key=True)
    player_id: str = _owner(index=True)
    created_at: int = Field(sa_type=BigInteger)
    seen_only_by: str | None  # A device's id; None if any device may have seen the key.
    provisional: bool = _false()


class LinkRow(SQLModel, table=True):
    __tablename__ = "links"

    code_hash: str = Field(primary_key=True)
    player_id: str = _owner(index=True)
    expires_at: int = Field(sa_type=BigInteger)
    spent_by: str | None  # A device's id. The row stays until it expires, for that device's retry.


class WrongGuessRow(SQLModel, table=True):
    __tablename__ = "wrong_guesses"

    id: str = Field(primary_key=True)
    guesser: str = Field(index=True)
    made_at: int = Field(sa_type=BigInteger)


class GameRow(SQLModel, table=True):
    """A deleted game keeps its row, with no cards or moves, and the status `deleted`."""

    __tablename__ = "games"
    __table_args__ = (
        # With the last two, a filter reads no game that it leaves out.
        Index("ix_games_list", "player_id", "listed", "played_at", "id", "variant", "status"),
        Index("ix_games_deal", "player_id", "deal", "listed", "played_at", "variant", "level"),
        Index("ix_games_age", "player_id", "created_at", "id"),
        # It holds all that the Journey's map needs, and no other game pays for it.
        Index(
            "ix_games_journey",
            *("player_id", "played_at", "journey", "won_at", "without_hints", "without_undo"),
            sqlite_where=text("journey IS NOT NULL"),
            postgresql_where=text("journey IS NOT NULL"),
        ),
    )

    id: str = Field(primary_key=True)
    player_id: str = _owner()
    variant: str
    deal: int | None = Field(sa_type=BigInteger)
    daily: date | None
    journey: str | None  # A table's id.
    level: str
    winnable: bool | None
    revision: int = Field(sa_type=BigInteger)
    change_id: str | None
    listed: bool
    created_at: int = Field(sa_type=BigInteger)
    played_at: int = Field(sa_type=BigInteger)
    state: str = Field(sa_type=Text)  # A GameState, as JSON.
    hinted: bool | None  # None, here and below, for a game that was begun in format 0001.
    undone: bool | None
    status: str = Field(sa_column_kwargs={"server_default": "playing"})  # Of `state`, for filters.
    by_token: bool = _false()  # A named token dealt it.
    # The id that a game shares with its copies: the first game's.
    family: str = Field(index=True, sa_column_kwargs={"server_default": ""})
    forked: bool = _false()  # It was made as a copy of a game that the player still had.
    last_fork: str | None  # The id of the last such copy that was made of it.
    # These seven are a core.game_records.Record.
    begun: bool = _false()
    win: str | None
    won_at: int | None = Field(sa_type=BigInteger)
    hinted_at: int | None = Field(sa_type=BigInteger)
    without_hints: bool | None
    without_undo: bool | None
    won_by: str | None
    # The revision at which its line was last searched for a mistake.
    studied_revision: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "-1"})


class CutLineRow(SQLModel, table=True):
    """A line that was undone and played over, until it has been searched for a mistake."""

    __tablename__ = "cut_lines"

    id: str = Field(primary_key=True)
    player_id: str = _owner(index=True)
    game_id: str = Field(foreign_key="games.id", ondelete="CASCADE", index=True)
    played_at: int = Field(sa_type=BigInteger)
    moves: str = Field(sa_type=Text)  # From the deal, with spaces between them.


class MistakeRow(SQLModel, table=True):
    """A move that lost a game, and how its puzzle stands."""

    __tablename__ = "mistakes"
    __table_args__ = (Index("ix_mistakes_list", "player_id", "played_at", "id"),)

    id: str = Field(primary_key=True)
    player_id: str = _owner()
    game_id: str = Field(foreign_key="games.id", ondelete="CASCADE", index=True)
    family: str
    table_key: str  # A hash of the rules, the deck and the position.
    played: str
    played_at: int = Field(sa_type=BigInteger)
    reason: str
    foreseeable: bool
    wrong_answers: int
    due_on: date | None  # None if it is no puzzle, or is solved.
    solved: bool
    state: str = Field(sa_type=Text)  # A GameState at its table, as JSON.
    finding: str = Field(sa_type=Text)  # The engine's Mistake, as JSON.


class TallyRow(SQLModel, table=True):
    """Kept apart from the games, so that deleting one changes no statistic."""

    __tablename__ = "tallies"

    player_id: str = _owner(primary_key=True)
    variant: str = Field(primary_key=True)
    level: str = Field(primary_key=True)
    played: int
    won: int
    won_without_hints: int = Field(sa_column_kwargs={"server_default": "0"})


class DailyResultRow(SQLModel, table=True):
    __tablename__ = "daily_results"

    player_id: str = _owner(primary_key=True)
    day: date = Field(primary_key=True)
    variant: str = Field(primary_key=True)
    won: bool


class MetDealRow(SQLModel, table=True):
    """A graded deal that a player has been dealt."""

    __tablename__ = "met_deals"

    player_id: str = _owner(primary_key=True)
    variant: str = Field(primary_key=True)
    deal: int = Field(primary_key=True, sa_type=BigInteger)


class StarsRow(SQLModel, table=True):
    """Stars that no game here accounts for: from format 0003, or sent again after a restore."""

    __tablename__ = "stars"

    player_id: str = _owner(primary_key=True)
    table_id: str = Field(primary_key=True)
    earned: int


installation = metadata.tables["installation"]
players = metadata.tables["players"]
pending_removals = metadata.tables["departures"]
devices = metadata.tables["devices"]
ended_tokens = metadata.tables["ended_tokens"]
recovery_keys = metadata.tables["recovery_keys"]
links = metadata.tables["links"]
wrong_guesses = metadata.tables["wrong_guesses"]
games = metadata.tables["games"]
cut_lines = metadata.tables["cut_lines"]
mistakes = metadata.tables["mistakes"]
tallies = metadata.tables["tallies"]
daily_results = metadata.tables["daily_results"]
met_deals = metadata.tables["met_deals"]
stars = metadata.tables["stars"]
