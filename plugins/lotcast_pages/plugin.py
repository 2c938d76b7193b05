"""The pages that clients read: the protocol's schemas, and each game's catalogue, schemas and view."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

import msgspec

from lotcast import GameType, Plugins, hookimpl
from lotcast_protocol.pages import Handler, Page, Route, etag_of, files

if TYPE_CHECKING:
    from lotcast.hosting import Server


@hookimpl
def lotcast_services() -> list[Callable[["Server"], None]]:
    return [_serve]


def _serve(server: "Server") -> None:
    from lotcast_pages.http import Pages

    origins = {*server.settings.origins, server.settings.public_url or ""} - {""}
    server.listener.respond = Pages(server.plugins.registry.pages, server.metrics.page, origins).respond


@hookimpl
def lotcast_pages(plugins: Plugins) -> list[Route]:
    # The registry is still being built, so each of these reads it when it is first asked.
    handlers = cache(partial(_game_pages, plugins))

    def game_page(rest: str) -> Page | None:
        found = (
            handler(rest.removeprefix(prefix)) for prefix, handler in handlers() if rest.startswith(prefix)
        )
        return next(found, None)

    return [
        ("/protocol.schema.json", _json(_protocol_schema)),
        ("/calls.schema.json", _json(partial(_call_schemas, plugins))),
        ("/games/", game_page),
    ]


def _game_pages(plugins: Plugins) -> list[Route]:
    routes: list[Route] = []
    for name, game in plugins.registry.games.items():
        routes.append((f"{name}/catalogue.json", _json(game.catalogue)))
        routes.append((f"{name}/schemas.json", _json(partial(_game_schemas, game))))
        if game.browser_view is not None:
            routes.append((f"{name}/view/", files(game.browser_view)))
    return routes


def _json(make: Callable[[], Any]) -> Handler:
    @cache
    def page() -> Page:
        body = msgspec.json.encode(make())
        return Page(body, "application/json", etag=etag_of(body))

    return lambda rest: None if rest else page()


def _protocol_schema() -> Any:
    from lotcast_protocol.schema import protocol_schema

    return protocol_schema()


def _game_schemas(game: GameType) -> dict[str, Any]:
    by_name = {"commands": game.commands, "queries": game.queries, "room_queries": game.room_queries}
    return game.schemas() | {
        group: {name: msgspec.json.schema(shape) for name, shape in shapes.items()}
        for group, shapes in by_name.items()
    }


def _call_schemas(plugins: Plugins) -> dict[str, Any]:
    registry = plugins.registry
    return {
        "table": {
            name: msgspec.json.schema(it.setting) for name, it in registry.features.items() if it.setting
        },
        "room": {name: call.method.schema for name, call in registry.feature_calls.items()},
        "lobby": {name: method.schema for name, method in registry.calls.items()},
    }
