"""Keeps the lines that a change plays over, until they have been searched for a mistake."""

from contextlib import suppress

from solitaire_api.core import quotas
from solitaire_api.core.game_state import GameEditor
from solitaire_api.core.problems import ProblemError
from solitaire_api.storage import unstudied
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller


def keep(
    db: Transaction, caller: Caller, player: Player, game: StoredGame, editor: GameEditor
) -> None:
    """Past a limit, a line is let go: that is no reason to refuse a move."""
    lines = [line for line in editor.cut_lines if editor.line[: len(line)] != line]
    if not lines:
        return
    with suppress(ProblemError):
        for line in lines:
            size = quotas.KILOBYTES_FOR_A_MISTAKE + len(line) // quotas.MOVES_IN_A_KILOBYTE
            caller.count_storage(size)
            unstudied.add_cut_line(db, player.id, game.id, game.played_at, line)
    unstudied.forget_oldest_cut_lines(db, player.id)
