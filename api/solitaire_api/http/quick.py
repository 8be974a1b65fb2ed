"""A short way through the framework for moves, where its general one cost more than the move."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

from solitaire_api.http.callers import playing_caller

_JSON = "application/json"


class QuickRoute(APIRoute):
    """For an endpoint of `(caller: Playing, id, request)`. Bad bodies go the long way."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        long_way = super().get_route_handler()
        schema = get_type_hints(self.endpoint)["request"]

        async def handle(http: Request) -> Response:
            if http.headers.get("content-type") != _JSON:
                return await long_way(http)
            try:
                request = schema.model_validate_json(await http.body())
            except ValidationError:
                return await long_way(http)
            game = await self.endpoint(await playing_caller(http), http.path_params["id"], request)
            return Response(game.__pydantic_serializer__.to_json(game), media_type=_JSON)

        return handle
