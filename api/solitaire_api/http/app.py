"""Builds the application. Nothing is opened until it starts."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import Context
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from solitaire_api.core import quotas, rates
from solitaire_api.core.pacing import Accounts
from solitaire_api.core.settings import Settings
from solitaire_api.http import openapi
from solitaire_api.http.compression import CompressionMiddleware
from solitaire_api.http.errors import add_error_handlers
from solitaire_api.http.headers import HeaderMiddleware
from solitaire_api.http.language import LanguageMiddleware
from solitaire_api.http.routes import games, health, journey, me, players, practice, solving
from solitaire_api.http.sharing import SharingMiddleware
from solitaire_api.http.site import Site, release
from solitaire_api.usecases.maintenance import keep_sweeping
from solitaire_api.usecases.services import open_services


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        # Outside the request's context, so that its examples are always English.
        return self.openapi_schema or Context().run(openapi.complete, super().openapi())

    def build_middleware_stack(self) -> ASGIApp:
        # These wrap Starlette's handler of uncaught errors, so a 500 gets their headers too.
        site = Site()
        shared = SharingMiddleware(super().build_middleware_stack())
        translated = LanguageMiddleware(HeaderMiddleware(shared))
        # Credentials are not allowed: another origin can use a bearer token, but never the cookie.
        api = CORSMiddleware(
            translated,
            allow_origins=["*"],
            allow_methods=["GET", "POST", "PUT", "PATCH", "DELETE"],
            allow_headers=["Authorization", "Content-Type", "Prefer"],
            expose_headers=["Retry-After", "Preference-Applied", *rates.HEADERS],
            max_age=7200,
        )
        files = SharingMiddleware(site)

        async def file_or_api(scope: Scope, receive: Receive, send: Send) -> None:
            await (files if scope.get("path") in site.paths else api)(scope, receive, send)

        return file_or_api


def create_app(settings: Settings | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Accounts | None]]:
        chosen = settings or Settings()
        async with open_services(chosen, release()) as app.state.services:
            sweeper = asyncio.create_task(keep_sweeping(app.state.services.database))
            # The server hands this to each connection and each request.
            yield {"accounts": Accounts() if chosen.rate_limits else None}
            sweeper.cancel()

    app = _Application(
        title="Pyramid Solitaire",
        version=version("pyramid-solitaire"),
        description=openapi.DESCRIPTION,
        openapi_tags=openapi.TAGS,
        license_info={"name": "MIT", "identifier": "MIT"},
        generate_unique_id_function=lambda route: route.name,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        lifespan=lifespan,
    )
    for routes in (games, journey, me, practice, solving, players):
        app.include_router(routes.router, prefix="/api/v1")
    app.include_router(health.router)
    add_error_handlers(app)
    app.add_middleware(CompressionMiddleware)
    app.add_middleware(RequestBodyLimitMiddleware, quotas.BODY_BYTES)
    return app
