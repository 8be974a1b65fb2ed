import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from solitaire_engine.deals.winnable import any_winnable
from solitaire_engine.rules.variants import DOZEN, VARIANTS
from tests.support.positions import hasty_line, start_of

SIZES = [(360, 640), (390, 844), (844, 390), (820, 1180), (1366, 768), (1920, 1080)]

MEASURE = """() => {
  const box = (e) => e.getBoundingClientRect().toJSON();
  const shown = (css) => [...document.querySelectorAll(css)]
    .filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const scrolls = (e) => e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth;
  return {
    scrolls: [document.documentElement, ...shown("#felt")].some(scrolls),
    buttons: shown("button:not(.card, .pile, #more)").map(box),
    bar: shown(".bar button").map(box),
    piles: shown(".pile").map(box),
    cards: shown("[data-card]").map((card) => ({
      area: card.dataset.area,
      layer: Number(card.style.zIndex),
      place: box(card),
      face: box(card.firstElementChild),
      tag: box(card.querySelector(".tag")),
      ranks: [...card.querySelectorAll(".rank")].map(box).filter(({ width }) => width > 0),
    })),
  };
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 0.5 and down > 0.5


def check_fit(measured, size):
    assert not measured["scrolls"]
    controls = measured["buttons"] + measured["piles"]
    for box in controls + [card["face"] for card in measured["cards"]]:
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]
    assert all(min(box["width"], box["height"]) >= 44 for box in controls)
    assert not any(overlap(a, b) for a, b in combinations(controls, 2))
    for card in measured["cards"]:
        eight_columns = card["area"] == "column"
        assert min(card["place"]["width"], card["place"]["height"]) >= (40 if eight_columns else 44)
        assert not any(overlap(card["face"], box) for box in controls)
        left, right = card["ranks"][0], card["ranks"][-1]
        # Only a small card, under a cover or a tag, has its rank just once.
        assert left is not right or card["place"]["width"] < 102
        # Too far apart to be one number, and each clear of the next card.
        assert left is right or right["left"] - left["right"] >= 0.45 * left["height"]
        assert min(left["left"] - card["face"]["left"], card["face"]["right"] - right["right"]) >= 3
        # A capital of bold type stands about three quarters of its size.
        assert left["height"] >= 0.8 * (28 if size[0] >= 1366 else 18)
        above = [other["face"] for other in measured["cards"] if other["layer"] > card["layer"]]
        assert not any(
            overlap(rank, box) for rank in card["ranks"] for box in [*above, card["tag"]]
        )


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_everything_fits_and_every_rank_shows_at_every_size(visit, variant):
    number = any_winnable(VARIANTS[variant].rules, range(1, 100))
    screen = visit(f"?variant={variant}&deal={number}")
    for size in SIZES:
        screen.page.set_viewport_size({"width": size[0], "height": size[1]})
        screen.page.evaluate(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
        )
        before = screen.page.evaluate(MEASURE)
        screen.press("Hint")
        screen.says("Press Hint again")
        screen.page.get_by_role("button", name=re.compile("^[^K1].*row.*available")).first.click()
        screen.says("Picked up")
        after = screen.page.evaluate(MEASURE)
        check_fit(after, size)
        assert [card["place"] for card in after["cards"]] == [
            card["place"] for card in before["cards"]
        ]
        assert after["bar"] == before["bar"]
        screen.page.keyboard.press("Escape")


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1366, 768)])
def test_the_longest_messages_and_both_offers_fit_beside_the_aids(visit, size):
    screen = visit("?variant=dozen&deal=1", size=size)
    screen.set("Count the cards left")
    screen.tap(*hasty_line(start_of(DOZEN.rules, 1))[:-1])
    screen.press("Hint")
    screen.says("To play on")
    check_fit(screen.page.evaluate(MEASURE), size)
    screen.page.get_by_role("button", name="wrong?").click()
    screen.says("instead")
    check_fit(screen.page.evaluate(MEASURE), size)


def luminance(colour):
    channels = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("options", [{}, {"color_scheme": "dark"}, {"contrast": "more"}])
def test_ranks_have_their_contrast_in_every_theme_and_deck(visit, options):
    screen = visit("?variant=giza&deal=1", **options)
    for inks in (2, 4):
        faces = screen.page.eval_on_selector_all(
            "[data-card] .face",
            """all => all.map((face) => {
                const {color, backgroundColor} = getComputedStyle(face);
                return [color, backgroundColor, face.parentNode.ariaLabel.includes("covered")];
            })""",
        )
        assert len({ink for ink, _, _ in faces}) == inks
        for ink, paper, covered in faces:
            assert (luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= (4.5 if covered else 7)
        screen.set("Four-colour deck")


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_turns_all_animation_off(visit, motion, moves):
    screen = visit("?variant=pyramid&deal=1", reduced_motion=motion)
    expect(screen.card("6S")).to_be_visible()
    running = screen.page.evaluate(
        """() => {
            for (const tapped of ["[data-card='6S']", "[data-card='7H']", ".pile"])
                document.querySelector(tapped).click();
            return document.getAnimations().length;
        }"""
    )
    assert bool(running) == moves
