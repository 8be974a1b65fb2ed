"""What a player meets through Caddy."""

import json
from contextlib import closing
from http.client import HTTPSConnection

import httpx
import psutil


def test_the_page_is_served_and_plain_http_leads_to_it(site):
    page = httpx.get(site.url, verify=site.trust, trust_env=False)
    assert page.status_code == 200
    assert "Pyramid" in page.text
    plain = httpx.get(site.plain_url, trust_env=False)
    assert plain.status_code == 308
    assert plain.headers["location"].startswith("https://localhost")
    listeners = [c for c in psutil.Process(site.caddy.pid).net_connections() if not c.raddr]
    assert [listener.laddr.ip for listener in listeners] == ["127.0.0.1"] * 2


def test_the_cookie_is_secure(site):
    # With no Origin, only the trusted proxy's word tells the server that this is https.
    for headers in ({}, {"Origin": site.url.rstrip("/")}):
        with site.client() as client:
            answer = client.post("/session", json={}, headers=headers)
            assert "Secure" in answer.headers["set-cookie"].split("; ")
            assert client.get("/me").status_code == 200


def test_a_held_request_is_answered_with_the_news(site, browser):
    me = browser.get("/me").json()
    cookie = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
    port = httpx.URL(site.url).port
    with closing(HTTPSConnection("localhost", port, context=site.trust, timeout=60)) as held:
        held.request("GET", f"/api/v1/me?seen={me['mark']}&wait=50", headers={"Cookie": cookie})
        # A shorter wait, begun later, runs out while the first is held.
        assert browser.get(f"/me?seen={me['mark']}&wait=1").json() == me
        browser.patch("/me/settings", json={"sounds": True}).raise_for_status()
        news = json.load(held.getresponse())
    assert news["mark"] != me["mark"]
    assert news["settings"]["sounds"] is True


def test_a_link_has_the_public_address(site, browser):
    assert browser.post("/links", json={}).json()["url"].startswith(site.url)


def test_a_game_is_won(browser):
    game = browser.post("/games", json={"variant": "dozen", "deal": 1}).json()
    path = f"/games/{game['id']}"
    for move in browser.get(f"{path}/solution").json()["solution"]:
        answer = browser.post(f"{path}/moves", json={"move": move, "revision": game["revision"]})
        game = answer.raise_for_status().json()
    assert game["status"] == "won"


def test_caddy_logs_no_request_even_one_that_fails(site, browser):
    assert browser.get("/me?seen=private").status_code == 200
    site.server.stop()
    assert browser.get("/me?seen=private").status_code == 502
    site.caddy.terminate()
    site.caddy.wait(timeout=60)
    assert "private" not in site.log.read_text()
