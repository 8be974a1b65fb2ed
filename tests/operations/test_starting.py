import signal
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from benchmarks.serving import ServerProcess
from solitaire_api.cli import server as serving
from solitaire_api.core import addresses, quotas
from solitaire_api.core.settings import Settings
from tests.support.commands import complaint
from tests.support.servers import Client, new_player
from tests.support.waiters import surely_waiting


def refusal(url, *options, **settings):
    return complaint("serve", "--port", 0, "--database-url", url, *options, **settings)


def test_a_busy_port_gives_one_line(url):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "already in use" in refusal(url, "--port", busy.getsockname()[1])


def test_an_unwritable_folder_gives_one_line(url, file):
    file.parent.touch()
    assert refusal(url).startswith(f"Can't write to {file.parent}")


def test_a_file_that_is_no_database_gives_one_line_and_is_left_alone(url, file):
    file.parent.mkdir()
    file.write_text("my shopping list " * 20)
    assert "not a database" in refusal(url)
    assert file.read_text() == "my shopping list " * 20


def test_a_database_from_a_newer_release_gives_one_line(url, file):
    with ServerProcess(url), closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "from a newer release" in refusal(url)


def test_one_sqlite_file_takes_one_process(url):
    assert "SQLite takes one worker" in refusal(url, "--workers", 2)
    with ServerProcess(url):
        assert "Another server is using" in refusal(url)


def test_a_bad_setting_is_named(url):
    assert refusal(url, public_url="cards.example").startswith("SOLITAIRE_PUBLIC_URL")
    assert "'junk'" in refusal(url, trusted_proxies="10.0.0.0/8, junk")
    assert "looks like sqlite:///" in refusal("games.db")


def test_sigterm_ends_the_server_and_its_solvers_even_with_a_request_open(url):
    with ServerProcess(url) as server, socket.create_connection(("127.0.0.1", server.port)) as slow:
        slow.sendall(b"POST /api/v1/solve HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
        new_player(server.url).deal()
        solvers = psutil.Process(server.process.pid).children()
        server.stop()
        assert server.process.returncode in (0, -signal.SIGTERM)
        _, alive = psutil.wait_procs(solvers, timeout=2)
        assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_answers_every_waiting_request_and_logs_nothing(url, stop):
    with ServerProcess(url) as server, surely_waiting(server.url, new_player(server.url)) as held:
        server.process.send_signal(stop)
        statuses = sorted(waiter.answer()[0] for waiter in held)
        assert statuses == [200] * quotas.WAITS_FOR_A_TOKEN + [429]
        server.process.wait(20)
        assert server.errors() == ""


def test_no_secret_reaches_the_log(url):
    with ServerProcess(url) as server:
        player = new_player(server.url)
        code = player.ok("POST", "/links", {})["code"]
        assert player.get(f"/games?token={player.token}&code={code}").is_success
        server.stop()
        assert server.process.stdout.read() + server.errors() == ""


@pytest.mark.parametrize(("trusted", "status"), [("", 429), ("127.0.0.1", 404)])
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(url, trusted, status):
    with ServerProcess(url, trusted_proxies=trusted) as server, Client(server.url) as anyone:
        for guess in range(quotas.WRONG_GUESSES_FROM_AN_ADDRESS + 1):
            claimed = {"X-Forwarded-For": f"192.0.2.{guess}"}
            answer = anyone.post("/players/recover", json={"key": "A" * 24}, headers=claimed)
    assert answer.status_code == status


def test_a_trusted_proxy_is_known_on_a_socket_of_both_families():
    trusted = ProxyHeadersMiddleware(None, serving._with_ipv6_forms("10.0.0.0/8")).trusted_hosts
    assert "::ffff:10.1.2.3" in trusted
    assert "::ffff:11.1.2.3" not in trusted


def test_answers_are_not_held_back_where_there_is_no_uvloop():
    with (
        serving._listen(Settings(port=0)) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(
    "virtual", ["docker0", "tun0", "bridge100", "VirtualBox Host-Only Ethernet Adapter"]
)
def test_other_devices_are_given_the_home_networks_address(monkeypatch, virtual):
    found = {"lo": "127.0.0.1", virtual: "192.168.0.1", "Wi-Fi 6 AX201": "192.168.1.20"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    everywhere = Settings(host="0.0.0.0")
    assert addresses.url_for_other_devices(everywhere) == "http://192.168.1.20:8000/"
    assert addresses.local_url(everywhere) == addresses.local_url(Settings())
    for unreachable in (Settings(), Settings(host="0.0.0.0", detect_address=False)):
        assert addresses.url_for_other_devices(unreachable) is None
