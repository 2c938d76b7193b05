"""Serves the browser client under a strict Content-Security-Policy."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pluggy

from lotcast_protocol.pages import Page, Route, files

hookimpl = pluggy.HookimplMarker("lotcast")
hookspec = pluggy.HookspecMarker("lotcast")

STATIC = Path(__file__).with_name("static")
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
    static = files(STATIC, headers)
    extensions = dict(pair for _, pair in plugins.collect("web_extensions"))
    values = {"settings": images | {"card_images": own}, "extensionNames": list(extensions)}
    # A module, so that the client has it before it runs and no later request for it can fail.
    script = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())
    hosted = Page(script.encode(), "text/javascript; charset=utf-8")
    return [
        ("/", lambda rest: None if rest else static(rest)),
        ("/web/", lambda rest: hosted if rest == "hosted.js" else static(rest)),
        *((f"/extensions/{name}/", files(folder)) for name, folder in extensions.items()),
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
