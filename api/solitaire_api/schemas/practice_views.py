"""Builds the answers about mistakes and puzzles."""

from solitaire_api.core import clock
from solitaire_api.schemas import practice as schema
from solitaire_api.schemas import views
from solitaire_api.schemas.rulebook import house_rules, layout
from solitaire_api.storage.mistakes import StoredMistake
from solitaire_engine.coach.rank_exchange import rank_exchange
from solitaire_engine.rules.playing import legal_moves, status


def mistake(stored: StoredMistake) -> schema.Mistake:
    state, played = stored.state, stored.finding.played
    review = views.review(played.review, state.rules)
    return schema.Mistake(
        **review.model_dump(include={"played", "better", "advice", "message", "why"}),
        game_id=stored.game_id,
        variant=state.variant,
        at=state.cursor,
        moves=state.moves,
        foreseeable=played.foreseeable,
        played_at=clock.as_datetime(stored.played_at),
    )


def puzzle(stored: StoredMistake) -> schema.Puzzle:
    state, rules = stored.state, stored.state.rules
    exchange = rank_exchange(rules, stored.wrong_answers)
    position = exchange.position(state.position)
    choices = {
        move: schema.PuzzleChoice(move=move, verdict="winnable", foreseeable=None, review=None)
        for move in legal_moves(position)
    }
    for loss in stored.finding.losses:
        move = exchange.move(loss.move)
        choices[move] = schema.PuzzleChoice(
            move=move,
            verdict="unwinnable",
            foreseeable=loss.foreseeable,
            review=views.review(exchange.review(loss.review), rules),
        )
    return schema.Puzzle(
        **views.table(position),
        status=status(position),
        id=f"{stored.id}-{stored.wrong_answers}",
        variant=state.variant,
        house_rules=house_rules(rules),
        layout=layout(rules.layout),
        deck=list(position.deck),
        moves=list(map(exchange.move, state.moves)),
        choices=list(choices.values()),
        returned=stored.wrong_answers > 0,
    )


def exported(stored: StoredMistake) -> schema.ExportedMistake:
    played, played_at = stored.finding.played, clock.as_datetime(stored.played_at)
    due_on = stored.due_on
    return schema.ExportedMistake(
        game_id=stored.game_id,
        moves=stored.state.moves,
        played=played.move,
        reason=played.review.why.code,
        foreseeable=played.foreseeable,
        played_at=played_at,
        wrong_answers=stored.wrong_answers,
        due_on=played_at.date() if due_on and not stored.wrong_answers else due_on,
        solved=stored.solved,
    )
