"""A player's mistakes, and practising them as puzzles."""

import re
from datetime import date, timedelta

from solitaire_api.core.problems import ProblemError, ProblemKind, problem_of
from solitaire_api.schemas import practice as schema
from solitaire_api.schemas import practice_views
from solitaire_api.storage import mistakes
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.mistakes import StoredMistake
from solitaire_api.storage.players import Player
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.coach.studying import catch_up
from solitaire_api.usecases.games.listing import place_of
from solitaire_engine import SolitaireError, parse_move
from solitaire_engine.coach.rank_exchange import rank_exchange
from solitaire_engine.rules.playing import play

_PUZZLES_AT_A_TIME = 5
_SECONDS_TO_CATCH_UP = 2
# A mistake's id, and how many wrong answers it had when the puzzle was set.
_PUZZLE_ID = re.compile(r"([0-9a-f]{20})-([0-9]{1,9})")
_DAY = timedelta(days=1)


async def list_mistakes(caller: Caller, cursor: str | None, limit: int) -> schema.MistakePage:
    if not cursor:
        await catch_up(caller, _SECONDS_TO_CATCH_UP)
    found = await caller.read(
        lambda db, player: mistakes.latest(
            db, player.id, limit + 1, place_of(cursor) if cursor else None
        )
    )
    page = found[:limit]
    return schema.MistakePage(
        items=list(map(practice_views.mistake, page)),
        next=f"{page[-1].played_at}-{page[-1].id}" if len(found) > limit else None,
    )


async def practice(caller: Caller, today: date) -> schema.Practice:
    await catch_up(caller, _SECONDS_TO_CATCH_UP)
    some, (due, waiting) = await caller.read(
        lambda db, player: (
            mistakes.due(db, player.id, today, _PUZZLES_AT_A_TIME),
            mistakes.count_puzzles(db, player.id, today),
        )
    )
    puzzles = list(map(practice_views.puzzle, some))
    return schema.Practice(puzzles=puzzles, more=due - len(some), waiting=waiting)


async def answer(caller: Caller, puzzle_id: str, typed: str, today: date) -> schema.PuzzleResult:
    def work(db: Transaction, player: Player) -> schema.PuzzleResult:
        mistake, turn = _own_puzzle(db, player, puzzle_id)
        right = _keeps_the_win(mistake, turn, typed)
        if mistake.due_on and turn == mistake.wrong_answers:
            if right:
                mistake = mistake._replace(due_on=None, solved=True)
            else:
                tomorrow = min(today, date.max - _DAY) + _DAY
                mistake = mistake._replace(due_on=tomorrow, wrong_answers=turn + 1)
            mistakes.save_answer(db, mistake)
        return schema.PuzzleResult(right=right, returns_on=mistake.due_on)

    return await caller.write(work)


def _own_puzzle(db: Transaction, player: Player, puzzle_id: str) -> tuple[StoredMistake, int]:
    if parts := _PUZZLE_ID.fullmatch(puzzle_id):
        mistake, turn = mistakes.find(db, player.id, parts[1]), int(parts[2])
        if mistake and (mistake.due_on or mistake.solved) and turn <= mistake.wrong_answers:
            return mistake, turn
    raise ProblemError(ProblemKind.UNKNOWN_PUZZLE)


def _keeps_the_win(mistake: StoredMistake, turn: int, typed: str) -> bool:
    exchange = rank_exchange(mistake.state.rules, turn)
    try:
        move = parse_move(typed)
        play(exchange.position(mistake.state.position), move)
    except SolitaireError as error:
        raise problem_of(error, mistake.state.variant_with_rules) from None
    return all(exchange.move(loss.move) != move for loss in mistake.finding.losses)
