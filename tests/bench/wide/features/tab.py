"""A browser tab whose steps end when their outcome has been painted."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from tests.bench.wide.features.costs import Cost, cost
from tests.web.browsing import Visitor, chromium

PAINTED = """async ([selector, count]) => {
    const until = performance.now() + 30_000;
    while (document.querySelectorAll(selector).length < count) {
        if (performance.now() > until) throw new Error(`No ${selector} in: ${document.body.innerText}`);
        await new Promise(requestAnimationFrame);
    }
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""
"""Playwright's own waiting polls up to half a second apart."""
ENTER = """([selector, value]) => {
    const field = document.querySelector(selector);
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
}"""
LOBBY = ".way"


class Tab:
    def __init__(self, visitor: Any, port: int, token: str | None) -> None:
        self.page, self._visitor, self._port, self._token = visitor.page, visitor, port, token

    async def painted(self, selector: str = "body", count: int = 1) -> None:
        await self.page.evaluate(PAINTED, [selector, count])

    async def load(self) -> None:
        await self._visitor.open(self._port, token=self._token, wait=False)
        await self.painted(".connection:not(.lost)")
        await self.painted(LOBBY)

    async def go(self, address: str, selector: str, count: int = 1) -> None:
        await self.page.evaluate("(address) => (location.hash = address)", address)
        await self.painted(selector, count)

    async def opening(self, address: str, selector: str, count: int = 1) -> Cost:
        """From the lobby."""
        await self.go("#/", LOBBY)
        return await cost(partial(self.go, address, selector, count), 1)

    async def enter(self, selector: str, value: object) -> None:
        await self.page.evaluate(ENTER, [selector, value])
        await self.painted()

    async def click(self, selector: str) -> None:
        await self.page.evaluate("(selector) => document.querySelector(selector).click()", selector)
        await self.painted()

    async def after(self, work: Callable[[], Awaitable[Any]]) -> None:
        await work()
        await self.painted()


@asynccontextmanager
async def tab(port: int, token: str | None = None, *, loaded: bool = True) -> AsyncIterator[Tab]:
    async with chromium() as browser:
        visitor = await Visitor.create(browser)
        opened = Tab(visitor, port, token)
        if loaded:
            await opened.load()
        yield opened
        assert not visitor.errors, visitor.errors
