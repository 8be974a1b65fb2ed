import socket
from contextlib import ExitStack
from select import select

import pytest

from solitaire_api.cli.connections import LimitedConnection
from solitaire_api.core import quotas
from tests.support.servers import code_of, running

HALF_SENT = [
    b"",
    b"\r\n",
    b"GET / HTTP/1.1\r\nHost: x",
    b"POST /api/v1/solve HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{",
]


def connected(server):
    return socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2])), timeout=30)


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
