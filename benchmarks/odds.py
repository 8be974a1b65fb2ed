"""How the levels differ, and which reasons losses get."""

from collections import Counter
from random import Random
from statistics import mean

import typer

from solitaire_engine.coach.advice import review
from solitaire_engine.deals.graded import graded_deals
from solitaire_engine.deals.levels import GRADES, model_player_line, win_rate
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.deals.winnable import is_winnable
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.variants import VARIANTS, Variant


def levels(variant: Variant) -> None:
    """With luck that the grading never saw."""
    luck = Random("fresh")
    for level in GRADES:
        deals = sorted(graded_deals(variant.id, level))
        proved = sum(is_winnable(variant.rules, number) for number in deals)
        rate = mean(win_rate(variant.rules, number, 10, luck) for number in deals)
        print(f"  {level}: {proved} of {len(deals)} winnable; the model player wins {rate:.1%}")


def reasons(variant: Variant, games: int) -> None:
    luck, number = Random("fresh"), 0
    explained: list[str] = []
    while len(explained) < games:
        number += 1
        start = opening(variant.rules, numbered_deck(number, variant.rules))
        found = review(start, model_player_line(start, luck))
        if found.played or found.verdict == "unknown":
            explained.append(found.why.code)
    print(f"  reasons for {games} losses: {dict(Counter(explained).most_common())}")


def main(lost_games: int = 200) -> None:
    for variant in VARIANTS.values():
        print(variant.name)
        levels(variant)
        reasons(variant, lost_games)


if __name__ == "__main__":
    typer.run(main)
