"""deploy/backup.sh, against a server in play."""

import os
import subprocess
from pathlib import Path
from unittest.mock import ANY

import pytest

from benchmarks.caddy import ROOT
from benchmarks.serving import COMMAND, ServerProcess, clean_environment

EARLIER = [f"games-2001-01-{day:02}.db" for day in range(1, 21)]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


@pytest.fixture
def back_up(tmp_path, folder):
    """Runs the script on a day that never ends, and with a `sleep` that ends its second round."""
    stubs = tmp_path / "stubs"
    stubs.mkdir()
    for name, text in {
        "date": "echo 2002-02-02",
        "sleep": f'[ -e "{stubs}/slept" ] && kill $PPID; touch "{stubs}/slept"',
    }.items():
        (stubs / name).write_text(f"#!/bin/sh\n{text}\n")
        (stubs / name).chmod(0o755)

    def run(database_url, *options):
        path = f"{stubs}:{Path(COMMAND).parent}:{os.environ['PATH']}"
        return subprocess.run(
            ["sh", ROOT / "deploy/backup.sh", folder, *options],
            env=clean_environment(database_url=database_url) | {"PATH": path},
            capture_output=True,
            text=True,
            timeout=120,
        )

    return run


def names(folder):
    return sorted(file.name for file in folder.iterdir())


def test_a_day_has_one_backup_and_it_restores(site, browser, folder, back_up, tmp_path):
    game = browser.post("/games", json={"variant": "dozen", "deal": 1}).json()
    path = f"/games/{game['id']}"
    game = browser.post(f"{path}/moves", json={"move": "KD+QC", "revision": 0}).json()
    assert back_up(site.database_url, "--once").returncode == 0
    browser.delete(path).raise_for_status()
    assert back_up(site.database_url, "--once").returncode == 0
    assert names(folder) == ["games-2002-02-02.db"]

    site.server.stop()
    file = folder / "games-2002-02-02.db"
    subprocess.run([COMMAND, "restore", file, "--database-url", site.database_url], check=True)
    with ServerProcess(site.database_url, port=site.server.port):
        assert browser.get(path).raise_for_status().json() == game | {"epoch": ANY}


def test_old_backups_go_only_after_a_good_new_one(folder, back_up, tmp_path):
    for name in [*EARLIER, "mine.db"]:
        (folder / name).touch()
    database_url = f"sqlite:///{tmp_path}/games.db"
    assert back_up(database_url, "--once").returncode == 1
    assert names(folder) == [*EARLIER, "mine.db"]

    (folder / "unfinished").write_text("left by a run that was killed")
    with ServerProcess(database_url):
        assert back_up(database_url, "--once").returncode == 0
    assert names(folder) == [*EARLIER[-13:], "games-2002-02-02.db", "mine.db"]


def test_the_service_tries_again_after_a_failure(back_up, tmp_path):
    assert back_up(f"sqlite:///{tmp_path}/missing.db").stderr.count("The backup failed.") == 2
