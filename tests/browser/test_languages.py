import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.serving import ServerProcess
from solitaire_api.core.words.languages import _preferred, languages, read_language
from solitaire_api.http import site
from tests.browser.test_offline import cached
from tests.support.languages import page_messages, written
from tests.support.servers import running
from tests.sweep.stops import WALKS, Walk
from web.make_page.lists import write_lists

PYRAMID_1 = "?variant=pyramid&deal=1"
ALL_TEXT = """() => [
    document.title,
    ...[...document.querySelectorAll(
        "body :not(noscript, input, textarea, .code, [lang] > span, .too-old *)")]
        .flatMap((each) => [
            ...[...each.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
            ...["aria-label", "alt", "title", "placeholder"].map((name) => each.getAttribute(name)),
        ]),
].join(" ")"""
# Addresses, names that are the same everywhere, and the letter keys.
UNTRANSLATED = re.compile(r"http\S+|Chrome|Linux|Mac|Windows|\b[DHURAL]\b")


def words_of(tag):
    return page_messages(tag).get


@pytest.fixture
def made_up_language(monkeypatch, tmp_path):
    """English in Cyrillic letters, added as the manual says: one file, and `make page`."""
    latin = "abcdefghijklmnopqrstuvwxyz"
    cyrillic = "".join(map(chr, range(0x430, 0x430 + 26)))
    letters = str.maketrans(latin + latin.upper(), cyrillic + cyrillic.upper())

    def disguised(entry):
        if isinstance(entry, dict):
            return {key: text if key == "by" else disguised(text) for key, text in entry.items()}
        return re.sub(r"\{.*?\}|(.)", lambda m: m[1].translate(letters) if m[1] else m[0], entry)

    russian = disguised(written("en")) | {"locale": "ru"}
    page = shutil.copytree(site.PAGE, tmp_path / "page")
    (page / "languages/ru.json").write_text(json.dumps(russian))
    write_lists(page)
    monkeypatch.setattr(site, "PAGE", page)
    monkeypatch.setitem(languages(), "ru", read_language("ru", json.dumps(russian)))
    _preferred.cache_clear()
    return (russian["shared"] | russian["page"]).get


@pytest.mark.slow
def test_all_text_on_the_page_comes_from_the_language_file(visit, made_up_language, database_url):
    with running(database_url) as server:
        screen = visit("?variant=dozen&deal=165304", url=server.url, locale="ru-RU")
        walk = Walk(screen, made_up_language)
        for place in (place for steps in WALKS for place in steps(walk)):
            text = UNTRANSLATED.sub("", screen.page.evaluate(ALL_TEXT))
            assert re.findall("[A-Za-z]+", text) == [], place


def test_a_regional_browser_gets_its_language_and_no_other(visit):
    screen, french = visit(PYRAMID_1, locale="fr-CA").stocked(), words_of("fr")
    expect(screen.page.locator("html")).to_have_attribute("lang", "fr")
    loaded = screen.page.evaluate(
        "performance.getEntries().map(e => [e.name, e.transferSize ?? 0])"
    )
    assert re.findall(r"languages/(\w+)\.json", str(loaded)) == ["fr"]
    manifest = screen.page.context.new_cdp_session(screen.page).send("Page.getAppManifest")
    assert json.loads(manifest["data"])["name"] == french("screen.name")


def test_the_setting_overrides_the_browser_at_once_and_follows_the_player(visit):
    screen, german = visit(PYRAMID_1), words_of("de")
    jack = screen.card("JS").locator(".rank").first.inner_html()
    screen.press("Menu", "Settings", "Language")
    screen.dialog.get_by_label("Deutsch").check()
    screen.press(german("dialog.close"), german("screen.hint"))
    screen.says(german("coach.press-again"))
    expect(screen.card("JS")).to_have_accessible_name(re.compile("^Pikbube"))
    assert screen.card("JS").locator(".rank").first.inner_html() != jack
    assert "Hint" not in screen.page.evaluate(ALL_TEXT)

    phone = visit(f"#link={screen.sent().post('links')['code']}", size=(390, 720), wait=False)
    phone.press("Yes, link them")
    phone.says(german("link.done"))
    expect(phone.page.locator("html")).to_have_attribute("lang", "de")


def test_every_language_is_there_offline(visit, database_url):
    spanish, german = words_of("es"), words_of("de")
    with ServerProcess(database_url) as server:
        screen = cached(visit(url=server.url, locale="es-AR", service_workers="allow"))
    screen.page.reload()
    screen.dealt().says(spanish("trouble.offline"))
    screen.press(*map(spanish, ("screen.menu", "settings.title", "settings.language")))
    screen.dialog.get_by_label("Deutsch").check()
    screen.press(german("dialog.close"))
    screen.page.reload()
    screen.dealt().says(german("trouble.offline"))


def test_enter_a_deal_takes_the_language_s_letters(visit):
    screen, french = visit(locale="fr-FR"), words_of("fr")
    path = ("screen.menu", "choose.title", "game.pyramid", "enter.title")
    screen.press(*map(french, path))
    expect(screen.dialog.locator(".keypad")).to_be_visible()
    screen.page.keyboard.type("vdrr")
    counts = screen.dialog.locator(".rank-key").evaluate_all("k => k.map(e => e.dataset.left)")
    assert counts[-3:] == ["3", "3", "2"]
