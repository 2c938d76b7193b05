"""The client's page, and the few files that it loads, each at an address that changes with its content."""

import json
from collections.abc import Mapping
from html import escape
from pathlib import Path

import structlog

from lotcast_protocol.pages import Page, etag_of
from lotcast_web.bundles import join, read_folder
from lotcast_web.modules import Unjoinable

SCRIPT, STYLE = "text/javascript; charset=utf-8", "text/css; charset=utf-8"
FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}
MAIN, LINKER, STYLESHEET = "/web/main.js", "/web/linker.js", "/web/style.css"
MARKER = "<!-- bundles -->"

log = structlog.get_logger()


class Site:
    """The client, the games' views and the extensions, as their folders are now."""

    def __init__(
        self, static: Path, sdk: Path, hosted: Mapping[str, object], entries: Mapping[str, Path]
    ) -> None:
        """`hosted` is what `hosted.js` exports. `entries` has each plugin's first module and its folder."""
        own = read_folder("/web/", static)
        sheets = [own.pop(address) for address in list(own) if address.startswith("/web/css/")]
        values = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in hosted.items())
        client = join(MAIN, own | read_folder("/sdk/", sdk) | {"/web/hosted.js": values.encode()})
        self._exports = client.exports
        bundles = {MAIN: client.script}
        for entry, folder in entries.items():
            try:
                bundles[entry] = join(entry, read_folder(entry[: entry.rindex("/") + 1], folder)).script
            except Unjoinable as reason:
                log.warning("modules are served one by one", entry=entry, reason=str(reason))
        self._files = {name: _tagged(body, SCRIPT) for name, body in {**bundles, LINKER: own[LINKER]}.items()}
        self._files[STYLESHEET] = _tagged(b"\n".join(sheets), STYLE)
        tags = [
            f'<link rel="stylesheet" href="{self._address(STYLESHEET)}" />',
            f'<script type="module" src="{self._address(LINKER)}"></script>',
            *(
                f'<link rel="modulepreload" href="{self._address(it)}" data-entry="{escape(it)}" />'
                for it in bundles
            ),
        ]
        self.html = (static / "index.html").read_text("utf-8").replace(MARKER, "\n    ".join(tags)).encode()

    def bundle(self, rest: str) -> Page | None:
        """For `VERSION/NAME`. Another version, as during an upgrade, gets this one but may not keep it."""
        version, _, name = rest.partition("/")
        page = self._files.get(f"/{name}")
        return page._replace(headers=FOR_GOOD) if page and version == _version(page) else page

    def stand_in(self, address: str) -> Page | None:
        """What a plain module gets for one of the client's: the exports of the copy that is running."""
        if (names := self._exports.get(address)) is None:
            return None
        script = f"export const {{ {', '.join(names)} }} = lotcastLinker.exportsOf({json.dumps(address)});\n"
        return Page(script.encode(), SCRIPT)

    def _address(self, name: str) -> str:
        return escape(f"/bundles/{_version(self._files[name])}{name}")


def _tagged(body: bytes, content_type: str) -> Page:
    return Page(body, content_type, etag=etag_of(body))


def _version(page: Page) -> str:
    return (page.etag or "").strip('"')[:16]
