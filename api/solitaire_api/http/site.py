"""Serves the page's files, and those of the API's reference page."""

import json
import re
from hashlib import sha256
from importlib.resources import files
from os import PathLike, stat_result
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.languages import Language, languages
from solitaire_api.http import site_words

_WEB = Path(str(files("solitaire_web")))
_WORKER = _WEB / "service-worker.js"
# A system's own table may map an ending to a type that browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# Only types, and what starts a line: no string of ours looks like either.
_ASIDES = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)?|/\*\* @type [^\n]*?\*/ ?", re.M | re.S)


class _RevalidatedFiles(StaticFiles):
    """Browsers ask each time whether a file has changed, and its content alone decides."""

    def file_response(
        self,
        full_path: str | PathLike[str],
        stat_result: stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        return _revalidated(scope, self._content(Path(full_path)), Path(full_path).suffix)

    def _content(self, path: Path) -> bytes:
        return path.read_bytes()


class _PageFiles(_RevalidatedFiles):
    """Comments and indentation are a third of the page's weight, so they stay at home."""

    def _content(self, path: Path) -> bytes:
        source = path.read_bytes()
        if path.suffix not in (".js", ".css"):
            return source
        # Line numbers stay as they are, so that a browser's errors point at the source.
        return _ASIDES.sub(lambda aside: b"\n" * aside[0].count(b"\n"), source)


def _revalidated(scope: Scope, content: bytes, suffix: str) -> Response:
    headers = {"etag": f'"{sha256(content).hexdigest()[:20]}"', "cache-control": "no-cache"}
    if headers["etag"] in Headers(scope=scope).get("if-none-match", ""):
        return NotModifiedResponse(Headers(headers))
    return Response(content, headers=headers, media_type=_MEDIA_TYPES.get(suffix))


def _static_files() -> list[str]:
    paths = (_WEB / "static").rglob("*.*")
    return sorted(path.relative_to(_WEB).as_posix() for path in paths if path.is_file())


def release() -> str:
    """A digest of the page, by which an open tab learns of an upgrade."""
    digest = sha256(repr([vars(language) for language in languages().values()]).encode())
    for name in ("index.html", "manifest.json", _WORKER.name, *_static_files()):
        digest.update(name.encode() + (_WEB / name).read_bytes())
    return digest.hexdigest()[:12]


def _worker_script(release: str) -> bytes:
    """Naming the release changes the script, which is what makes a browser fetch the new page."""
    needed = [
        name
        for name in _static_files()
        if not name.endswith(".png") and name != "static/js/reference.js"
    ]
    words = [f"languages/{tag}.{kind}" for tag in languages() for kind in ("json", "webmanifest")]
    shell = json.dumps({"release": release, "files": ["./", *needed, *words]})
    return f"const SHELL = {shell};\n".encode() + _WORKER.read_bytes()


def _language(tag: str) -> Language:
    if tag not in languages():
        raise ProblemError(ProblemKind.NOT_FOUND)
    return languages()[tag]


def add_site(app: FastAPI) -> None:
    pages = _RevalidatedFiles(directory=_WEB)

    @app.get("/", include_in_schema=False)
    async def game_page(request: Request) -> Response:
        return _revalidated(request.scope, site_words.game_page(), ".html")

    @app.get("/languages/{tag}.json", include_in_schema=False)
    async def words(request: Request, tag: str) -> Response:
        return _revalidated(request.scope, site_words.catalogue(_language(tag)), ".json")

    @app.get("/languages/{tag}.webmanifest", include_in_schema=False)
    async def manifest(request: Request, tag: str) -> Response:
        return _revalidated(request.scope, site_words.manifest(_language(tag)), ".webmanifest")

    @app.get("/service-worker.js", include_in_schema=False)
    def service_worker(request: Request) -> Response:
        script = _worker_script(request.app.state.services.release)
        return _revalidated(request.scope, script, ".js")

    @app.get("/docs", include_in_schema=False)
    async def reference_page(request: Request) -> Response:
        return await pages.get_response("docs.html", request.scope)

    app.mount("/static", _PageFiles(directory=_WEB / "static"))
    swagger = _RevalidatedFiles(packages=[("fastapi_swagger", "resources")])
    app.mount("/swagger", GZipMiddleware(swagger, compresslevel=1))
