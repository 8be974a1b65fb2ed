"""A restore takes games back to the backup, and never access."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from solitaire_api.storage import copying, restoring
from tests.api.test_keeping import device_id, new_key, works
from tests.api.test_linking import link, new_code, redeem
from tests.api.test_tokens import token_of
from tests.support.commands import command
from tests.support.formats import FORMATS, check_whole, copy_of
from tests.support.servers import running


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


def is_in(server, client):
    return server.client(client.token).get("/me").status_code == 200


def test_what_ended_stays_ended_and_what_is_new_works(url, backup, monkeypatch):
    monkeypatch.setattr(restoring, "_ROWS_AT_A_TIME", 2)
    with running(url) as server:
        owner, unlinked, signed_out, erased = (server.player() for _ in range(4))
        for device in (unlinked, signed_out):
            link(owner, device)
        bot, old_key, code = token_of(server, owner), new_key(owner), new_code(erased)
        erased.begin()
        copying.back_up(url, backup)
        for ended in (device_id(unlinked), owner.read("/me/devices")["items"][-1]["id"]):
            owner.ok("DELETE", f"/me/devices/{ended}")
        signed_out.ok("DELETE", f"/me/devices/{device_id(signed_out)}")
        erased.ok("DELETE", "/me")
        key, newcomer, epoch = new_key(owner), server.player(), owner.read("/me")["epoch"]
    assert copying.restore(url, backup).access == "carried"
    with running(url) as server:
        assert not any(is_in(server, each) for each in (unlinked, signed_out, bot, erased))
        assert server.client(unlinked.token).get("/me").json()["ended"] == "unlinked"
        assert (works(server, old_key), works(server, key)) == (False, True)
        assert redeem(server.client(newcomer.token), code).status_code == 404
        assert server.client(owner.token).read("/me")["epoch"] != epoch
    with closing(sqlite3.connect(url.partition(":///")[2])) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (0,)


def test_players_who_merged_are_one_and_a_browser_that_left_stays_apart(url, backup):
    with running(url) as server:
        host, joiner, left, browser = (*(server.player() for _ in range(3)), server.client())
        browser.ok("POST", "/session", {})
        link(left, browser)
        games = [each.begin()["id"] for each in (host, joiner, left)]
        copying.back_up(url, backup)
        link(host, joiner)
        browser.ok("POST", "/session", {"link_code": new_code(host), "merge": False})
    copying.restore(url, backup)
    with running(url) as server:
        moved = server.client()
        moved.cookies.update(browser.cookies)
        assert set(moved.game_ids()) == set(server.client(joiner.token).game_ids()) == {*games[:2]}
        assert server.client(left.token).game_ids() == games[2:]


def test_a_backup_restored_over_an_older_copy_keeps_its_own_access(url, file, backup, tmp_path):
    with running(url) as server:
        owner = server.player()
        old_key = new_key(owner)
        copying.back_up(url, tmp_path / "stale.db")
        key, newcomer = new_key(owner), server.player()
        game = newcomer.begin()
        copying.back_up(url, backup)
    shutil.move(tmp_path / "stale.db", file)
    copying.restore(url, backup)
    with running(url) as server:
        assert (works(server, old_key), works(server, key)) == (False, True)
        assert server.client(newcomer.token).game_ids() == [game["id"]]


def test_a_key_that_an_earlier_format_ended_without_a_record_stays_ended(file):
    url, stored = copy_of(FORMATS[1], file), FORMATS[1]
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("DELETE FROM recovery_keys")
    assert copying.restore(url, stored).access == "carried"
    with running(url) as server:
        expected = json.loads(stored.with_suffix(".json").read_text())
        assert not works(server, expected["recovery"]["key"])
        assert server.client(expected["token"]).game_ids()


@pytest.mark.parametrize("replaced", ["damaged", "another server's"])
def test_restore_says_what_it_could_not_know(url, file, replaced):
    with running(url):
        pass
    if replaced == "damaged":
        file.write_bytes(b"ruined")
    said = command("restore", "--database-url", url, FORMATS[-1]).stdout
    assert "work again" in said
    assert ("of another server" in said) == (replaced == "another server's")
    with running(url) as server:
        check_whole(server, FORMATS[-1])
