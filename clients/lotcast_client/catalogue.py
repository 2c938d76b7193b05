"""Fetches a game's catalogue, which is the one thing that the SDK does not get over its WebSocket."""

import asyncio
import time
from typing import Any

import httpx

from lotcast_client.link import RETRY_SECONDS, SHORTEST_ATTEMPT_SECONDS, described
from lotcast_protocol.errors import Code, Refused

AWAY = (httpx.codes.BAD_GATEWAY, httpx.codes.SERVICE_UNAVAILABLE, httpx.codes.GATEWAY_TIMEOUT)
"""What a proxy says while its server restarts."""


async def fetch_catalogue(url: str, patience: float) -> Any:
    """It tries for `patience` seconds while the server is away."""
    try:
        async with asyncio.timeout(patience + SHORTEST_ATTEMPT_SECONDS):
            response = await _get(url, time.monotonic() + patience)
        if response.status_code == httpx.codes.NOT_FOUND:
            raise Refused(Code.NOT_FOUND, "This server has no such game.")
        return response.raise_for_status().json()
    except TimeoutError as error:
        raise ConnectionError(f"{url} did not answer within {patience:g} seconds.") from error
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise ConnectionError(f"{url} could not be fetched: {described(error)}") from error


async def _get(url: str, deadline: float) -> httpx.Response:
    async with httpx.AsyncClient(timeout=None) as http:
        while True:
            try:
                response = await http.get(url)
                if response.status_code not in AWAY or time.monotonic() > deadline:
                    return response
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                if time.monotonic() > deadline:
                    raise
            await asyncio.sleep(RETRY_SECONDS)
