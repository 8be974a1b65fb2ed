"""Writes the page's lists of files and languages, its manifests and its guides.

A host needs no build step, so these are committed, and `make lint` checks that they are current.
In a file that is otherwise written by hand, each stands between two comments that name it.
"""

import json
import posixpath
import re
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Any

from solitaire_api.schemas.rulebook import RULE_SENTENCES

from .guides import FOLDER, guides, preview_tags

PAGE = Path(__file__).parents[1] / "solitaire_web"
WORKER = "service-worker.js"
RULEBOOK = "static/js/words/rulebook.js"


def languages(page: Path) -> dict[str, dict[str, Any]]:
    """Each language's own name and its messages, by its tag."""
    found = {}
    for path in sorted(page.glob("languages/*.json")):
        file = json.loads(path.read_bytes())
        found[path.stem] = {"language": file["language"], **file["shared"], **file["server"]}
    return found


def first_scripts(page: Path) -> list[str]:
    """All that main.js needs at once. Named up front, they load together, not a layer at a time."""
    found = ["static/js/main.js"]
    for script in found:
        for name in re.findall(r' from "(\.[^"]+)";', (page / script).read_text("utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(script), name))
            if path not in found:
                found.append(path)
    return sorted(found)


def index(page: Path) -> str:
    words = languages(page)
    names = json.dumps({tag: each["language"] for tag, each in words.items()}, ensure_ascii=False)

    def notice(key: str, attribute: str) -> list[str]:
        return [f'<p lang="{tag}"{attribute}>{escape(words[tag][key])}</p>' for tag in words]

    parts = {
        "languages": [f'<meta id="languages" name="languages" content="{escape(names)}">'],
        "preview": preview_tags(words["en"]["screen.name"], words["en"]["site.description"]),
        "scripts": [f'<link rel="modulepreload" href="{name}">' for name in first_scripts(page)],
        "too-old": notice("site.too-old", " hidden"),
        "not-loaded": notice("site.not-loaded", " hidden"),
        "no-script": notice("site.no-script", ""),
    }
    text = (page / "index.html").read_text("utf-8")
    for name, lines in parts.items():
        text = with_part(text, name, lines)
    return text


def manifest(tag: str, words: dict[str, Any]) -> str:
    icons = [
        {"src": "../static/art/icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": "../static/art/icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "../static/art/icon-512.png", "sizes": "512x512", "purpose": "any maskable"},
    ]
    content = {
        "lang": tag,
        "name": words["screen.name"],
        "short_name": words["site.short-name"],
        "description": words["site.description"],
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": "#7c3a2d",
        "theme_color": "#fbf1df",
        "icons": icons,
    }
    return json.dumps(content, ensure_ascii=False) + "\n"


def worker(page: Path) -> str:
    """It changes with any file, and a changed worker makes browsers fetch the new page."""
    paths = [*page.glob("static/**/*.*"), *page.glob("languages/*"), *page.glob(f"{FOLDER}/*/*")]
    names = sorted(path.relative_to(page).as_posix() for path in paths if path.suffix != ".png")
    files = {"./": "index.html"} | {name: name for name in names}
    digests = {name: sha256((page / file).read_bytes()).digest() for name, file in files.items()}
    lines = [
        f'const DIGEST = "{sha256(repr(digests).encode()).hexdigest()[:12]}";',
        "const FILES = {",
        *(f'  "{name}": "{b64encode(each).decode()}",' for name, each in digests.items()),
        "};",
    ]
    return with_part((page / WORKER).read_text("utf-8"), "files", lines)


def rulebook(page: Path) -> str:
    lines = ["// biome-ignore format: make page lays this list out.", "const RULE_SENTENCES = {"]
    for kind, keys in RULE_SENTENCES.items():
        lines += [f"  {kind}: [", *(f'    "{key}",' for key in keys), "  ],"]
    return with_part((page / RULEBOOK).read_text("utf-8"), "rules", [*lines, "};"])


def with_part(text: str, name: str, lines: list[str]) -> str:
    part = re.search(rf"^( *).*make page: {name}\b.*\n((?s:.*?))^.*end of {name}\b", text, re.M)
    assert part, f"The comments around '{name}' are missing."
    written = "".join(f"{part[1]}{line}\n" for line in lines)
    return text[: part.start(2)] + written + text[part.end(2) :]


def write_lists(page: Path) -> list[str]:
    """Gives the names of the files that were out of date."""
    changed = []

    def write(name: str, text: str) -> None:
        if not (page / name).exists() or (page / name).read_text("utf-8") != text:
            (page / name).parent.mkdir(parents=True, exist_ok=True)
            (page / name).write_text(text, "utf-8", newline="\n")
            changed.append(name)

    write(RULEBOOK, rulebook(page))
    write("index.html", index(page))
    for tag, words in languages(page).items():
        write(f"languages/{tag}.webmanifest", manifest(tag, words))
    names = {tag: words["language"] for tag, words in languages(page).items()}
    for name, text in guides(page, names).items():
        write(name, text)
    write(WORKER, worker(page))
    return changed
