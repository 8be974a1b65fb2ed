"""How the levels differ, and which reasons losses get."""

from collections import Counter
from random import Random

import typer

from benchmarks.strangers import STRANGERS, win_rate
from solitaire_engine.coach.advice import review
from solitaire_engine.deals.graded import graded_deals
from solitaire_engine.deals.levels import GRADES
from solitaire_engine.deals.numbers import deal, numbered_deck
from solitaire_engine.deals.strategies import model_player, play_out
from solitaire_engine.deals.winnable import is_winnable
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.variants import VARIANTS, Variant


def levels(variant: Variant) -> None:
    """By players that the grading never met."""
    luck = Random("fresh")
    for level in GRADES:
        deals = sorted(graded_deals(variant.id, level))
        proved = sum(is_winnable(variant.rules, number) for number in deals)
        starts = [deal(number, variant.id) for number in deals]
        rates = (f"{each.__name__} {win_rate(starts, each, luck):.0%}" for each in STRANGERS)
        print(f"  {level}: {proved} of {len(deals)} winnable; won by {', '.join(rates)}")


def reasons(variant: Variant, games: int) -> None:
    luck, number = Random("fresh"), 0
    explained: list[str] = []
    while len(explained) < games:
        number += 1
        start = opening(variant.rules, numbered_deck(number, variant.rules))
        found = review(start, play_out(start, model_player(luck)).moves)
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
