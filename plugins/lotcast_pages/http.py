"""What the server answers to HTTP GETs."""

import gzip
import re
from collections.abc import Collection, Iterable
from email.utils import formatdate
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import unquote

import structlog
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from lotcast_protocol.pages import Handler, Page, Route, etag_of

TEXT = "text/plain; charset=utf-8"
HOME = b"This is a Lotcast server. Play with `lotcast play`, or connect a client of your own to /ws.\n"
SHARED_TYPES = ("application/json", "application/javascript", "text/javascript")
"""What a client on another allowed site may read: catalogues, schemas and the SDK."""
SMALL_PAGE_BYTES = 1024
COMPRESSED_PAGES = 256
_GZIP_OFFER = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
"""A weight of zero is a refusal."""

log = structlog.get_logger()


class Pages:
    """The server's own pages and its plugins'."""

    def __init__(self, offered: Iterable[Route], metrics: Handler, origins: Collection[str]) -> None:
        """`origins` are the other sites whose pages may connect."""
        self._origins = origins
        routes = [("/healthz", _text(b"ok\n")), ("/metrics", metrics), *offered, ("/", _text(HOME))]
        self._routes = sorted(routes, key=lambda route: -len(route[0]))

    def respond(self, request: Request) -> Response:
        try:
            return self._response(request, *self._find(request))
        except Exception:
            log.exception("page failed", path=request.path.partition("?")[0][:200])
            return self._response(
                request, HTTPStatus.INTERNAL_SERVER_ERROR, Page(b"That page failed.\n", TEXT)
            )

    def _response(self, request: Request, status: HTTPStatus, page: Page) -> Response:
        if _worth_compressing(page) and _accepts_gzip(request):
            headers = {**page.headers, "Content-Encoding": "gzip"}
            body, etag = _compressed(page.body)
            page = Page(body, page.content_type, headers, etag)
        fields = {
            "Allow": "GET, HEAD",
            "Cache-Control": "no-cache",
            "Date": formatdate(usegmt=True),
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
            **page.headers,
            "Connection": "close",
            "Content-Length": str(len(page.body)),
            "Content-Type": page.content_type,
        }
        if status is not HTTPStatus.OK or page.content_type.startswith(SHARED_TYPES):
            fields["Vary"] += ", Origin"
            for origin in set(request.headers.get_all("Origin")).intersection(self._origins):
                fields["Access-Control-Allow-Origin"] = origin
        if status is HTTPStatus.OK:
            etag = fields["ETag"] = page.etag or etag_of(page.body)
            if any(etag in tags for tags in request.headers.get_all("If-None-Match")):
                status = HTTPStatus.NOT_MODIFIED
        bodiless = request.method == "HEAD" or status is HTTPStatus.NOT_MODIFIED
        return Response(status.value, status.phrase, Headers(fields), b"" if bodiless else page.body)

    def _find(self, request: Request) -> tuple[HTTPStatus, Page]:
        if request.method not in ("GET", "HEAD"):
            return HTTPStatus.METHOD_NOT_ALLOWED, Page(b"Only GET and HEAD are served.\n", TEXT)
        path = unquote(request.path.partition("?")[0])
        for prefix, handler in self._routes:
            if path.startswith(prefix) and (page := handler(path.removeprefix(prefix))):
                return HTTPStatus.OK, page
        return HTTPStatus.NOT_FOUND, Page(b"There is no such page.\n", TEXT)


def _worth_compressing(page: Page) -> bool:
    is_text = page.content_type.startswith(("text/", "application/json", "application/javascript"))
    return is_text and len(page.body) > SMALL_PAGE_BYTES


def _accepts_gzip(request: Request) -> bool:
    return any(map(_GZIP_OFFER.search, request.headers.get_all("Accept-Encoding")))


@lru_cache(COMPRESSED_PAGES)
def _compressed(body: bytes) -> tuple[bytes, str]:
    packed = gzip.compress(body, compresslevel=5, mtime=0)
    return packed, etag_of(packed)


def _text(body: bytes) -> Handler:
    return lambda rest: None if rest else Page(body, TEXT)
