"""Players, their devices and keys, games and statistics."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _text(name: str, *, key: bool = False, null: bool = False) -> sa.Column[str]:
    return sa.Column(name, sa.String(), primary_key=key, nullable=null)


def _time(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger(), nullable=False)


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False)


def _owner(*, key: bool = False, index: bool = False) -> sa.Column[str]:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.String(), player, primary_key=key, nullable=False, index=index)


def upgrade() -> None:
    installation = op.create_table("installation", _text("id", key=True))
    op.bulk_insert(installation, [{"id": secrets.token_hex(6)}])
    op.create_table(
        "players",
        _text("id", key=True),
        sa.Column("settings", sa.Text(), nullable=False),
        _text("current_game_id", null=True),
        _flag("has_moved"),
        _time("created_at"),
    )
    op.create_index("ix_players_idle", "players", ["has_moved", "created_at"])
    op.create_table(
        "devices",
        _text("token_hash", key=True),
        _text("id"),
        _owner(index=True),
        _text("name"),
        _time("created_at"),
        _time("seen_at"),
    )
    op.create_table(
        "recovery_keys", _text("key_hash", key=True), _owner(index=True), _time("created_at")
    )
    op.create_table("links", _text("code_hash", key=True), _owner(index=True), _time("expires_at"))
    op.create_table("wrong_guesses", _text("id", key=True), _text("guesser"), _time("made_at"))
    op.create_index("ix_wrong_guesses_guesser", "wrong_guesses", ["guesser"])
    op.create_table(
        "games",
        _text("id", key=True),
        _owner(),
        _text("variant"),
        sa.Column("deal", sa.BigInteger()),
        sa.Column("daily", sa.Date()),
        _text("level"),
        sa.Column("winnable", sa.Boolean()),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        _text("change_id", null=True),
        _flag("listed"),
        _flag("ever_won"),
        _time("created_at"),
        _time("played_at"),
        sa.Column("state", sa.Text(), nullable=False),
    )
    op.create_index("ix_games_list", "games", ["player_id", "listed", "played_at", "id"])
    op.create_index("ix_games_deal", "games", ["player_id", "deal"])
    op.create_table(
        "tallies",
        _owner(key=True),
        _text("variant", key=True),
        _text("level", key=True),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
    )
    op.create_table(
        "daily_results",
        _owner(key=True),
        sa.Column("day", sa.Date(), primary_key=True),
        _text("variant", key=True),
        _flag("won"),
    )
    op.create_table(
        "met_deals",
        _owner(key=True),
        _text("variant", key=True),
        sa.Column("deal", sa.BigInteger(), primary_key=True, autoincrement=False),
    )
