"""Run by the Python of a clean install: its `serve` must give the whole game."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

PAGE = Path(__file__).parents[1] / "web" / "solitaire_web"


def check(url: str) -> None:
    token = ""

    def call(path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        data = None if body is None else json.dumps(body).encode()
        return json.load(urlopen(Request(f"{url}api/v1/{path}", data, headers)))

    served = [*PAGE.glob("static/**/*.*"), *PAGE.glob("languages/*"), *PAGE.glob("*.[hj]*")]
    for file in served:
        # Without "?copy", the server writes its own address into each page.
        address = f"{url}{file.relative_to(PAGE).as_posix()}?copy"
        assert urlopen(address).read() == file.read_bytes(), file
    for path in ("docs", "reference/reference.js", "swagger/swagger-ui-bundle.js"):
        assert urlopen(url + path).read()

    token = call("players", {})["token"]
    game = call("games", {"variant": "dozen", "difficulty": "easy"})
    while move := call(f"games/{game['id']}/hint")["move"]:
        game = call(f"games/{game['id']}/moves", {"move": move, "revision": game["revision"]})
    assert game["status"] == "won"
    print(f"The installed game served its {len(served)} files, and a game was won.")


if __name__ == "__main__":
    command = Path(sys.executable).with_name("pyramid-solitaire")
    options = ["--host", "127.0.0.1", "--port", "0", "--database-url", "sqlite:///games.db"]
    with subprocess.Popen(
        [command, "serve", *options], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            check(next(line for line in server.stdout or [] if "Play at" in line).split()[-1])
        finally:
            server.terminate()
