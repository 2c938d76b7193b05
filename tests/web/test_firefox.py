"""The client in a second engine."""

import pytest

from lotcast_protocol.requests import BotSeat
from tests.web.firefox import find_firefox, firefox
from tests.web.playing import ACTIONS, OPEN, OTHERWISE

CLOSE = "dialog[open] [aria-label=Close]"
WANTED = [CLOSE, ".ending", *ACTIONS[1:], ".asking .primary:enabled", ".rivals .legal", *OTHERWISE]
NEXT_CLICK = """(selectors) => {
  if (document.querySelector("[aria-busy=true]")) return null;
  const selector = selectors.find((each) => document.querySelector(each));
  const control = selector && document.querySelector(selector);
  if (!control) return null;
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return control.contains(document.elementFromPoint(x, y)) && { selector, x, y };
}"""
MOST_CLICKS = 200


async def test_a_whole_match_in_firefox(site, tmp_path_factory):
    if not find_firefox():
        pytest.skip("This needs Firefox on the PATH: `apt install firefox-esr`, or your system's like.")
    async with firefox(tmp_path_factory.mktemp("firefox")) as tab:
        await tab.open(home := f"http://127.0.0.1:{site.port}/")
        token = await tab.until(
            "() => document.querySelector('.way') && JSON.parse(localStorage['lotcast.token'] ?? null)"
        )
        client = await site.client(token=token)
        room = await client.create("duel", "Brawl", options=OPEN, bots=[BotSeat("passer", "Brawl")])
        await tab.open(f"{home}#/table/{room.id}")
        for _ in range(MOST_CLICKS):
            control = await tab.until(NEXT_CLICK, WANTED)
            if control["selector"] == ".ending":
                break
            await tab.click(control["x"], control["y"])
        assert "You win" in await tab.until("() => document.querySelector('.ending').innerText")
        assert tab.errors == []
