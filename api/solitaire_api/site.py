"""Serves the page's files, and those of the API's reference page."""

from hashlib import sha256
from importlib.resources import files
from os import PathLike, stat_result
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import FileResponse
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

_WEB = Path(str(files("solitaire_web")))
# Some systems map these endings to types that a browser refuses.
_MEDIA_TYPES = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}


class _RevalidatedFiles(StaticFiles):
    """Browsers ask each time whether a file has changed, and its content alone decides."""

    def file_response(
        self,
        full_path: str | PathLike[str],
        stat_result: stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        path = Path(full_path)
        etag = f'"{sha256(path.read_bytes()).hexdigest()[:20]}"'
        headers = {"etag": etag, "cache-control": "no-cache"}
        if etag in Headers(scope=scope).get("if-none-match", ""):
            return NotModifiedResponse(Headers(headers))
        media_type = _MEDIA_TYPES.get(path.suffix)
        return FileResponse(path, headers=headers, media_type=media_type, stat_result=stat_result)


def release() -> str:
    """A digest of the page, by which an open tab learns of an upgrade."""
    paths = sorted([_WEB / "index.html", *(_WEB / "static").rglob("*.*")])
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


def add_site(app: FastAPI) -> None:
    pages = _RevalidatedFiles(directory=_WEB)

    @app.get("/", include_in_schema=False)
    async def game_page(request: Request) -> Response:
        return await pages.get_response("index.html", request.scope)

    @app.get("/docs", include_in_schema=False)
    async def reference_page(request: Request) -> Response:
        return await pages.get_response("docs.html", request.scope)

    app.mount("/static", GZipMiddleware(_RevalidatedFiles(directory=_WEB / "static")))
    swagger = _RevalidatedFiles(packages=[("fastapi_swagger", "resources")])
    app.mount("/swagger", GZipMiddleware(swagger, compresslevel=1))
