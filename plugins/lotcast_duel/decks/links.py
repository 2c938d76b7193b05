"""Fetches a deck from its link on one of the two deck sites."""

import asyncio
import re
from functools import cache

import httpx

from lotcast_duel.decks.reading import MAX_SIZE, UnreadableDeck

SWDB = "swdestinydb.com"
ARH = "db.swdrenewedhope.com"
TIME_LIMIT = 10.0
MAX_REDIRECTS = 3

_SITE = r"(?:www\.|[a-z]{2}\.)?(?P<host>swdestinydb\.com|db\.swdrenewedhope\.com)"
"""Each site has a host for each language, and they share their decks."""
_LINK = re.compile(rf"(https?://|{_SITE}/)\S*", re.IGNORECASE)
_DECK_LINK = re.compile(
    rf"(?:https?://)?{_SITE}/"
    r"(?:api/public/(?P<api>decklist|deck)|(?P<page>decklist|deck)/(?:view|edit|export/text|export/tts))"
    r"/(?P<id>\d{1,10})(?:\.json)?(?:[/?#]\S*)?",
    re.IGNORECASE | re.ASCII,
)
_EMBEDDED_DECK = re.compile(r"app\.deck\.init\(\s*(\{.*\})\s*\);")
"""A deck's page passes its JSON, on one line, to the site's own script."""
_NOT_SHARED = "Check the link; a private deck can be read only if its owner shares their decks."


def is_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text.strip()))


def source_url(link: str) -> httpx.URL:
    """Where to read the deck. Only the site, the series and the number are taken from the link."""
    parts = _DECK_LINK.fullmatch(link.strip())
    if not parts:
        raise UnreadableDeck(f"Only links to a deck on {SWDB} or {ARH} can be read.")
    host, series = parts["host"].lower(), (parts["api"] or parts["page"]).lower()
    if host == SWDB and series == "deck":  # Of a private deck, only the page can be read without a login.
        return httpx.URL(f"https://{host}/deck/view/{parts['id']}")
    return httpx.URL(f"https://{host}/api/public/{series}/{parts['id']}")


_tls = cache(httpx.create_ssl_context)
"""Reading the certificates for each link would hold up the event loop."""


async def fetch_link(
    link: str,
    *,
    transport: httpx.AsyncBaseTransport | None = None,
    time_limit: float = TIME_LIMIT,
) -> str:
    """The deck's JSON. Raises `UnreadableDeck` for every failure, the network's included."""
    url, tls = source_url(link), await asyncio.to_thread(_tls)
    try:
        async with (
            asyncio.timeout(time_limit),
            httpx.AsyncClient(
                transport=transport, verify=tls, timeout=None, headers={"Accept-Encoding": "identity"}
            ) as client,
        ):
            body = await _get(client, url)
    except TimeoutError:
        raise UnreadableDeck(f"{url.host} did not send the deck within {time_limit:g} seconds.") from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise UnreadableDeck(
            f"Could not read from {url.host}: {str(error) or type(error).__name__}"
        ) from None
    text = body.decode(errors="replace")
    if not text.strip():  # The sites answer so, with status 200, for an unknown or unshared id.
        raise UnreadableDeck(f"{url.host} has no such deck. {_NOT_SHARED}")
    if not text.lstrip().startswith("<"):
        return text
    if embedded := _EMBEDDED_DECK.match(text, max(text.find("app.deck.init("), 0)):
        return embedded[1]
    raise UnreadableDeck(f"{url.host} sent a web page, not a deck. {_NOT_SHARED}")


async def _get(client: httpx.AsyncClient, url: httpx.URL) -> bytearray:
    site = url.host
    for _ in range(MAX_REDIRECTS + 1):
        async with client.stream("GET", url) as response:
            if response.next_request:
                url = response.next_request.url
                host = re.fullmatch(_SITE, url.host)
                if (url.scheme, host and host["host"], url.port) != ("https", site, None):
                    raise UnreadableDeck(f"{site} redirected to another address, which is not followed.")
                continue
            if not response.is_success:
                advice = _NOT_SHARED if response.is_client_error else "Try again later."
                raise UnreadableDeck(f"{site} answered with status {response.status_code}. {advice}")
            body = bytearray()
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MAX_SIZE:
                    raise UnreadableDeck(f"{site} sent more than {MAX_SIZE // 1024} KB, too much for a deck.")
            return body
    raise UnreadableDeck(f"{site} redirected too many times.")
