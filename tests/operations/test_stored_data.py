import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import event

from benchmarks.serving import ServerProcess
from solitaire_api.core.setup_error import SetupError
from solitaire_api.storage import connecting, copying, journey
from solitaire_api.storage.tables import metadata
from tests.support.commands import command, complaint
from tests.support.dealers import Dealer
from tests.support.formats import FORMATS, check_whole, copy_of
from tests.support.servers import code_of, new_player, running
from tests.support.waiters import eventually

LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "{head}"

def upgrade():
    with op.batch_alter_table("players", recreate="always") as players:
        players.add_column(sa.Column("added", sa.Integer()))
    {ending}
"""


@pytest.fixture
def add_migration(tmp_path, monkeypatch):
    def add(ending=""):
        scripts = shutil.copytree(connecting.MIGRATIONS, tmp_path / "scripts")
        head = ScriptDirectory(scripts).get_current_head()
        (scripts / "versions/later.py").write_text(LATER_MIGRATION.format(head=head, ending=ending))
        monkeypatch.setattr(connecting, "MIGRATIONS", str(scripts))

    return add


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return list(db.iterdump())


def test_the_migrations_make_the_tables_that_the_code_expects(url):
    with connecting.open_database(url) as backend, backend.engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_stars_are_found_without_reading_a_player_s_other_games(url):
    asked = []
    with connecting.open_database(url) as backend, backend.engine.connect() as db:
        event.listen(db, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        journey.stars_of(db, "someone")
        query, values = asked[-1]
        assert "ix_games_journey" in str(
            db.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values).all()
        )


def test_the_present_format_has_a_fixture():
    assert FORMATS[-1].stem == f"format-{ScriptDirectory(connecting.MIGRATIONS).get_current_head()}"


@pytest.mark.parametrize("stored", FORMATS, ids=lambda stored: stored.stem)
def test_every_released_format_opens_whole(stored, file):
    with running(copy_of(stored, file)) as server:
        check_whole(server, stored)


def test_a_player_of_the_first_format_is_mended(file):
    stored = json.loads(FORMATS[0].with_suffix(".json").read_text())
    with running(copy_of(FORMATS[0], file)) as server:
        old, phone = server.client(stored["token"]), server.player()
        phone.ok("PATCH", "/me/settings", {"larger_cards": True, "theme": "light"})
        phone.ok("POST", "/links/redeem", {"code": old.ok("POST", "/links", {})["code"]})
        settings = old.read("/me")["settings"]
        assert (settings["larger_cards"], settings["theme"]) == (True, "dark")
        # Nobody knows which device saw a key of that format.
        devices = old.read("/me/devices")
        assert [key["only_here"] for key in devices["recovery_keys"]] == [False]
        old.ok("DELETE", f"/me/devices/{devices['items'][-1]['id']}")
        assert (
            code_of(phone.post("/players/recover", json=stored["recovery"]), 404) == "unknown_key"
        )


def test_a_game_begun_in_the_first_format_is_not_known_to_be_won_without_hints(file):
    with running(copy_of(FORMATS[0], file)) as server:
        page = server.client()
        page.cookies.update(json.loads(FORMATS[0].with_suffix(".json").read_text())["cookies"])
        game = page.win(page.read(f"/games/{page.read('/me')['current_game_id']}"))
        assert (game["hinted"], game["undone"]) == (None, None)
        assert page.read("/me/stats")["variants"][game["variant"]]["won_without_hints"] == 0
        assert page.step(game, "undo")["undone"] is True


def test_a_database_is_backed_up_before_a_migration_which_keeps_every_row(file, add_migration):
    url = copy_of(FORMATS[-1], file)
    before = dump(file)
    add_migration()
    with running(url) as server:
        check_whole(server, FORMATS[-1])
    (backup,) = file.parent.glob("*.bak")
    assert dump(backup) == before


def test_a_migration_that_fails_changes_nothing(file, add_migration):
    url = copy_of(FORMATS[-1], file)
    before = dump(file)
    add_migration("raise RuntimeError('halfway')")
    with pytest.raises(RuntimeError, match="halfway"), connecting.open_database(url):
        pass
    assert dump(file) == before
    assert list(file.parent.glob("*.bak")) == []


def test_a_backup_made_during_play_can_be_restored(url, tmp_path):
    backup = tmp_path / "backup.db"
    with ServerProcess(url) as server, ThreadPoolExecutor(1) as pool:
        dealer = Dealer(server.url)
        playing = pool.submit(dealer.play_until_cut_off, server.url)
        assert dealer.under_way.wait(30)
        answered = dealer.game["moves"]
        assert command("backup", "--database-url", url, backup).returncode == 0
        assert "Another server" in complaint("restore", "--database-url", url, backup)
        latecomer = new_player(server.url)
        server.kill()
        playing.result()
    assert "not a database" in complaint("restore", "--database-url", url, __file__)
    replaced = command("restore", "--database-url", url, backup).stdout.split()[-1]
    with running(f"sqlite:///{replaced}") as old:
        assert old.client(latecomer.token).get("/me").status_code == 200
    with running(url) as restored:
        assert restored.client(latecomer.token).get("/me").status_code == 200
        player = restored.client(dealer.token)
        game = player.read(f"/games/{dealer.game['id']}")
        assert game["moves"][: len(answered)] == answered
        assert player.win(game)["status"] == "won"


def test_a_backup_is_restored_where_there_was_no_database(url, tmp_path):
    backup = tmp_path / "backup.db"
    copy_of(FORMATS[-1], backup)
    assert command("restore", "--database-url", url, backup).stdout.endswith(
        f"Restored {backup}.\n"
    )
    assert list(tmp_path.glob("*.bak")) == []
    with running(url) as server:
        check_whole(server, FORMATS[-1])


def spoil(backup, how):
    if how == "cut short":
        backup.write_bytes(backup.read_bytes()[:-100])
    elif how == "a page lost":
        whole = backup.read_bytes()
        backup.write_bytes(whole[:-4096] + bytes(4096))
    elif how == "empty":
        backup.write_bytes(b"")
    else:
        if how == "foreign":
            backup.unlink()
        with closing(sqlite3.connect(backup)) as db:
            db.executescript(
                "CREATE TABLE installation (id); INSERT INTO installation VALUES ('x')"
                if how == "foreign"
                else "UPDATE alembic_version SET version_num = '9999'"
            )


@pytest.mark.parametrize("how", ["cut short", "a page lost", "empty", "newer", "foreign"])
def test_a_bad_backup_is_refused_and_nothing_changes(file, tmp_path, how):
    url, backup = copy_of(FORMATS[-1], file), tmp_path / "backup.db"
    copying.back_up(url, backup)
    spoil(backup, how)
    before = dump(file)
    with pytest.raises(SetupError, match=r"backup\.db"):
        copying.restore(url, backup)
    assert dump(file) == before
    assert list(file.parent.glob("*.bak")) == []


def test_another_program_s_database_is_refused_and_left_alone(url, file):
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE recipes (name)")
    before = file.read_bytes()
    with (
        pytest.raises(SetupError, match="not a database of this game"),
        connecting.open_database(url),
    ):
        pass
    assert file.read_bytes() == before


def test_a_folder_s_name_is_taken_as_written_unless_games_lie_under_the_decoded_one(tmp_path):
    url = f"sqlite:///{tmp_path}/my%20games/games.db"
    assert connecting.backend_for(url).path.parent.name == "my%20games"
    copy_of(FORMATS[0], tmp_path / "my games/games.db")
    assert connecting.backend_for(url).path.parent.name == "my games"


def test_backup_never_overwrites_and_never_invents_a_database(url, file, tmp_path):
    assert "There is no database" in complaint("backup", "--database-url", url, tmp_path / "b")
    precious = tmp_path / "precious"
    precious.write_text("keep me")
    copy_of(FORMATS[-1], file)
    assert "already exists" in complaint("backup", "--database-url", url, precious)
    assert precious.read_text() == "keep me"


KILLED_WHILE_COPYING = """
import os, sys
from solitaire_api.cli.commands import app
from solitaire_api.storage.sqlite import SqliteBackend

def copy_half(self, empty):
    empty.write_bytes(self.path.read_bytes()[:5000])
    os._exit(9)

SqliteBackend.copy_into = copy_half
app(sys.argv[1:])
"""


def killed_while_copying(*arguments):
    done = subprocess.run([sys.executable, "-c", KILLED_WHILE_COPYING, *map(str, arguments)])
    assert done.returncode == 9


def test_a_copy_that_is_cut_off_leaves_nothing_under_its_name(file, tmp_path):
    url, backup = copy_of(FORMATS[0], file), tmp_path / "backups/backup.db"
    backup.parent.mkdir()
    before = dump(file)
    killed_while_copying("backup", backup, "--database-url", url)
    killed_while_copying("serve", "--port", "0", "--database-url", url)
    killed_while_copying("restore", FORMATS[1], "--database-url", url)
    assert not backup.exists()
    assert list(file.parent.glob("*.bak")) == []
    assert dump(file) == before
    copying.back_up(url, backup)
    assert list(backup.parent.iterdir()) == [backup]


def test_what_a_restore_replaces_after_a_crash_is_one_whole_file(url, file, tmp_path):
    with ServerProcess(url) as server:
        copying.back_up(url, tmp_path / "backup.db")
        player = new_player(server.url)
        game = player.begin()
        server.kill()
    replaced = copying.restore(url, tmp_path / "backup.db").replaced
    assert {*file.parent.iterdir()} - {Path(f"{file}.lock")} == {file, replaced}
    with running(copy_of(replaced, tmp_path / "elsewhere/games.db")) as old:
        assert old.client(player.token).game_ids() == [game["id"]]


def test_automatic_copies_go_after_thirty_days_and_a_host_s_own_stay(url, file):
    def copy(label, days, ending=""):
        made = f"{datetime.now() - timedelta(days):%Y%m%d-%H%M%S-%f}"
        return Path(f"{file}.{label}-{made}.bak{ending}")

    file.parent.mkdir()
    old = [copy("format-0002", 31), copy("replaced", 31), copy("replaced", 31, "-wal")]
    kept = [copy("format-0003", 29), copy("mine", 31), copy("replaced", 31, ".keep")]
    for each in old + kept:
        each.touch()
    with running(url):
        assert eventually(lambda: not any(map(Path.exists, old)))
    assert all(map(Path.exists, kept))
