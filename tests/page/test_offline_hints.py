from functools import reduce

from solitaire_engine.rules import play
from solitaire_engine.solver import solve
from solitaire_engine.variants import VARIANTS
from tests.page.running import node
from tests.support.positions import start_of


def test_a_hint_with_no_connection_is_always_the_start_of_a_real_win(player):
    variants = player.read("/variants")
    deals = [
        {"variant": record["id"], "house_rules": record["house_rules"], "deal": number}
        | {"deck": start.deck, "solution": solution}
        for record in variants
        for number in range(1, 12)
        if (solution := solve(start := start_of(VARIANTS[record["id"]], number)).moves)
    ]
    claims = node("hints.js", {"variants": variants, "deals": deals})
    for deal, made in zip(deals, claims, strict=True):
        start = start_of(VARIANTS[deal["variant"]], deal["deal"])
        assert made[0]["win"] == deal["solution"]
        for claim in made:
            if claim["win"]:
                assert reduce(play, claim["moves"] + claim["win"], start).won
    assert any(claim["win"] is None for made in claims for claim in made)
