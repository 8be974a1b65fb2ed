"""Seeded models of a shaky finger and a quick one play whole games, in real touch events."""

from random import Random

import pytest

from solitaire_engine import VARIANTS, cards_of, deal, solve
from solitaire_engine.deals.winnable import any_winnable
from tests.support.fingers import QuickFinger, ShakyFinger, middle

# The page turns each tap that it takes into a click.
WATCH = """() => {
  window.taps = [];
  const note = (button) => button && taps.push(button.dataset.card || button.id || "pile");
  addEventListener("click", ({ target }) => note(target.closest("button")), { capture: true });
}"""


def games(quick):
    """Every game, half of them in the close-up, of which one is among the quick tests."""
    return [
        pytest.param(*each, marks=[] if each == quick else [pytest.mark.slow])
        for each in [(variant, at % 2 == 1) for at, variant in enumerate(VARIANTS)]
    ]


def win(visit, model, variant, settings):
    """Now and then it takes a move back and makes it again. Every tap must be one that it meant."""
    number = any_winnable(VARIANTS[variant].rules, range(1, 1000))
    screen = visit(f"?variant={variant}&deal={number}", size=(390, 720), has_touch=True)
    screen.set(*settings)
    screen.page.evaluate(WATCH)
    finger = model(screen, Random(f"{variant}{settings}"))
    finger.wait(1000)
    moves, meant, last = list(solve(deal(number, variant)).moves), [], None
    for at, move in enumerate(moves):
        taps = [*(cards_of(move) or ["pile"]), *(["undo", "redo"] if at % 9 == 2 else [])]
        for name in taps:
            target = screen.page.locator(f'[data-card="{name}"], [id="{name}"]')
            target = screen.pile if name == "pile" else target
            # To Steady taps, a second touch on one spot is a bounce unless the finger pauses.
            if last == (last := middle(target)) and "Steady taps" in settings:
                finger.wait(600)
            finger.tap(target)
            meant.append(name)
            assert screen.page.evaluate("taps") == meant
    assert screen.saved(moves)["status"] == "won"


@pytest.mark.parametrize(("variant", "larger"), games(quick=("dozen", True)))
def test_a_shaky_finger_makes_no_unmeant_move(visit, variant, larger):
    win(visit, ShakyFinger, variant, ["Steady taps", *["Larger cards"] * larger])


@pytest.mark.parametrize("settings", [[], ["Steady taps"]], ids=["standard", "steady"])
@pytest.mark.parametrize(("variant", "larger"), games(quick=("giza", False)))
def test_a_steady_quick_finger_loses_no_tap(visit, variant, larger, settings):
    win(visit, QuickFinger, variant, [*settings, *["Larger cards"] * larger])
