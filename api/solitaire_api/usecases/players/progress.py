"""The statistics that show a player improving: their last games, and their commonest mistake."""

from collections import Counter

from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas.practice import CommonMistake, MistakeKind, RecentGames
from solitaire_api.storage import mistakes
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import last_results
from solitaire_api.storage.players import Player

_GAMES_COMPARED = 20
_KINDS: dict[str, MistakeKind] = {
    "no_partner_left": "last_partner",
    "too_few_partners": "last_partner",
    "needed_elsewhere": "last_partner",
    "deadlock": "wrong_partner",
    "must_go_with": "wrong_partner",
    "dealt_past": "dealt_past",
    "too_soon": "too_soon",
}


def recent_games(db: Transaction, player: Player) -> RecentGames:
    won, in_play = last_results(db, player.id, player.current_game_id, 2 * _GAMES_COMPARED)
    return RecentGames(
        last=won[:_GAMES_COMPARED][::-1], before=won[_GAMES_COMPARED:][::-1], in_play=in_play
    )


def commonest_mistake(db: Transaction, player: Player) -> CommonMistake | None:
    """Of kinds that are equally common, the one that was made last."""
    kinds = Counter(_KINDS[code] for code in mistakes.foreseeable_reasons(db, player.id))
    if not kinds:
        return None
    ((kind, count),) = kinds.most_common(1)
    return CommonMistake(
        kind=kind,
        count=count,
        out_of=kinds.total(),
        name=translate(f"mistake.{kind}"),
        advice=translate(f"mistake.{kind}.advice"),
    )
