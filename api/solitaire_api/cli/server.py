"""Starts the server, or says in one line why it can't."""

import errno
import gc
import os
import socket
import sys
from contextlib import suppress
from ipaddress import ip_network
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from solitaire_api.cli.connections import BACKLOG_ON_WINDOWS, LimitedConnection, connections_allowed
from solitaire_api.core import quotas
from solitaire_api.core.addresses import local_url, url_for_other_devices
from solitaire_api.core.settings import Settings
from solitaire_api.core.setup_error import SetupError
from solitaire_api.http.app import create_app
from solitaire_api.storage.connecting import backend_for, open_database
from solitaire_api.storage.sqlite import SqliteBackend

_RECEIVE_BUFFER_BYTES = 16 * 1024


def serve(settings: Settings) -> None:
    if settings.workers > 1 and isinstance(backend_for(settings.database_url), SqliteBackend):
        raise SetupError("SQLite takes one worker. For more, give a PostgreSQL --database-url.")
    with _listen(settings) as listener:
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        with open_database(settings.database_url) as backend:
            print(f"Games are kept in {backend.name}")
        # Each worker builds its own application from these.
        for name in ("host", "port", "database_url"):
            os.environ[f"SOLITAIRE_{name.upper()}"] = str(getattr(settings, name))
        config = uvicorn.Config(
            "solitaire_api.cli.server:worker_app",
            factory=True,
            workers=settings.workers,
            lifespan="on",
            http=LimitedConnection,
            ws="none",
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.trusted_proxies),
            forwarded_allow_ips=_with_ipv6_forms(settings.trusted_proxies),
            timeout_keep_alive=quotas.CONNECTION_TIMEOUT_SECONDS,
            timeout_graceful_shutdown=2,
            **loop_options(sys.platform),
        )
        if not settings.trusted_proxies:
            print(
                "No proxy is trusted. If this server is behind one, set SOLITAIRE_TRUSTED_PROXIES."
            )
        print(f"Play at {local_url(settings)}", flush=True)
        if shared := url_for_other_devices(settings):
            print(f"For other devices: {shared}", flush=True)
        with suppress(KeyboardInterrupt):
            if settings.workers > 1:
                _run_workers(config, listener)
            else:
                uvicorn.Server(config).run([listener])


def loop_options(platform: str) -> dict[str, Any]:
    """On Windows, asyncio's usual loop stops listening after one failed accept (cpython#93821)."""
    if platform != "win32":
        return {}
    return {"loop": "asyncio:SelectorEventLoop", "backlog": BACKLOG_ON_WINDOWS}


def _run_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    workers = Multiprocess(config, [listener])
    workers.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in workers.processes):
        raise SetupError("A worker could not start, so the server has stopped.")


def _with_ipv6_forms(networks: str) -> list[str]:
    """On a socket for both families, 127.0.0.1 arrives as ::ffff:127.0.0.1."""
    listed = [ip_network(each) for each in networks.split(",") if each]
    mapped = [f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in listed if n.version == 4]
    return [*map(str, listed), *mapped]


def worker_app() -> FastAPI:
    LimitedConnection.most = connections_allowed()
    app = create_app()
    app.openapi()  # It is slow to make, and everyone would wait while its first reader was served.
    # What is loaded by now lives as long as the process, and scanning it would stall requests.
    gc.freeze()
    gc.set_threshold(10_000, 4, 20)
    # The event loop and the database's thread take turns. With the usual 5 ms, each small step of a
    # move would wait that long behind another caller's costly work.
    sys.setswitchinterval(0.0005)
    return app


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server(
            (settings.host, settings.port),
            family=family,
            backlog=2048,
            dualstack_ipv6=settings.host == "::",
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {settings.port} is already in use. Stop what uses it, or choose another "
                "with --port (for make run, PORT=)."
            ) from None
        raise SetupError(f"Can't listen on {settings.host}: {error.strerror}.") from None
    # Connections inherit this. Without it, and without uvloop, each answer waits about 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # And this. Every ready connection is read at one go, so each may have only a little ready.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER_BYTES)
    return listener
