"""The Journey, the guide, and How to play as pages of their own."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from solitaire_api.core.words.languages import languages
from solitaire_engine import VARIANTS, journey_tables, solve
from solitaire_engine.journey.course import COURSE
from tests.browser.test_large_print import SIGHT, steps_of, zoom_to

PHONE = (390, 720)
TABLES = journey_tables()


def win(screen, table):
    expect(screen.page.locator("#game-level")).to_contain_text(f"Table {table.split('-')[-1]} ")
    screen.tap(*solve(TABLES[table].start).moves)


def open_table(screen, table):
    screen.sent().post("games", {"journey": table})
    return screen.start_again_from_the_server()


def test_a_newcomer_is_guided_and_finishes_a_chapter_with_no_connection(visit):
    screen = visit(size=PHONE)
    screen.press("Learn by playing")
    for words in ("Tap the 6", "Now its partner, the 7", "Tap the King"):
        screen.says(words)
        screen.page.locator("[data-mark=tap]").click()
    screen.says("You won, with all three stars!")
    screen.until(lambda: len(screen.stored("chapter:")) == 2)
    screen.page.context.set_offline(True)
    screen.press("Next")
    screen.says("Tap the")
    screen.tap(solve(TABLES["thirteen-2"].start).moves[0])
    screen.press("Undo")
    for number in range(2, 11):
        win(screen, f"thirteen-{number}")
        screen.says("without undo" if number == 2 else "all three stars")
        if number < 10:
            screen.press("Next")
    screen.says("Alexandria now stands on your map")
    screen.press("See the map")
    expect(screen.dialog.locator(".finished")).to_contain_text("29 stars of 30")
    screen.press("Play: Dealing, table 1")
    screen.says("This table has a pile")
    screen.page.context.set_offline(False)
    tables = screen.sent().api("journey")["chapters"][0]["tables"]
    assert [table["stars"] for table in tables] == [3, 2, *[3] * 8]

    screen.start_again_from_the_server().press("Menu", "The Journey")
    expect(screen.dialog.locator(".finished")).to_contain_text("29 stars of 30")


def test_a_review_names_the_idea_and_a_fresh_try_can_earn_every_star(visit):
    screen = open_table(visit(), "last-partner-1")
    screen.tap(*COURSE["last-partner"].lacks.play(TABLES["last-partner-1"].start, Random(1)).moves)
    screen.press("Where did it go wrong?")
    screen.says("keep its last other partner for it. Keep the")
    screen.press("Why?")
    screen.says("Why move 8 lost")
    screen.press("Back", "Back", "Menu", "Restart")
    screen.says("keep its last other partner")
    win(screen, "last-partner-1")
    screen.says("all three stars")
    screen.press("Undo")
    screen.sent().press("Redo")
    screen.says("all three stars")
    expect(screen.page.locator(".victory .star.earned")).to_have_count(3)


def test_only_the_first_game_of_a_kind_is_guided_and_that_is_no_hint(visit):
    screen = visit("?variant=dozen")
    screen.says("Pairs make 12.")
    for words in ("Tap the", "Now its partner"):
        screen.says(words)
        screen.page.locator("[data-mark=tap]").click()
    assert screen.game("/hint")["verdict"] == "winnable"
    assert screen.game()["hinted"] is False
    screen.press("New game")
    screen.says("A new game.")
    expect(screen.sent().page.locator("[data-mark]")).to_have_count(0)


@pytest.mark.slow
def test_every_shape_stays_in_sight_on_phones_and_at_double_zoom(visit):
    screen, faults = visit(), []
    layouts = {t.id: t.start.rules.layout for t in TABLES.values()}
    for table in {(each.id, each.columns): id for id, each in layouts.items()}.values():
        start = TABLES[table].start
        steps = list(steps_of(start, solve(start).moves[:-1]))
        for size in (PHONE, (180, 320), (360, 170)):
            zoom_to(screen, size, 1)
            open_table(screen, table)
            seen = screen.page.evaluate(f"steps => {{ {SIGHT}; return watchSight(steps) }}", steps)
            faults += [(table, size, fault) for fault in seen["faults"]]
    assert not faults, str(faults)


def test_each_game_s_page_prints_on_one_sheet_with_no_script_and_leads_to_the_game(visit, server):
    screen = visit(wait=False, java_script_enabled=False)
    for tag in languages():
        for variant in VARIANTS:
            screen.page.goto(f"{server.url}/how-to-play/{tag}/{variant}.html")
            for paper in ("A4", "Letter"):
                sheets = re.findall(rb"/Type /Page\b", screen.page.pdf(format=paper))
                assert len(sheets) == 1, (tag, variant, paper)
    picture = screen.page.locator("[property='og:image']").get_attribute("content")
    assert screen.page.request.get(picture).ok
    assert screen.page.locator("[rel=canonical]").get_attribute("href") == screen.page.url
    expect(screen.page.locator(f"[rel=alternate][href^='{server.url}']")).to_have_count(
        len(languages())
    )

    screen = visit("how-to-play/", wait=False)
    screen.page.get_by_role("link", name="Gizeh").first.click()
    expect(screen.page.locator("#address")).to_have_text(f"{server.url}/")
    screen.page.locator(".play").click()
    expect(screen.dealt().page.locator("#game-name")).to_have_text("Gizeh")

    screen = visit("how-to-play/en/giza.html", wait=False)
    screen.page.get_by_role("link", name="Play Giza").click()
    screen.dealt().press("How to play")
    screen.dialog.get_by_label("Make Ten").check()
    screen.press("Play Make Ten")
    expect(screen.page.locator("#game-name")).to_have_text("Make Ten")


def test_a_sheet_says_how_to_lay_out_real_cards_and_dozen_s_has_its_own_rules_and_plan(visit):
    sheet = visit("how-to-play/en/dozen.html", wait=False).page.locator("main")
    for words in (
        "lay out rows of 1, 2, 3, 4, 5, 6, 7 cards",
        "in 6 overlapping columns",
        "Two column cards may pair with each other",
        "No card ever moves into a space",
        "The columns need not be emptied",
        "from its base up",
        "Hold a column card back",
    ):
        expect(sheet).to_contain_text(words)


def test_how_to_play_prints_to_its_last_line(visit):
    screen = visit("?variant=dozen&deal=1")
    screen.press("How to play")
    expect(screen.dialog).to_contain_text("Hold a column card back")
    screen.page.emulate_media(media="print")
    assert screen.dialog.evaluate("box => box.scrollHeight <= box.clientHeight")
    assert len(re.findall(rb"/Type /Page\b", screen.page.pdf())) > 1
