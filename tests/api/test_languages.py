import httpx
import pytest

from solitaire_api.core.words.languages import languages
from solitaire_engine import numbered_deck
from tests.support.servers import code_of

DECK = numbered_deck(8)


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        (None, "en"),
        ("de", "de"),
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("PT-pt", "pt"),
        ("nl, en;q=0.5, fr-CA;q=0.7", "fr"),
        ("de;q=0, nl", "en"),
        ("nl, *;q=0.5", "en"),
        ("*, de;q=0.9", "de"),
        ("en;q=0, *", "de"),
        ("de_DE, fr ; q=0.5", "fr"),
        (";;q=x,,", "en"),
    ],
)
def test_the_answer_is_in_the_best_language_asked_for(server, header, tag):
    headers = {"Accept-Language": header} if header else {}
    for path in ("/api/v1/variants", "/api/v1/me"):
        answer = httpx.get(server.url + path, headers=headers)
        assert answer.headers["content-language"] == tag
        assert "Accept-Language" in answer.headers["vary"]


def test_a_page_in_one_language_is_not_labelled_with_the_browser_s(server):
    sheet = httpx.get(f"{server.url}/how-to-play/de/giza.html", headers={"Accept-Language": "fr"})
    assert (sheet.status_code, sheet.headers.get("content-language")) == (200, None)


def test_several_header_lines_are_one_list(server):
    headers = [("Accept-Language", "fr"), ("Accept-Language", "de;q=0.5")]
    assert httpx.get(f"{server.url}/api/v1/me", headers=headers).headers["content-language"] == "fr"


@pytest.mark.parametrize("tag", sorted(languages().keys() - {"en"}))
def test_words_change_with_the_language_and_data_does_not(player, tag):
    game = player.play(player.deal("dozen", deal=165304), "4D+8C")
    at, move = f"/games/{game['id']}", {"revision": game["revision"]}
    asked = [
        ("GET", f"{at}/hint", None, "message"),
        ("GET", f"{at}/review", None, "reason"),
        ("POST", f"{at}/moves", move | {"move": "6S"}, "detail"),
        ("POST", f"{at}/moves", move | {"move": "draw"}, "detail"),
        ("POST", f"{at}/redo", move, "detail"),
        ("POST", f"{at}/moves", {"move": "draw"}, "detail"),
        ("POST", "/games", {"variant": "hearts"}, "detail"),
        ("POST", "/games", {"variant": "giza", "deal": 0}, "detail"),
        ("POST", "/games", {"variant": "giza", "deck": "AS AS"}, "detail"),
        ("POST", "/links/redeem", {"code": "ABC"}, "detail"),
        ("GET", "/nowhere", None, "detail"),
    ]
    for method, path, body, field in asked:
        english, other = (
            player.request(method, path, json=body, headers={"Accept-Language": each}).json()
            for each in ("en", tag)
        )
        assert other[field] != english[field], path
        assert other.get("why") == english.get("why")
        assert other.get("code") == english.get("code")
    english = player.read("/variants")[0]
    player.headers["Accept-Language"] = tag
    assert not set(player.read("/variants")[0]["rules"]) & set(english["rules"])
    assert player.read("/me/devices")["items"][0]["name"] != "A program"


def test_the_reference_stays_english(server):
    german = {"Accept-Language": "de"}
    httpx.delete(f"{server.url}/api/v1/variants", headers=german)
    assert "Suits never matter." in httpx.get(f"{server.url}/openapi.json", headers=german).text


@pytest.mark.parametrize(("tag", "courts"), [("de", "BDK"), ("fr", "VDR")])
@pytest.mark.parametrize("style", ["suits", "symbols", "lower", "ranks", "packed", "english"])
def test_a_deck_is_read_with_the_language_s_court_letters(server, tag, courts, style):
    letters = str.maketrans("JQK", "JQK" if style == "english" else courts)
    suits = str.maketrans("CDHS", "♣♦♥♠" if style == "symbols" else "CDHS")
    bare = style in ("ranks", "packed")
    cards = [r.translate(letters) + ("" if bare else s.translate(suits)) for r, s in DECK]
    rows = [cards[n * (n - 1) // 2 :][:n] for n in range(1, 8)]
    gap = "" if style == "packed" else " "
    text = "\n".join([*map(gap.join, rows), "Talon: " + gap.join(cards[28:])])
    body = {"variant": "pyramid", "deck": text.lower() if style == "lower" else text}
    answer = server.client().post("/decks/read", json=body, headers={"Accept-Language": tag})
    width = 1 if bare else 2
    assert [card[:width] for card in answer.json()["deck"]] == [card[:width] for card in DECK]


def test_the_setting_takes_only_a_language_that_exists(player):
    assert player.read("/me")["settings"]["language"] == "system"
    assert player.ok("PATCH", "/me/settings", {"language": "fr"})["language"] == "fr"
    refused = player.patch("/me/settings", json={"language": "xx"})
    assert code_of(refused, 422) == "malformed_request"
    assert "'de', 'en'" in refused.json()["detail"]


def test_a_mistyped_address_leads_to_the_game_in_the_browser_s_language(server):
    headers = {"Accept": "text/html", "Accept-Language": "de"}
    page = httpx.get(f"{server.url}/spiel/<b>", headers=headers)
    assert (page.status_code, '<a href="../">Zum Spiel</a>' in page.text) == (404, True)
    assert code_of(httpx.get(f"{server.url}/api/v1/spiel", headers=headers), 404) == "not_found"


def test_a_tab_in_the_header_is_only_a_space(server):
    asked = {"Accept-Language": "nl,\tde;\tq=0.8"}
    assert server.client().get("/variants", headers=asked).headers["content-language"] == "de"
