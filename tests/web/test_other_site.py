"""The JavaScript SDK in a page that another site serves."""

from dataclasses import replace

import pytest
from playwright.async_api import Error, expect
from websockets.asyncio.server import serve

from lotcast_web.plugin import SDK
from tests.clients.test_javascript import example
from tests.web.browsing import LAN_HOST

CONNECT = """async ([sdk, url]) => {
  const client = await (await import(sdk)).connect(url);
  return Object.keys(await client.catalogue("duel"));
}"""


async def test_the_page_in_the_docs_watches_a_match_from_an_allowed_site(site, plugins, browser):
    def respond(connection, request):
        script = request.path.endswith(".js")
        text = (SDK / request.path[1:]).read_text("utf-8") if script else example("html")
        response = connection.respond(200, text.replace("8765", str(site.port)))
        del response.headers["Content-Type"]
        response.headers["Content-Type"] = "text/javascript" if script else "text/html"
        return response

    async with serve(None, "127.0.0.1", 0, process_request=respond, open_timeout=1) as other:
        port = other.sockets[0].getsockname()[1]
        site.settings = replace(site.settings, origins=[f"http://{LAN_HOST}:{port}"])
        await site.start(plugins)
        ann, bob = await site.match("sticks")
        async with await browser.new_page() as page:
            await page.goto(f"http://{LAN_HOST}:{port}/#{ann.watch_invitation}")
            await expect(page.locator("#log")).to_have_text("Watching Ann and Bob.")
            await site.start(plugins)
            await ann.answer(ann.prompt, 2)
            await bob.until(lambda: bob.prompt)
            await bob.answer(bob.prompt, 1)
            await expect(page.locator("#log")).to_have_text("Watching Ann and Bob. Ann takes 2. Bob takes 1.")
            assert "decks" in await page.evaluate(CONNECT, ["/index.js", site.url])

            await page.goto(f"http://localhost:{port}/")
            with pytest.raises(Error, match=f"with --allow-origin http://localhost:{port}"):
                await page.evaluate(CONNECT, ["/index.js", site.url])
