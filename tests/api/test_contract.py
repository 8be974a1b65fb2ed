"""The API as a third party meets it: through its document, its manual and its example."""

import importlib
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest

from tests.support.servers import running

ROOT = Path(__file__).parents[2]
SCRIPTS = Path(sysconfig.get_path("scripts"))

# Requests that would end the token or its game run last, with a player of their own.
DESTRUCTIVE = "delete_me|delete_game|unlink_device"
SCHEMATHESIS_CONFIG = """
headers = {{ Authorization = "Bearer {token}" }}

[[operations]]
include-path-regex = "/games/"
parameters = {{ "path.id" = "{game}" }}
"""


def run(*command, **options):
    path = {"PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | path, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_every_operation_is_named_described_and_lists_its_errors(server):
    document = httpx.get(f"{server.url}/openapi.json").json()
    operations = [each for path in document["paths"].values() for each in path.values()]
    public = {each["operationId"] for each in operations if "security" not in each}
    assert public == {
        "list_variants",
        "get_chapter",
        "solve",
        "read_deck",
        "create_player",
        "recover_player",
        "open_session",
        "check_health",
    }
    for operation in operations:
        assert re.fullmatch("[a-z_]+", operation["operationId"])
        assert operation["description"]
        assert "401" in operation["responses"] or operation["operationId"] in public
        for status, response in operation["responses"].items():
            assert status < "400" or list(response["content"]) == ["application/problem+json"]


def test_the_curl_calls_in_the_manual_win_a_game(server):
    calls = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.S))
    printed = run(
        "bash", "-euo", "pipefail", "-c", calls.replace("http://127.0.0.1:8000", server.url)
    )
    assert printed.split()[-1] == "won"


def test_the_terminal_client_can_be_played_to_a_win(server):
    solution = server.client().ok("POST", "/solve", {"variant": "pyramid", "deal": 1})["solution"]
    moves = [
        "deal" if "+" not in move and len(move) > 2 else move.replace("+", " ") for move in solution
    ]
    typed = "\n".join(["6s 8c", "hint", "d", "undo", *moves]).lower()
    client = (
        sys.executable,
        ROOT / "examples/terminal_client.py",
        "--url",
        server.url,
        "--deal",
        "1",
    )
    printed = run(*client, input=typed + "\n")
    assert "6 and 8 make 14, not 13." in printed
    assert printed.endswith("You won!\n")


@pytest.mark.parametrize(("variant", "first", "last"), [("make-ten", 17, 1), ("triangle", 2, 19)])
def test_the_terminal_client_draws_each_game_s_shape(server, variant, first, last):
    client = (sys.executable, ROOT / "examples/terminal_client.py", "--url", server.url)
    printed = run(*client, "--variant", variant, "--deal", "1", input="quit\n")
    indents = [len(row) - len(row.lstrip()) for row in printed.split("\n\n")[1].splitlines()]
    assert (indents[0], indents[-1]) == (first, last)


def test_the_terminal_client_resumes_a_browser_s_game_with_a_named_token(server):
    browser = server.client()
    browser.ok("POST", "/session", {})
    game = browser.play(browser.deal(deal=1), "6S+7H")
    token = browser.ok("POST", "/me/tokens", {"name": "Terminal"})["token"]
    client = (sys.executable, ROOT / "examples/terminal_client.py", "--url", server.url, "--resume")
    run("env", f"PYRAMID_TOKEN={token}", *client, input="8c 5h\ndeal\n")
    assert browser.read(f"/games/{game['id']}")["moves"] == ["6S+7H", "5H+8C", "draw"]


def test_the_curl_calls_for_a_named_token_resume_the_current_game(server, player):
    game = player.begin(deal=1)
    token = player.ok("POST", "/me/tokens", {"name": "curl"})["token"]
    manual = (ROOT / "docs/api.md").read_text().replace("http://127.0.0.1:8000", server.url)
    helpers = re.search(r"```sh\n(.*?)\n\n", manual, re.S)[1]
    calls = re.search(r"```bash\n(.*?)```", manual, re.S)[1]
    run("env", f"PYRAMID_TOKEN={token}", "bash", "-euo", "pipefail", "-c", f"{helpers}\n{calls}")
    assert len(player.read(f"/games/{game['id']}")["moves"]) == 2


def test_a_generated_client_wins_a_game(server, tmp_path, monkeypatch):
    generate = ("openapi-python-client", "generate", "--meta", "none", "--fail-on-warning")
    run(*generate, "--url", f"{server.url}/openapi.json", "--output-path", tmp_path / "generated")
    monkeypatch.syspath_prepend(tmp_path)
    package, models = map(importlib.import_module, ("generated", "generated.models"))

    def call(operation, *arguments, **options):
        return importlib.import_module(f"generated.api.{operation}").sync(*arguments, **options)

    token = call("players.create_player", client=package.Client(server.url)).token
    client = package.AuthenticatedClient(server.url, token)
    game = call(
        "games.deal_game", client=client, body=models.DealRequest.from_dict({"variant": "giza"})
    )
    while move := call("solver.get_hint", game.id, client=client).move:
        body = models.MoveRequest(move=move, revision=game.revision)
        game = call("games.play_move", game.id, client=client, body=body)
    assert game.status == "won"
    assert call("games.play_move", game.id, client=client, body=body).code == "stale_revision"

    def sent(operation, schema, fields, *arguments, client=client):
        body = getattr(models, schema).from_dict(fields)
        return call(operation, *arguments, client=client, body=body)

    made = sent("me.create_token", "TokenRequest", {"name": "Bot"})
    bot = package.AuthenticatedClient(server.url, made.token)
    assert call("me.export_data", client=bot).code == "play_only"
    assert [each.id for each in call("me.export_data", client=client).games] == [game.id]
    won = call("games.list_games", client=bot, status=game.status, variant=game.variant)
    assert [each.id for each in won.items] == [game.id]
    wanted = [{"variant": "pyramid", "difficulty": "easy", "count": 1}]
    (held,) = sent("games.take_hand", "HandRequest", {"wanted": wanted}, client=bot).deals
    dealt = {"variant": "pyramid", "deal": held.deal, "level": "easy"}
    stored = sent("games.store_game", "DealtGame", dealt, "ab" * 10, client=bot)
    deck = call("games.get_deck", stored.id, client=bot).deck
    typed = {"variant": "pyramid", "deck": " ".join(deck)}
    assert sent("solver.read_deck", "ReadRequest", typed).deck == held.deck
    steps = {"steps": [{"move": move} for move in held.solution], "revision": 0}
    assert sent("games.take_steps", "RunRequest", steps, stored.id, client=bot).status == "won"
    key = sent("me.replace_recovery_key", "KeyRequest", {"provisional": True}).key
    confirmed = sent("me.confirm_recovery_key", "KeyConfirmation", {"key": key, "replace": True})
    assert confirmed.earlier_keys == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "selection", ["--exclude-operation-id-regex", "--include-operation-id-regex"]
)
def test_schemathesis_finds_no_5xx_and_no_departure_from_the_document(
    database_url, tmp_path, selection
):
    with running(database_url, rate_limits=False) as server:
        player = server.player()
        config = SCHEMATHESIS_CONFIG.format(token=player.token, game=player.deal(deal=1)["id"])
        (tmp_path / "schemathesis.toml").write_text(config)
        report = run(
            *("schemathesis", "run", f"{server.url}/openapi.json", selection, DESTRUCTIVE),
            *("--seed", "1", "--max-examples", "25", "--phases", "examples,coverage,fuzzing"),
            # A move can match the schema and still be illegal, so a 422 for one is right.
            *("--checks", "all", "--exclude-checks", "positive_data_acceptance"),
            cwd=tmp_path,
        )
    assert re.search(r"Selected: (\d+)/\d+\s+Tested: \1\b", report), report
    assert re.search(r"(\d+) generated, \1 passed", report), report
