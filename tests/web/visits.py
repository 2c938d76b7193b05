"""Times a first visit and a return over a slow network: `python -m tests.web.visits`."""

import asyncio
import json
import os
import statistics
from pathlib import Path

from lotcast import Plugins
from tests.web.browsing import Visitor
from tests.web.network import SlowNetwork
from tests.web.staging import staged

ROUND_TRIP, BITS_A_SECOND = 0.1, 10_000_000
VISITS = 9
MOMENTS = {
    "Lobby drawn": ".way",
    "Connected": ".connection:not(.lost)",
    "Card pictures": ".hero-picture",
}
WATCH = """(moments) => {
  window.seen = {};
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(moments)) {
      // The page is drawn inside a frame, so a timer runs once that frame has been painted.
      if (document.querySelector(selector)) setTimeout(() => (seen[name] ??= performance.now()));
    }
  }).observe(document, { childList: true, subtree: true, attributes: true });
}"""


async def time_visit(visitor, network, port):
    network.connections = network.received = 0
    await visitor.open(port, wait=False)
    seen = await visitor.page.wait_for_function(
        "(count) => Object.keys(seen).length === count && seen", arg=len(MOMENTS), polling=250
    )
    figures = await seen.json_value() | {"Connections": network.connections, "KB": network.received / 1000}
    await visitor.page.goto("about:blank")
    return figures


async def main():
    visits = {"First visit": [], "Return": []}
    async with staged() as stage:
        if cards := os.environ.get("LOTCAST_CARDS"):
            await stage.host.start(Plugins(cards=Path(cards)))
        network = SlowNetwork(stage.host.port, ROUND_TRIP, BITS_A_SECOND)
        async with network.listening() as port:
            for _ in range(VISITS):
                visitor = await Visitor.create(stage.browser)
                await visitor.page.add_init_script(f"({WATCH})({json.dumps(MOMENTS)})")
                for figures in visits.values():
                    figures.append(await time_visit(visitor, network, port))
                assert not visitor.errors, visitor.errors
                await visitor.context.close()
    print(f"Median and worst of {VISITS} visits. Times are in ms.")
    for kind, figures in visits.items():
        columns = {name: [each[name] for each in figures] for name in [*MOMENTS, "Connections", "KB"]}
        cells = (f"{name} {statistics.median(it):.0f}, {max(it):.0f}" for name, it in columns.items())
        print(kind, *cells, sep=" | ")


if __name__ == "__main__":
    asyncio.run(main())
