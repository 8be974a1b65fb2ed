"""One of the real Caddyfiles on loopback, with Caddy's own certificates, in front of a server."""

import json
import os
import socket
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from benchmarks.serving import ServerProcess

ROOT = Path(__file__).parents[1]


@dataclass
class Site:
    url: str
    plain_url: str
    trust: ssl.SSLContext
    server: ServerProcess
    database_url: str
    caddy: subprocess.Popen[bytes]
    log: Path

    def client(self) -> httpx.Client:
        return httpx.Client(
            base_url=f"{self.url}api/v1", verify=self.trust, trust_env=False, timeout=60
        )


@contextmanager
def behind_caddy(folder: Path, caddyfile: str = "Caddyfile", base: str = "") -> Iterator[Site]:
    """`base` is a sub-path, such as `/pyramid`."""
    http_port, https_port, game_port = _free_ports(3)
    url, database_url = f"https://localhost:{https_port}{base}/", f"sqlite:///{folder}/games.db"
    options = ["local_certs", "skip_install_trust", "ocsp_stapling off", "default_bind 127.0.0.1"]
    options += [f"http_port {http_port}", f"https_port {https_port}"]
    environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)) | {
        "PATH": os.environ["PATH"],
        "DOMAIN": "localhost",
        "BASE": base,
        "PAGE": str(ROOT / "web/solitaire_web"),
        "GAME": f"127.0.0.1:{game_port}",
        "CADDY_OPTIONS": "\n".join(options),
    }
    config = ["--adapter", "caddyfile", "--config", str(ROOT / "deploy" / caddyfile)]
    _require_local(subprocess.check_output(["caddy", "adapt", *config], env=environment))
    log = folder / "caddy.log"
    with (
        ServerProcess(
            database_url, port=game_port, public_url=url, trusted_proxies="127.0.0.1"
        ) as server,
        log.open("w") as output,
    ):
        command = ["caddy", "run", *config]
        caddy = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
        try:
            trust = _wait_for_caddy(url, folder / "caddy/pki/authorities/local/root.crt", log)
            plain_url = f"http://localhost:{http_port}/"
            yield Site(url, plain_url, trust, server, database_url, caddy, log)
        finally:
            caddy.terminate()
            caddy.wait(timeout=60)


def _free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        held = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in held]


def _require_local(adapted: bytes) -> None:
    """Caddy is not started unless it will keep to this machine."""
    config = json.loads(adapted)
    apps = config["apps"]
    assert config["admin"]["disabled"]
    assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
    for policy in apps["tls"]["automation"]["policies"]:
        assert policy["issuers"] == [{"module": "internal"}]
    for server in apps["http"]["servers"].values():
        assert all(address.startswith("127.0.0.1:") for address in server["listen"])


def _wait_for_caddy(url: str, certificate: Path, log: Path) -> ssl.SSLContext:
    for _ in range(300):
        with suppress(OSError, httpx.TransportError):
            trust = ssl.create_default_context(cafile=certificate)
            httpx.get(url, verify=trust, trust_env=False).raise_for_status()
            return trust
        time.sleep(0.1)
    raise TimeoutError(f"Caddy never answered: {log.read_text()}")
