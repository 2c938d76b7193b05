import asyncio
from email.utils import parsedate_to_datetime
from time import time

import httpx
import pytest

from lotcast import hookimpl
from lotcast_protocol.pages import files
from tests.support.hosting import Offer, bundled, only
from tests.support.lots import LotsType


async def test_plugins_serve_folders_and_a_game_brings_its_view(host, tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    for path in folder / "index.html", folder / "view.js", tmp_path / "outside.txt":
        path.write_text(path.name)

    class Site:
        @hookimpl
        def lotcast_pages(self):
            return [("/", files(folder, {"Content-Security-Policy": "default-src 'self'"})), ("/bug", int)]

    game = LotsType()
    game.browser_view = folder
    await host.start(only(games=Offer(game), site=Site()))
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{host.port}") as http:
        home = await http.get("/?room=1")
        assert (home.text, home.headers["Content-Security-Policy"]) == ("index.html", "default-src 'self'")
        assert (await http.get("/", headers={"If-None-Match": home.headers["ETag"]})).status_code == 304
        view = await http.get((await host.client()).welcome.games[0].view)
        assert (view.text, "javascript" in view.headers["Content-Type"]) == ("view.js", True)
        paths = "/healthz", "/calls.schema.json", "/%2e%2e/outside.txt", "/bug"
        assert [(await http.get(path)).status_code for path in paths] == [200, 200, 404, 500]


async def test_every_installed_games_documents_are_served(host):
    await host.start(bundled())
    games = (await host.client()).welcome.games
    paths = [f"/games/{game.name}/{page}.json" for game in games for page in ("catalogue", "schemas")]
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{host.port}") as http:
        assert [path for path in paths if (await http.get(path)).status_code != 200] == []
        assert "chat.say" in (await http.get("/calls.schema.json")).json()["room"]
    assert "/games/duel/schemas.json" in paths


@pytest.mark.parametrize(
    ("offer", "encoding"),
    [("gzip, br", "gzip"), ("br, GZIP;q=0.5", "gzip"), ("gzip;q=0, br", None), ("identity", None)],
)
async def test_a_large_page_is_compressed_for_those_who_ask(host, offer, encoding):
    url, headers = f"http://127.0.0.1:{host.port}/protocol.schema.json", {"Accept-Encoding": offer}
    async with httpx.AsyncClient() as http:
        page, plain = (
            await http.get(url, headers=headers),
            await http.get(url, headers={"Accept-Encoding": ""}),
        )
        again = await http.get(url, headers=headers | {"If-None-Match": page.headers["ETag"]})
    assert (page.headers.get("Content-Encoding"), page.content, again.status_code) == (
        encoding,
        plain.content,
        304,
    )
    assert (page.headers["ETag"] == plain.headers["ETag"]) == (encoding is None)


async def test_every_page_has_the_date(host):
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{host.port}") as http:
        found = await http.get("/healthz")
        unchanged = await http.get("/healthz", headers={"If-None-Match": found.headers["ETag"]})
        pages = found, unchanged, await http.get("/none"), await http.post("/"), await http.get("/ws")
    assert [page.status_code for page in pages] == [200, 304, 404, 405, 426]
    for page in pages:
        assert parsedate_to_datetime(page.headers["Date"]).timestamp() == pytest.approx(time(), abs=60)


HEAD_BYTES = 32 * 1024
UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: " + "A" * 22 + "==",
)


def head(path, *headers, size=0):
    """The one `*` grows until the head has that size."""
    text = "\r\n".join([f"GET {path} HTTP/1.1", "Host: 127.0.0.1", *headers, "", ""])
    return text.replace("*", "x" * (size - len(text) + 1)).encode()


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        pytest.param(head("/healthz", "Cookie: a=*", size=9_000), b"200", id="a 9 KB cookie"),
        pytest.param(head("/healthz", "Cookie: a=*", size=HEAD_BYTES), b"200", id="the largest cookie"),
        pytest.param(head("/ws", *UPGRADE, "Cookie: a=*", size=HEAD_BYTES), b"101", id="on a WebSocket"),
        pytest.param(head("/healthz?*", size=HEAD_BYTES), b"200", id="the longest address"),
        pytest.param(head("/healthz?*", size=HEAD_BYTES + 1), b"", id="a byte more"),
        pytest.param(head("/healthz", *["A: b"] * 127), b"200", id="128 headers"),
        pytest.param(head("/healthz", *["A: b"] * 128), b"431", id="129 headers"),
    ],
)
async def test_the_edges_of_a_requests_head(host, sent, status):
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    writer.write(sent)
    try:
        line = await reader.readline()
    except ConnectionResetError:
        line = b""
    writer.close()
    assert line[9:12] == status
