"""The cards' pictures and motion, and what the table and the panel show."""

from playwright.sync_api import expect

PYRAMID_1 = "?variant=pyramid&deal=1"
# Taps, and names what each animation that is then under way changes.
ANIMATED_BY = """(taps) => {
    for (const tap of taps) document.querySelector(tap).click();
    const frames = document.getAnimations().flatMap((one) => one.effect.getKeyframes());
    return [...new Set(frames.flatMap(Object.keys))];
}"""
TIMING = {"offset", "computedOffset", "easing", "composite"}


def test_the_cards_move_by_transforms_and_opacity_and_take_taps_meanwhile(visit):
    screen = visit(PYRAMID_1, reduced_motion="no-preference")
    cards = [f"[data-card='{card}']" for card in ("8C", "7H", "5H", "2D", "JS")]
    taps = [*cards[:3], ".pile", *cards[3:]]
    assert set(screen.page.evaluate(ANIMATED_BY, taps)) - TIMING == {"transform", "opacity"}
    screen.saved(["5H+8C", "draw", "2D+JS"])
    expect(screen.page.locator(".leaving, .sum, .card-back, [data-moving]")).to_have_count(0)


def test_a_tap_ends_the_dealing(visit):
    screen = visit(reduced_motion="no-preference").stocked()
    flying = screen.page.evaluate(
        """async () => {
            const flying = () =>
                document.getAnimations().filter((one) => one.id === "dealing").length;
            for (const one of document.getAnimations()) one.finish();
            document.querySelector("#new-game").click();
            while (!flying()) await new Promise(requestAnimationFrame);
            const before = flying();
            document.body.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
            return [before, flying()];
        }"""
    )
    assert flying[0] > 20
    assert flying[1] == 0


def test_pips_are_counted_and_high_contrast_stays_plain(visit):
    screen = visit(PYRAMID_1)
    screen.press("Menu", "Settings", "Scene and cards")
    screen.dialog.get_by_label("Traditional").check()
    screen.press("Close")
    for card, count in (("5H", 5), ("7H", 7), ("8C", 8), ("TH", 10)):
        expect(screen.card(card).locator(".pips path")).to_have_count(count)
    expect(screen.card("JS").locator(".court")).to_be_visible()
    screen.page.emulate_media(contrast="more")
    expect(screen.page.locator(".picture:visible")).to_have_count(0)
    expect(screen.card("JS").locator(".suit")).to_be_visible()


def test_a_wide_panel_counts_what_is_left_and_a_win_clears_the_table(visit):
    screen = visit(PYRAMID_1, size=(1366, 768))
    screen.tap("6S+7H")
    expect(screen.page.locator("#progress")).to_have_text("2 of 28 cleared")
    expect(visit("?variant=giza&deal=2").page.locator("#progress")).to_have_text("0 of 52 cleared")
    expect(screen.page.locator("#aids li").nth(5).locator(".in-full")).to_have_text("3 left")
    screen.tap(*screen.game("/solution")["solution"])
    expect(screen.page.locator(".fan .card")).to_have_count(13)
    expect(screen.page.locator("[data-card], .pile:visible, .place:visible")).to_have_count(0)
    expect(screen.page.locator("#hint")).not_to_have_class("tool primary")
