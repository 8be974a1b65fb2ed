"""Play in a terminal. It knows no rules: everything comes from the API.

python examples/terminal_client.py [--url http://127.0.0.1:8000] [--variant dozen] [--deal 1]
PYRAMID_TOKEN=... python examples/terminal_client.py --resume
"""

import argparse
import os
from functools import cache
from itertools import groupby
from typing import Any

import httpx

HELP = "Type a pair (6H 7S), a lone card (KD), deal, hint, undo, redo or quit. [Cards] are free."
CARD_WIDTH = 6


class RefusedError(Exception):
    """The server said no, in words that a player can read."""

    def __init__(self, detail: str, game: Any = None) -> None:
        super().__init__(detail)
        self.game = game


def call(api: httpx.Client, method: str, path: str, body: object = None) -> Any:
    response = api.request(method, path, json=body)
    if response.headers.get("content-type") == "application/problem+json":
        raise RefusedError(response.json()["detail"], response.json().get("game"))
    return response.raise_for_status().json()


def label(card: Any) -> str:
    name: str = card["card"].replace("T", "10")
    return (name if card["covered_by"] else f"[{name}]").center(CARD_WIDTH)


@cache
def card_lefts(api: httpx.Client, game_id: str) -> dict[str, int]:
    """Where each card of the table begins in its line."""
    dealt = call(api, "GET", f"/games/{game_id}/deck")
    placed = zip(dealt["deck"], dealt["layout"]["slots"], strict=False)
    return {card: int(slot["x"] * CARD_WIDTH) for card, slot in placed}


def show(api: httpx.Client, game: Any) -> None:
    lefts = card_lefts(api, game["id"])
    print()
    for (area, row), cards in groupby(game["cards"], key=lambda card: (card["area"], card["row"])):
        if area in ("pyramid", "column"):
            if (area, row) == ("column", 0):
                print()
            line = ""
            for card in cards:
                line = line.ljust(lefts[card["card"]]) + label(card)
            print(line.rstrip())
    if pile := game["pile"]:
        tops = {card["area"]: label(card) for card in game["cards"] if not card["covered_by"]}
        print(f"\nPile: {pile['count']} {tops.get('pile', '')} Waste: {tops.get('waste', 'empty')}")
    if game["status"] == "stuck":
        print("No more pairs can be made from here. You can undo.")


def respond(api: httpx.Client, game: Any, typed: str) -> Any:
    """Does what was typed, and gives the game as it then stands."""
    path, revision = f"/games/{game['id']}", {"revision": game["revision"]}
    if typed == "hint":
        print(call(api, "GET", f"{path}/hint")["message"])
        return game
    if typed in ("undo", "redo"):
        game = call(api, "POST", f"{path}/{typed}", revision)
    else:
        if typed in ("deal", "d"):
            typed = "redeal" if "redeal" in game["legal_moves"] else "draw"
        game = call(api, "POST", f"{path}/moves", revision | {"move": typed})
    show(api, game)
    return game


def opening_game(api: httpx.Client, variant: str, deal: int | None, resume: bool) -> Any:
    if not resume:
        source = {"difficulty": "easy"} if deal is None else {"deal": deal}
        return call(api, "POST", "/games", {"variant": variant, **source})
    current = call(api, "GET", "/me")["current_game_id"]
    if current is None:
        raise RefusedError("There is no game to resume. Set PYRAMID_TOKEN to your token.")
    return call(api, "GET", f"/games/{current}")


def play(api: httpx.Client, game: Any) -> None:
    variant = game["variant"]
    rules = next(each["rules"] for each in call(api, "GET", "/variants") if each["id"] == variant)
    print(*rules, HELP, sep="\n")
    show(api, game)
    while game["status"] != "won":
        typed = input("> ").strip().lower()
        if typed in ("quit", "q"):
            return
        try:
            if typed in ("", "help", "?"):
                print(HELP)
            else:
                game = respond(api, game, typed)
        except RefusedError as refusal:
            print(refusal)
            if refusal.game:  # It was played on elsewhere.
                show(api, game := refusal.game)
    print("You won!")


def main() -> None:
    parser = argparse.ArgumentParser(description="Pyramid solitaire in a terminal.")
    parser.add_argument("--url", default="http://127.0.0.1:8000")
    parser.add_argument("--variant", default="pyramid")
    parser.add_argument("--deal", type=int)
    parser.add_argument("--resume", action="store_true", help="go on with your current game")
    options = parser.parse_args()
    try:
        with httpx.Client(base_url=f"{options.url.rstrip('/')}/api/v1") as api:
            token = os.environ.get("PYRAMID_TOKEN") or call(api, "POST", "/players", {})["token"]
            api.headers["Authorization"] = f"Bearer {token.strip()}"
            play(api, opening_game(api, options.variant, options.deal, options.resume))
    except (EOFError, KeyboardInterrupt):
        print()
    except RefusedError as refusal:
        raise SystemExit(str(refusal)) from None
    except httpx.HTTPError as error:
        raise SystemExit(f"Can't reach the game at {options.url}: {error}") from None


if __name__ == "__main__":
    main()
