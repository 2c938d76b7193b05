"""A server with card data: printed cards from a mock of their site, the host's formats, and the builder."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import typer
from playwright.async_api import expect

from lotcast import Plugins
from lotcast_duel.settings import DuelSettings
from tests.web.browsing import PHONE

IMAGE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 298 418"><path d="M0 0h298v418H0z"/></svg>'
LIST = "Name: Walkers\n3x Walker\nStrider (OLD #1)\nMesa\n8 Gust"


def record(code, name, set_code, type, **more):
    plain = {"affiliation_code": "neutral", "faction_code": "gray", "position": int(code[-1])}
    return {"code": code, "name": name, "set_code": set_code, "type_code": type, **plain, **more}


@pytest.fixture
def folder(tmp_path):
    hero = {"health": 9, "is_unique": True, "sides": ["1MD"] * 6}
    files = {
        "set/AW.json": [
            record("701", "Walker", "AW", "character", points="5/7/9", **hero),
            record("702", "Strider", "AW", "character", points="6", **hero),
            record("703", "Mesa", "AW", "battlefield"),
            record("704", "Gust", "AW", "event"),
        ],
        "set/OLD.json": [record("801", "Strider", "OLD", "character", points="6", reprint_of="702", **hero)],
        "sets.json": [
            {"code": "AW", "name": "A", "position": 7},
            {"code": "OLD", "name": "B", "position": 8},
        ],
        "formats.json": [
            {"code": "CUP", "name": "Cup", "data": {"sets": ["AW"], "balance": {"701": "6/8/12"}}}
        ],
    }
    (tmp_path / "cards/set").mkdir(parents=True)
    for name, content in files.items():
        (tmp_path / "cards" / name).write_text(json.dumps(content))
    return tmp_path / "cards"


@contextmanager
def image_site(missing):
    asked = set()

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.add(self.path)
            self.send_response(404 if self.path == missing else 200)
            self.send_header("Content-Type", "image/svg+xml")
            self.end_headers()
            self.wfile.write(b"" if self.path == missing else IMAGE)

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


async def test_printed_cards_are_loaded_only_by_choice_and_under_the_state(visit, site, folder):
    """The duel names their site through `web_image_addresses`."""
    with image_site(missing="/07/704.jpg") as (origin, asked):

        async def serve(address):
            await site.start(Plugins(cards=folder, settings=[DuelSettings(printed_cards=address)]))

        await serve(origin + "/{folder}/{code}.jpg")
        client = await site.client("Ann")
        room = await client.create("duel", LIST, options={"format": "open"})
        await (await site.client("Bob")).join(room.invitation, LIST)
        ann = await visit(f"#/table/{room.id}", PHONE, token=client.welcome.token)
        walker = ann.page.locator(".standing", has_text="Walker").first
        await expect(walker).to_be_visible()
        assert (asked, ann.errors, await ann.page.locator(".print").count()) == (set(), [], 0)

        await ann.press("Table menu", f"Show printed cards, from {origin.removeprefix('http://')}")
        await expect(walker.locator(".print")).not_to_have_js_property("naturalWidth", 0)
        gust = ann.page.locator(".hand .card").first
        await expect(gust.locator(".print")).to_have_attribute("hidden", "")
        await expect(gust.locator(".card-name")).to_be_visible()
        assert {"/07/701.jpg", "/07/702.jpg"} <= asked and not any("801" in path for path in asked)
        on_top = """(part) => {
            const { x, y, width, height } = part.getBoundingClientRect();
            return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
        shown = [await walker.locator(each).evaluate(on_top) for each in (".life", ".resting", ".title")]
        assert shown == [True, True, False]
        await ann.check_layout()

        await ann.page.goto(ann.home)
        await ann.page.reload()
        switch = ann.page.get_by_label("Show printed cards")
        await expect(switch).to_be_checked()
        ann.errors[:] = [each for each in ann.errors if origin not in each and "404" not in each]

        await serve("/elsewhere/{code}.jpg")
        await ann.page.reload()
        await expect(switch).not_to_be_checked()
        await serve("off")
        policy = (await ann.page.reload()).headers["content-security-policy"]
        await ann.press("Decks", "Pictures")
        await expect(ann.page.locator(".browser .card").first).to_be_visible()
        assert (await switch.count(), "127.0.0.1" in policy) == (0, False)


@pytest.mark.parametrize(
    "address", ["", "art.example/{code}.jpg", "https://art.example/a.jpg", "/{set}/{code}"]
)
def test_an_address_that_cannot_work_is_refused(address):
    with pytest.raises(typer.BadParameter, match="give `off`, or an address"):
        DuelSettings(printed_cards=address)


async def test_the_builder_starts_in_the_hosts_format_with_its_prices(visit, site, folder):
    await site.start(Plugins(cards=folder, settings=[DuelSettings(default_format="CUP")]))
    ann = await visit()
    await expect(ann.page.get_by_label("Show printed cards")).not_to_be_checked()
    await ann.press("Decks", "Import a deck")
    await ann.field("Deck list or link").fill(LIST)
    await ann.press("Check")
    await ann.sees("2 problems in Cup")
    await ann.press("Save deck")
    prices = ann.page.get_by_label("Points: Walker")
    await expect(prices.locator("option")).to_have_text(["6 points", "Elite, 8 points", "3 dice, 12 points"])
    await expect(prices).to_have_value("2")

    await ann.page.get_by_label("Add cards outside the deck").check()
    await ann.sees("0 cards to put outside the deck")
    await ann.page.get_by_label("Fits my team").uncheck()
    await ann.page.locator(".browser").get_by_label("More: Gust").dblclick()
    await ann.sees("Gust (704) cannot be brought outside the deck")
    await ann.page.reload()
    await expect(ann.page.locator(".deck-list li", has_text="Gust").locator("b")).to_have_text(["8", "2"])
