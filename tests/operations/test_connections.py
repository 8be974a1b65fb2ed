import socket
from contextlib import ExitStack
from select import select

import pytest

from solitaire_api.cli.connections import LimitedConnection
from solitaire_api.core import quotas
from solitaire_api.core.pacing import Account
from tests.support.servers import code_of, running

HALF_SENT = [
    b"",
    b"\r\n",
    b"GET / HTTP/1.1\r\nHost: x",
    b"POST /api/v1/solve HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
]


def connected(server, address="127.0.0.1"):
    port = int(server.url.rpartition(":")[2])
    return socket.create_connection(("127.0.0.1", port), 30, source_address=(address, 0))


def ask_health(connection):
    connection.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
    return connection


def is_closed(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


@pytest.mark.parametrize("size", [quotas.HEADER_BYTES, 40_000_000])
def test_huge_headers_are_a_431(player, size):
    refused = player.get("/me", headers={"Cookie": "a" * size})
    assert code_of(refused, 431) == "headers_too_large"


def test_large_headers_and_bodies_add_up_to_nothing_over_a_connection(player):
    cookie = {"Cookie": "a" * (quotas.HEADER_BYTES - 1000), "Content-Type": "application/json"}
    for _ in range(3):
        body = b"{}".ljust(quotas.BODY_BYTES)
        assert player.post("/links", content=body, headers=cookie).status_code == 201


@pytest.mark.parametrize("sent", HALF_SENT, ids=range(len(HALF_SENT)))
def test_a_silent_or_half_sent_connection_is_closed(server, monkeypatch, sent):
    monkeypatch.setattr(quotas, "CONNECTION_TIMEOUT_SECONDS", 0.2)
    with connected(server) as connection:
        connection.sendall(sent)
        assert is_closed(connection)


def test_a_held_request_outlasts_that_patience(player, monkeypatch):
    monkeypatch.setattr(quotas, "CONNECTION_TIMEOUT_SECONDS", 0.5)
    mark = player.read("/me")["mark"]
    assert player.read(f"/me?seen={mark}&wait=1")["mark"] == mark


def test_silent_connections_make_way_for_a_player_and_the_log_says_so(url, monkeypatch, capfd):
    monkeypatch.setattr(LimitedConnection, "most", 5)
    with running(url) as server, ExitStack() as held:
        silent = [held.enter_context(connected(server)) for _ in range(10)]
        assert server.player().begin()["moves"]
        assert is_closed(silent[0])
    assert "over 5 connections" in capfd.readouterr().err


def test_a_connection_that_holds_long_headers_counts_as_several(url, monkeypatch):
    monkeypatch.setattr(LimitedConnection, "most", 20)
    with running(url) as server, ExitStack() as held:
        hoarders = [held.enter_context(connected(server)) for _ in range(2)]
        for each in hoarders:
            each.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"a" * 60_000)
        assert is_closed(select(hoarders, [], [], 20)[0][0])
        assert server.player().begin()["moves"]


def test_an_address_that_has_cost_too_much_to_read_waits_and_another_does_not(url, monkeypatch):
    monkeypatch.setattr(quotas, "CPU_SHARE_FOR_READING", 1e-12)
    with (
        running(url) as server,
        connected(server, "127.0.0.2") as costly,
        connected(server, "127.0.0.3") as other,
    ):
        assert ask_health(costly).recv(4096).startswith(b"HTTP")
        ask_health(costly)
        assert ask_health(other).recv(4096).startswith(b"HTTP")
        assert select([costly], [], [], 0)[0] == []


@pytest.mark.parametrize("settings", [{"trusted_proxies": "127.0.0.1"}, {"rate_limits": False}])
def test_a_declared_proxy_or_a_load_test_is_always_read_at_once(url, monkeypatch, settings):
    monkeypatch.setattr(quotas, "CPU_SHARE_FOR_READING", 1e-12)
    with running(url, **settings) as server:
        assert server.player().begin()["moves"]


def test_a_request_whose_every_piece_had_to_wait_arrives_whole(player, monkeypatch):
    monkeypatch.setattr(Account, "must_wait", lambda _: True)
    body = b'{"variant":'.ljust(quotas.BODY_BYTES - 20) + b'"giza"}'
    dealt = player.post("/games", content=body, headers={"Content-Type": "application/json"})
    assert dealt.json()["variant"] == "giza"
