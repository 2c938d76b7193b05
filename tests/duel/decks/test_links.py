import asyncio
import json

import httpx
import pytest

from lotcast_duel.decks.links import fetch_link, is_link, source_url
from lotcast_duel.decks.reading import MAX_SIZE, UnreadableDeck, read_deck
from tests.duel.decks.made_up import Pool

SWDB, ARH = "https://swdestinydb.com", "https://db.swdrenewedhope.com"
LINK = f"{ARH}/decklist/view/7/a-slug"


async def read(site, link=LINK, **limits):
    return read_deck(await fetch_link(link, transport=httpx.MockTransport(site), **limits), Pool())


@pytest.mark.parametrize(
    ("link", "url"),
    [
        (LINK, f"{ARH}/api/public/decklist/7"),
        (f"{ARH}/deck/view/7", f"{ARH}/api/public/deck/7"),
        (" http://WWW.swdestinydb.com/decklist/export/tts/7?x=1 ", f"{SWDB}/api/public/decklist/7"),
        ("swdestinydb.com/api/public/decklist/7.json", f"{SWDB}/api/public/decklist/7"),
        (f"{SWDB}/deck/view/7", f"{SWDB}/deck/view/7"),
        (f"{SWDB}/deck/export/text/7", f"{SWDB}/deck/view/7"),
        ("https://es.swdestinydb.com/deck/edit/7", f"{SWDB}/deck/view/7"),
        ("es.db.swdrenewedhope.com/deck/edit/7", f"{ARH}/api/public/deck/7"),
        ("https://FR.db.swdrenewedhope.com/decklist/view/7", f"{ARH}/api/public/decklist/7"),
    ],
)
def test_each_kind_of_link(link, url):
    assert is_link(link)
    assert source_url(link) == url


@pytest.mark.parametrize(
    "site", ["https://decks.invalid", f"{SWDB}.invalid", f"{SWDB}@decks.invalid", f"{SWDB}:8", f"{SWDB}/card"]
)
def test_other_links_are_refused(site):
    with pytest.raises(UnreadableDeck, match="Only links"):
        source_url(f"{site}/decklist/view/7")


async def test_a_shared_private_deck_is_read_from_its_page_without_a_login():
    deck = json.dumps({"name": "Mine }); all mine", "slots": {"hex": {"quantity": 2}}})

    def site(request):
        if request.url.path == "/deck/view/7":
            return httpx.Response(200, text=f"<html><script>\napp.deck && app.deck.init({deck});\n</script>")
        if request.url.path == "/login":
            return httpx.Response(200, text="<html>Log in</html>")
        return httpx.Response(302, headers={"Location": "https://es.swdestinydb.com/login"})

    found = await read(site, f"{SWDB}/deck/edit/7")
    assert (found.name, found.cards) == ("Mine }); all mine", {"hex": 2})
    with pytest.raises(UnreadableDeck, match="shares their decks"):
        await read(site, f"{SWDB}/deck/view/8")


async def test_a_redirect_within_the_site_is_followed():
    def site(request):
        if request.url.path == "/moved":
            return httpx.Response(200, json={"slots": {"hex": {"quantity": 2}}})
        return httpx.Response(301, headers={"Location": "/moved"})

    assert (await read(site)).cards == {"hex": 2}


@pytest.mark.parametrize(
    "target", ["https://decks.invalid/", f"{ARH}:8/", SWDB, ARH.replace("https", "http")]
)
async def test_a_redirect_elsewhere_is_not(target):
    asked = []

    def site(request):
        asked.append(request.url)
        return httpx.Response(302, headers={"Location": target})

    with pytest.raises(UnreadableDeck, match="not followed"):
        await read(site)
    assert asked == [source_url(LINK)]


@pytest.mark.parametrize(
    ("status", "reply", "words"),
    [
        (200, {}, "no such deck"),
        (200, {"text": "<!doctype html>"}, "web page"),
        (403, {}, "shares"),
        (503, {}, "later"),
        (302, {"headers": {"Location": "/again"}}, "too many"),
        (200, {"content": b" " * (MAX_SIZE + 1)}, "256 KB"),
    ],
)
async def test_bad_replies(status, reply, words):
    with pytest.raises(UnreadableDeck, match=words):
        await read(lambda request: httpx.Response(status, **reply))


async def test_the_time_limit_covers_a_trickle():
    async def trickle():
        while True:
            await asyncio.sleep(0.005)
            yield b" "

    with pytest.raises(UnreadableDeck, match="within"):
        await read(lambda request: httpx.Response(200, content=trickle()), time_limit=0.03)


async def test_a_site_that_is_down():
    def site(request):
        raise httpx.ConnectError("refused")

    with pytest.raises(UnreadableDeck, match="refused"):
        await read(site)
