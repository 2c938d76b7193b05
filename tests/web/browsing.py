"""Chromium, and a visitor who uses the client as a person would."""

import json
import re
import shutil
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.async_api import async_playwright, expect

from tests.web.quiz import DECKS

AXE = Path(__file__).parents[2] / "clients/node_modules/axe-core/axe.min.js"
DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
LAN_HOST = "lotcast.test"
"""Chromium takes this name to the loopback address, but unlike `localhost` treats it as insecure."""
PATIENCE_MS = 30_000
NETWORK_FAILURE = re.compile(
    r"WebSocket connection to|Failed to load resource: net::ERR_|TypeError: Failed to fetch dynamically"
)
"""Chromium reports each request that a test cuts off, sooner or later. The client need only recover."""
PLAYWRIGHT_DISABLES = (
    "AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync "
    "DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter "
    "NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch "
    "SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning"
)
"""Chromium reads only the last `--disable-features`, so ours must repeat Playwright's."""
COSTLY_FEATURES = (
    "InitialWebUI PreloadTopChromeWebUI WebUIOmniboxAimPopup WebUIOmniboxPopup WebUIReloadButton "
    "RenderDocument SpareRendererForSitePerProcess"
)
"""A toolbar that nobody sees, and new frames and processes for each navigation."""
CONNECTED = "#app:has(.screen > *):not(:has(.connection.lost))"
"""It also holds once the server has answered with a request for its password, or a refusal."""
TOPMOST = "body:not(:has(dialog[open])), dialog[open]:last-of-type"
DRAWN = "() => new Promise((drawn) => requestAnimationFrame(() => drawn(true)))"

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def skip_without_chromium():
    if not find_chromium():
        pytest.skip("This needs Chromium on the PATH: `apt install chromium`, or your system's like.")
    if not AXE.exists():
        pytest.skip("This needs axe-core, which `make test` installs if npm is on the PATH.")


@asynccontextmanager
async def chromium(lean=False):
    """A `lean` one does less work, and so is not for timing what users get."""
    async with async_playwright() as playwright:
        arguments = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
        # Fewer processes to start, and to pass frames between.
        arguments += ["--disable-site-isolation-trials", "--in-process-gpu"]
        program = find_chromium()
        if lean:
            program = shutil.which("chromium-headless-shell") or program
            features = *PLAYWRIGHT_DISABLES.split(), *COSTLY_FEATURES.split()
            arguments.append(f"--disable-features={','.join(features)}")
        browser = await playwright.chromium.launch(executable_path=program, args=arguments)
        try:
            yield browser
        finally:
            await browser.close()


class Visitor:
    """One browser profile, with everything that its console complained of."""

    @classmethod
    async def arrive(cls, browser, port, address="", screen=DESKTOP, **options):
        self = await cls.create(browser, **options)
        await self.open(port, address, screen)
        return self

    @classmethod
    async def create(cls, browser, **options):
        self = cls()
        self.context = await browser.new_context(viewport=DESKTOP, **{"reduced_motion": "reduce", **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = await self.context.new_page()
        self.errors = []
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("request", lambda sent: sent.url.startswith(self.home) or self.errors.append(sent.url))
        return self

    def _hear(self, message):
        if message.type == "error" and not NETWORK_FAILURE.match(message.text):
            self.errors.append(message.text)

    async def open(self, port, address="", screen=DESKTOP, token=None, wait=True):
        self.home = f"http://{LAN_HOST}:{port}/"
        await self.page.set_viewport_size(screen)
        stored = f"localStorage['lotcast.token'] = JSON.stringify({json.dumps(token)})"
        async with await self.page.add_init_script(stored) if token else nullcontext():
            await self.page.goto(urljoin(self.home, address))
        if wait:
            await self.page.locator(CONNECTED).wait_for(state="attached")

    async def forget(self):
        """Leaves the profile as good as new, which is far quicker than making another."""
        await self.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        await self.page.goto("about:blank")
        await self.page.mouse.move(0, 0)
        await self.context.set_offline(False)
        self.errors.clear()

    def button(self, name):
        role = self.page.locator(TOPMOST).get_by_role
        return role("button", name=name, exact=True).or_(role("link", name=name, exact=True))

    def field(self, label):
        return (
            self.page.locator(TOPMOST)
            .locator("label.field")
            .filter(has=self.page.get_by_text(label, exact=True))
            .last.locator("input, select, textarea")
        )

    async def click(self, control):
        """The client draws in the next frame. Until then, the page behind a new dialog would be acted on."""
        await control.click()
        await self.page.wait_for_function(DRAWN)

    async def press(self, *names):
        for name in names:
            await self.click(self.button(name))

    async def sees(self, text):
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def rename(self, name):
        await self.field("Your name").fill(name)
        await self.field("Your name").blur()
        await expect(self.page.locator(".me")).to_have_text(name)

    async def begin(self, way, deck=None, **choices):
        """Opens the dialog for a new table, and fills it in."""
        await self.page.locator(".way", has_text=way).click()
        await self.page.locator("dialog[open]").wait_for()
        if deck in DECKS:
            await self.field("Format").select_option(label="Open")
        if deck:
            tile = self.page.locator("label.deck-tile", has=self.page.get_by_text(deck, exact=True))
            await self.click(tile)
        for label, choice in choices.items():
            await self.field(label.capitalize()).select_option(label=choice)

    async def import_deck(self, text, format="Open"):
        await self.press("Import a deck")
        await self.field("Deck list or link").fill(text)
        await self.field("Format").select_option(label=format)
        await self.press("Check", "Save deck")

    async def check_layout(self):
        """No serious accessibility finding, and nothing wider than the screen."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        found = await self.page.evaluate(
            "axe.run({resultTypes: ['violations'], preload: false}).then((all) => all.violations)"
        )
        serious = [
            (each["id"], node["html"], node["failureSummary"])
            for each in found
            for node in each["nodes"]
            if each["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
        assert await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
