"""Firefox as Debian ships it, driven over WebDriver BiDi. Playwright needs a build of its own."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager
from itertools import count

from websockets.asyncio.client import connect

from tests.web.browsing import DESKTOP, PATIENCE_MS

PREFERENCES = {
    "network.dns.disabled": True,  # So that its own services reach nobody.
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "layout.css.devPixelsPerPx": "0.3",  # There is no graphics card to fill the pixels.
}
ANNOUNCEMENT = "WebDriver BiDi listening on "
UNTIL = """async () => {
  for (const end = Date.now() + %d; Date.now() < end; ) {
    await new Promise(requestAnimationFrame);
    const value = (%s)(...%s);
    if (value) return JSON.stringify(value);
  }
  throw new Error("It never happened. The page says: " + document.body.innerText);
}"""


def find_firefox():
    return next(filter(None, map(shutil.which, ("firefox-esr", "firefox"))), None)


@asynccontextmanager
async def firefox(profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    arguments = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    pipe, nowhere = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(find_firefox(), *arguments, stdout=nowhere, stderr=pipe)
    try:
        while not (line := (await process.stderr.readline()).decode()).startswith(ANNOUNCEMENT):
            assert line, "Firefox did not start."
        async with connect(f"{line.split()[-1]}/session", proxy=None, max_size=None) as socket:
            yield await Tab(socket).start()
    finally:
        process.kill()
        await process.communicate()


class Tab:
    """Its first tab, with the errors in its console."""

    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self.errors = []

    async def start(self):
        await self.send("session.new", capabilities={})
        await self.send("session.subscribe", events=["log.entryAdded"])
        self.context = (await self.send("browsingContext.getTree"))["contexts"][0]["context"]
        await self.send("browsingContext.setViewport", context=self.context, viewport=DESKTOP)
        return self

    async def send(self, method, **params):
        await self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(await self._socket.recv()))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    async def open(self, url):
        await self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    async def until(self, function, *arguments):
        """The first true value that the function gives, tried at each frame."""
        outcome = await self.send(
            "script.callFunction",
            functionDeclaration=UNTIL % (2 * PATIENCE_MS, function, json.dumps(arguments)),
            target={"context": self.context},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    async def click(self, x, y):
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": moves}
        await self.send("input.performActions", context=self.context, actions=[mouse])
        # Or it counts the next click on this spot as the second of two.
        await self.send("input.releaseActions", context=self.context)
