"""The real Caddyfile on loopback, with Caddy's own certificates, in front of a real server."""

import json
import os
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest

from benchmarks.serving import ServerProcess

ROOT = Path(__file__).parents[2]


@dataclass
class Site:
    url: str
    plain_url: str
    trust: ssl.SSLContext
    server: ServerProcess
    database_url: str
    caddy: subprocess.Popen
    log: Path

    def client(self):
        return httpx.Client(
            base_url=f"{self.url}api/v1", verify=self.trust, trust_env=False, timeout=60
        )


def free_ports(count):
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in held]


@contextmanager
def running_caddy(folder, log, http_port, https_port, game_port):
    options = [
        "local_certs",
        "skip_install_trust",
        "ocsp_stapling off",
        "default_bind 127.0.0.1",
        f"http_port {http_port}",
        f"https_port {https_port}",
    ]
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
        "DOMAIN": "localhost",
        "GAME": f"127.0.0.1:{game_port}",
        "CADDY_OPTIONS": "\n".join(options),
    }
    caddyfile = ["--config", str(ROOT / "deploy/Caddyfile")]

    # Caddy is not started unless it will keep to this machine.
    config = json.loads(subprocess.check_output(["caddy", "adapt", *caddyfile], env=environment))
    apps = config["apps"]
    assert config["admin"]["disabled"]
    assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
    for policy in apps["tls"]["automation"]["policies"]:
        assert policy["issuers"] == [{"module": "internal"}]
    for server in apps["http"]["servers"].values():
        assert server["listen"] == [f"127.0.0.1:{https_port}"]

    with log.open("w") as output:
        caddy = subprocess.Popen(
            ["caddy", "run", *caddyfile], env=environment, stdout=output, stderr=output
        )
    try:
        yield caddy
    finally:
        caddy.terminate()
        caddy.wait(timeout=60)


@pytest.fixture
def site(tmp_path):
    http_port, https_port, game_port = free_ports(3)
    url = f"https://localhost:{https_port}/"
    database_url = f"sqlite:///{tmp_path}/games.db"
    log = tmp_path / "caddy.log"
    with (
        ServerProcess(
            database_url, port=game_port, public_url=url, trusted_proxies="127.0.0.1"
        ) as server,
        running_caddy(tmp_path, log, http_port, https_port, game_port) as caddy,
    ):
        for _ in range(600):
            assert caddy.poll() is None, log.read_text()
            try:
                root = tmp_path / "caddy/pki/authorities/local/root.crt"
                trust = ssl.create_default_context(cafile=root)
                httpx.get(f"{url}healthz", verify=trust, trust_env=False).raise_for_status()
                break
            except (OSError, httpx.TransportError):
                time.sleep(0.1)
        else:
            pytest.fail(f"Caddy never answered: {log.read_text()}")
        yield Site(url, f"http://localhost:{http_port}/", trust, server, database_url, caddy, log)


@pytest.fixture
def browser(site):
    with site.client() as client:
        client.post("/session", json={}).raise_for_status()
        yield client
