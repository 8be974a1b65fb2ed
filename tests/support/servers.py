"""A live server in this process, so that a test can reach into it, and a client for it."""

import os
import secrets
import socket
import threading
from contextlib import contextmanager

import httpx
import uvicorn
from sqlalchemy import create_engine, make_url

from solitaire_api.cli.connections import LimitedConnection
from solitaire_api.core.settings import Settings
from solitaire_api.http.app import create_app

# Set to run the same tests on PostgreSQL. Each server then gets a new database there.
POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")
# Building a TLS context is slow, and no test needs one of its own.
_TLS = httpx.create_ssl_context()


@contextmanager
def fresh_database(folder):
    if not POSTGRES_URL:
        yield f"sqlite:///{folder}/games.db"
        return
    url, name = make_url(POSTGRES_URL), f"test_{secrets.token_hex(6)}"
    admin = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with admin.connect() as db:
        db.exec_driver_sql(f"CREATE DATABASE {name}")
    admin.dispose()
    yield url.set(database=name).render_as_string(hide_password=False)
    with admin.connect() as db:
        db.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    admin.dispose()


class Client(httpx.Client):
    def __init__(self, url, token=None, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(
            base_url=f"{url}/api/v1", headers=headers, timeout=30, verify=_TLS, **options
        )
        self.token = token

    def ok(self, method, path, body=None):
        response = self.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def read(self, path):
        return self.ok("GET", path)

    def deal(self, variant="pyramid", **source):
        return self.ok("POST", "/games", {"variant": variant} | source)

    def try_move(self, game, move):
        body = {"move": move, "revision": game["revision"]}
        return self.post(f"/games/{game['id']}/moves", json=body)

    def play(self, game, *moves):
        for move in moves:
            response = self.try_move(game, move)
            assert response.status_code == 200, response.text
            game = response.json()
        return game

    def step(self, game, direction, **to):
        return self.ok(
            "POST", f"/games/{game['id']}/{direction}", {"revision": game["revision"]} | to
        )

    def win(self, game):
        return self.play(game, *self.read(f"/games/{game['id']}/solution")["solution"])

    def begin(self, variant="pyramid", **source):
        """A game with one move made."""
        game = self.deal(variant, **source)
        return self.play(game, game["legal_moves"][0])

    def game_ids(self):
        return [game["id"] for game in self.read("/games?limit=100")["items"]]


def new_player(url):
    with Client(url) as anonymous:
        return Client(url, anonymous.ok("POST", "/players", {})["token"])


def code_of(response, status):
    """The code of a problem document, once its form is checked."""
    assert response.status_code == status, response.text
    assert response.headers["content-type"] == "application/problem+json"
    problem = response.json()
    assert problem["status"] == status
    assert problem["detail"]
    if status in (429, 503):
        assert int(response.headers["retry-after"]) > 0
    return problem["code"]


class LiveServer:
    def __init__(self, url, app, database_url):
        self.url, self.app, self.database_url = url, app, database_url

    def client(self, token=None):
        return Client(self.url, token)

    def player(self):
        return new_player(self.url)


@contextmanager
def running(database_url, port=0, **settings):
    with socket.create_server(("127.0.0.1", port)) as listener:
        port = listener.getsockname()[1]
        app = create_app(Settings(database_url=database_url, port=port, **settings))
        config = uvicorn.Config(
            app,
            log_level="warning",
            http=LimitedConnection,
            lifespan="on",
            proxy_headers="trusted_proxies" in settings,
            timeout_graceful_shutdown=1,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            url = f"http://127.0.0.1:{port}"
            httpx.get(f"{url}/healthz", timeout=30, verify=_TLS).raise_for_status()
            yield LiveServer(url, app, database_url)
        finally:
            # A signal would do this, but only the main thread gets one.
            if services := getattr(app.state, "services", None):
                services.watcher.stop()
            server.should_exit = True
            thread.join()
