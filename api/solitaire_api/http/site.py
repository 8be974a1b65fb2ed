"""Serves the page's files just as they are, and the API's reference page."""

from hashlib import sha256
from importlib.resources import files
from os import PathLike, stat_result
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

PAGE = Path(str(files("solitaire_web")))
_REFERENCE = Path(__file__).with_name("reference")
# Python would ask the system, and some systems give a type that browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class _RevalidatedFiles(StaticFiles):
    def file_response(
        self,
        full_path: str | PathLike[str],
        stat_result: stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        return _file_response(scope, Path(full_path))


def _file_response(scope: Scope, path: Path) -> Response:
    """Browsers ask each time whether a file has changed. Its content decides, and not its date,
    which an install may set to anything."""
    content = path.read_bytes()
    headers = {"etag": f'"{sha256(content).hexdigest()[:20]}"', "cache-control": "no-cache"}
    if headers["etag"] in Headers(scope=scope).get("if-none-match", ""):
        return NotModifiedResponse(Headers(headers))
    return Response(content, headers=headers, media_type=_MEDIA_TYPES.get(path.suffix))


def release() -> str:
    """Tells an open tab of an upgrade. The service worker holds a digest of the whole page."""
    return sha256((PAGE / "service-worker.js").read_bytes()).hexdigest()[:12]


def add_site(app: FastAPI) -> None:
    single_files = {
        "/": PAGE / "index.html",
        "/index.html": PAGE / "index.html",
        "/service-worker.js": PAGE / "service-worker.js",
        "/docs": _REFERENCE / "index.html",
    }

    async def single_file(request: Request) -> Response:
        return _file_response(request.scope, single_files[request.scope["path"]])

    for address in single_files:
        app.add_route(address, single_file, include_in_schema=False)
    for folder in (PAGE / "static", PAGE / "languages", PAGE / "how-to-play", _REFERENCE):
        app.mount(f"/{folder.name}", _RevalidatedFiles(directory=folder))
    swagger = _RevalidatedFiles(packages=[("fastapi_swagger", "resources")])
    app.mount("/swagger", GZipMiddleware(swagger, compresslevel=1))
