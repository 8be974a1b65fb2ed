from solitaire_engine import DOZEN, GIZA, PYRAMID, play_all, solve
from solitaire_engine.deals.winnable import any_winnable
from tests.page.running import node
from tests.support.positions import start_of


def test_a_hint_with_no_connection_is_always_the_start_of_a_real_win(player):
    starts = [
        (variant, start_of(rules, any_winnable(rules, range(first, first + 1000))))
        for variant in (PYRAMID, DOZEN, GIZA)
        for rules in variant.rules.rule_sets()
        # Dealt in threes, a pair taken early can put a card out of reach.
        for first in range(1, 4000 if rules.draw == 3 else 1000, 1000)
    ]
    deals = [
        {"variant": variant.id, "house_rules": start.rules.house_rules}
        | {"deck": start.deck, "solution": solve(start).moves}
        for variant, start in starts
    ]
    claims = node("hints.js", {"variants": player.read("/variants"), "deals": deals})
    for (_, start), deal, made in zip(starts, deals, claims, strict=True):
        assert made[0]["win"] == deal["solution"]
        for claim in made:
            if claim["win"]:
                assert play_all(start, claim["moves"] + claim["win"]).won
    assert any(claim["win"] is None for made in claims for claim in made)
