"""Serves the browser client under a strict Content-Security-Policy."""

import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import pluggy

from lotcast_protocol.pages import Page, Route, files

if TYPE_CHECKING:
    from lotcast_web.site import Site

hookimpl = pluggy.HookimplMarker("lotcast")
hookspec = pluggy.HookspecMarker("lotcast")

STATIC = Path(__file__).with_name("static")
SDK = Path(__file__).parent.with_name("lotcast_js")
IMAGES_VARIABLE = "LOTCAST_CARD_IMAGES"


class WebHooks:
    """What a plugin can add to the browser client. A client may not import the server's `Plugins`."""

    @hookspec
    def web_image_addresses(self, plugins: Any) -> Iterable[tuple[str, str]]:
        """Pairs of a name in `clientSettings()` and an address, from whose site the page may load images."""
        raise NotImplementedError

    @hookspec
    def web_extensions(self) -> Iterable[tuple[str, Path]]:
        """Pairs of a name and a folder of ES modules, whose `main.js` adds pages and parts to the client."""
        raise NotImplementedError


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [WebHooks]


@hookimpl
def lotcast_pages(plugins: Any) -> list[Route]:
    images = dict(pair for _, pair in plugins.collect("web_image_addresses", plugins=plugins))
    own = os.environ.get(IMAGES_VARIABLE, "")
    headers = {
        "Content-Security-Policy": _policy(images | {IMAGES_VARIABLE: own}),
        "Referrer-Policy": "no-referrer",
    }
    extensions = dict(pair for _, pair in plugins.collect("web_extensions"))
    static = files(STATIC, headers)
    built_from: list[int | None] = []

    # The registry is still being built, and joining takes a while, so this waits for the first visitor.
    @cache
    def site() -> "Site":
        from lotcast_web.site import Site

        games = msgspec.to_builtins(list(plugins.registry.descriptions.values()))
        hosted = {
            "settings": images | {"card_images": own},
            "extensionNames": list(extensions),
            "games": games,
        }
        return Site(STATIC, SDK, hosted, entries())

    def entries() -> dict[str, Path]:
        registry = plugins.registry
        views = {
            it.view: registry.games[name].browser_view
            for name, it in registry.descriptions.items()
            if it.view
        }
        return views | {f"/extensions/{name}/main.js": folder for name, folder in extensions.items()}

    @cache
    def sources() -> list[Path]:
        return [path for folder in (STATIC, SDK, *entries().values()) for path in folder.rglob("*.*")]

    def home() -> Page:
        """Only the page looks for edits. The files that it names are those of the same build."""
        nonlocal built_from
        if (times := [_edited(path) for path in sources()]) != built_from:
            built_from = times
            site.cache_clear()
        return Page(site().html, "text/html; charset=utf-8", headers)

    return [
        ("/", lambda rest: None if rest else home()),
        ("/bundles/", lambda rest: site().bundle(rest)),
        ("/web/", lambda rest: site().stand_in(f"/web/{rest}") or static(rest)),
        ("/sdk/", files(SDK)),
        *((f"/extensions/{name}/", files(folder)) for name, folder in extensions.items()),
    ]


def _edited(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except FileNotFoundError:
        return None


def _policy(images: Mapping[str, str]) -> str:
    origins = " ".join(sorted({_origin(name, address) for name, address in images.items()}))
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        f"img-src 'self' {origins.strip()}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    )


def _origin(name: str, address: str) -> str:
    origin = re.match(r"(https?://[\w.-]+(:\d+)?)?/(?!/)", address or "/")
    if origin is None:
        raise ValueError(f"{name} must look like https://host/path/{{code}}.jpg or /path/{{code}}.jpg")
    return origin[1] or ""
