"""Requests that the server holds until something changes."""

import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from json import load
from select import select
from urllib.parse import urlsplit

from solitaire_api.core import quotas

# Shorter than the wait itself, so only a change or a shutdown can bring the answer in time.
_TIMEOUT_SECONDS = 30


class Waiter:
    def __init__(self, url, token, query):
        self.connection = HTTPConnection(urlsplit(url).netloc, timeout=_TIMEOUT_SECONDS)
        path = f"/api/v1/me?{query}&wait={quotas.LONGEST_WAIT_SECONDS}"
        self.connection.request("GET", path, headers={"Authorization": f"Bearer {token}"})

    def fileno(self):
        return self.connection.sock.fileno()

    def answer(self):
        response = self.connection.getresponse()
        return response.status, load(response)

    def close(self):
        self.connection.close()


@contextmanager
def waiting(url, player, game=None):
    query = f"game={game['id']}" if game else ""
    mark = player.read(f"/me?{query}")["mark"]
    with closing(Waiter(url, player.token, f"{query}&seen={mark}")) as waiter:
        yield waiter


def until_waiting(server, count):
    """Returns once a server in this process holds so many requests."""
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    while server.app.state.services.watcher.waiting != count:
        assert time.monotonic() < deadline, f"The server never held {count} requests"
        time.sleep(0.01)


@contextmanager
def surely_waiting(url, player, workers=1):
    """Requests that another process holds. The refusal of one too many shows that it does."""
    query = f"seen={player.read('/me')['mark']}"
    with ExitStack() as stack:
        waiters = [
            stack.enter_context(closing(Waiter(url, player.token, query)))
            for _ in range(workers * quotas.WAITS_FOR_A_TOKEN + 1)
        ]
        assert select(waiters, [], [], _TIMEOUT_SECONDS)[0], "None was refused"
        yield waiters


def eventually(condition):
    """Whether it comes true. The limit only keeps a failing test from hanging."""
    for _ in range(600):
        if condition():
            return True
        time.sleep(0.05)
    return False
