"""Serves the browser client under a strict Content-Security-Policy."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import msgspec
import pluggy

from lotcast_protocol.pages import Page, Route, files

hookimpl = pluggy.HookimplMarker("lotcast")
hookspec = pluggy.HookspecMarker("lotcast")

STATIC = Path(__file__).with_name("static")
IMAGES_VARIABLE = "LOTCAST_CARD_IMAGES"


class WebHooks:
    """What a game can add to the browser client. A client may not import the server's `Plugins`."""

    @hookspec
    def web_image_addresses(self, plugins: Any) -> Iterable[tuple[str, str]]:
        """Pairs of a name in `clientSettings()` and an address, from whose site the page may load images."""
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
    static = files(STATIC, headers)
    settings = Page(msgspec.json.encode(images | {"card_images": own}), "application/json")
    return [
        ("/", lambda rest: None if rest else static(rest)),
        ("/web/", lambda rest: settings if rest == "settings.json" else static(rest)),
    ]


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
