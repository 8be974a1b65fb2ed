import httpx
import pytest
from sqlalchemy import select

from solitaire_api.storage.connecting import backend_for
from solitaire_api.storage.tables import metadata
from tests.support.servers import code_of, running


@pytest.fixture
def browser(server):
    client = server.client()
    client.ok("POST", "/session", {})
    return client


def test_a_player_reaches_only_their_own_games(server, player):
    game, stranger = player.begin(), server.player()
    path = f"/games/{game['id']}"
    for response in (
        stranger.try_move(game, "draw"),
        stranger.delete(path),
        *(stranger.post(f"{path}/{step}", json={"revision": 1}) for step in ("undo", "redo")),
        *(stranger.post(f"{path}/{action}") for action in ("open", "again")),
        *(
            stranger.get(path + part)
            for part in ("", "/hint", "/review", "/solution", "/walkthrough", "/deck")
        ),
        stranger.post(f"{path}/steps", json={"steps": [{"to": 0}], "revision": 1}),
    ):
        assert code_of(response, 404) == "unknown_game"
    assert stranger.read(f"/me?game={game['id']}")["revision"] is None
    assert stranger.game_ids() == []


def test_no_secret_is_stored_as_it_is(server, player):
    secrets = [
        player.token,
        player.ok("POST", "/links", {})["code"],
        player.ok("POST", "/me/recovery-key")["key"],
    ]
    engine = backend_for(server.database_url).engine
    with engine.connect() as db:
        stored = str([db.execute(select(table)).all() for table in metadata.sorted_tables])
    engine.dispose()
    assert not [secret for secret in secrets if secret in stored]


def test_only_the_session_request_sets_a_cookie(server):
    client = server.client()
    assert code_of(client.get("/games"), 401) == "no_token"
    client.ok("POST", "/players", {})
    client.get(f"{server.url}/docs")
    assert not client.cookies
    cookie = client.post("/session").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert f"Max-Age={400 * 24 * 3600}" in cookie
    assert "Secure" not in cookie


def test_a_visit_renews_the_cookie_and_never_replaces_a_good_one(browser):
    before = dict(browser.cookies)
    for body in ({}, {"start_afresh": True}):
        assert "Max-Age" in browser.post("/session", json=body).headers["set-cookie"]
    assert dict(browser.cookies) == before


def test_an_unknown_cookie_is_replaced_only_when_the_player_asks(browser):
    browser.ok("DELETE", "/me")
    refused = browser.post("/session", json={})
    assert code_of(refused, 401) == "unknown_browser"
    assert "set-cookie" not in refused.headers
    browser.ok("POST", "/session", {"start_afresh": True})
    assert browser.game_ids() == []


def test_a_returning_browser_with_no_cookie_is_not_given_a_new_player(server):
    refused = server.client().post("/session", json={"returning": True})
    assert code_of(refused, 401) == "unknown_browser"


def test_a_second_server_on_the_same_host_leaves_the_cookie_alone(browser, database_url):
    game = browser.begin()
    with running(database_url) as second:
        assert browser.post(f"{second.url}/api/v1/session", json={}).status_code == 204
    assert len(browser.cookies) == 2
    assert browser.game_ids() == [game["id"]]


def test_a_bearer_token_outranks_the_cookie(browser, player):
    browser.begin()
    assert browser.get("/games", headers=player.headers).json()["items"] == []
    for method in ("GET", "POST"):
        refused = browser.request(method, "/games", headers={"Authorization": "Bearer wrong"})
        assert code_of(refused, 401) == "bad_token"


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_site_can_neither_use_nor_replace_the_cookie(server, browser, headers):
    assert code_of(browser.delete("/me", headers=headers), 403) == "cross_site"
    refused = server.client().post("/session", headers=headers)
    assert code_of(refused, 403) == "cross_site"
    assert "set-cookie" not in refused.headers


def test_any_origin_can_use_a_bearer_token_but_not_credentials(player):
    origin = {"Origin": "https://client.example", "Sec-Fetch-Site": "cross-site"}
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization, prefer",
    }
    for response in (
        player.options("/games", headers=origin | asking),
        player.get("/games", headers=origin),
    ):
        assert response.status_code == 200
        assert response.headers["access-control-allow-origin"] == "*"
        assert "access-control-allow-credentials" not in response.headers


@pytest.mark.parametrize(
    "body",
    [
        b'{"variant": NaN}',
        b'{"variant": "giza", "deal": 1e999}',
        b'{"variant": "giza", "deck": "\\ud800"}',
        b'{"variant": "giza", "\\ud800": 1}',
        b'{"variant": "giza", "deal": true}',
        b'{"variant": "giza", "daily": 86400}',
        b'{"variant": "giza", "dificulty": "easy"}',
        b"\xff\xfe{",
        b"[" * 50_000,
        b"",
    ],
    ids=range(10),
)
def test_a_malformed_body_is_a_422(player, body):
    response = player.post("/games", content=body, headers={"Content-Type": "application/json"})
    assert code_of(response, 422) == "malformed_request"


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_a_413(player, chunked):
    body = b" " * 140_000
    assert (
        code_of(player.post("/solve", content=iter([body]) if chunked else body), 413)
        == "too_large"
    )


def test_unknown_addresses_and_methods_are_problem_documents(player):
    assert code_of(player.get("/nope"), 404) == "not_found"
    assert code_of(player.get("/games/%00"), 404) == "unknown_game"
    assert code_of(player.put("/variants"), 405) == "method_not_allowed"


@pytest.mark.parametrize("path", ["/", "/static/js/main.js"])
def test_the_page_is_revalidated_and_under_a_strict_policy(server, path):
    response = httpx.get(server.url + path)
    assert response.headers["cache-control"] == "no-cache"
    assert "default-src 'none'" in response.headers["content-security-policy"]
    assert "unsafe" not in response.headers["content-security-policy"]
    unchanged = {"If-None-Match": response.headers["etag"]}
    assert httpx.get(server.url + path, headers=unchanged).status_code == 304
    by_date = {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}
    assert httpx.get(server.url + path, headers=by_date).status_code == 200
