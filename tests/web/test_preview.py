"""`lotcast cards preview`, on a copy of the example set that is not installed."""

import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.hosting import INSTALLED
from tests.web.browsing import PHONE, Visitor

EXAMPLE = Path(__file__).parents[2] / "plugins/examples/lotcast-tides"
TEST = """\
from lotcast_duel.testing import card, dummy, side


def test_the_conch_raises_the_tide(duel):
    a, _ = duel(side(dummy("Hero", card("Caller's Conch", pool="2Td"))), side(card("Ysolde Brack")))
    a.resolve("2Td")
    assert a["Hero"].count("tide") == 2
"""
SCRIPT = '<script>document.documentElement.setAttribute("id", "ran")</script></svg>'


@pytest.fixture
def folder(tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "tides")
    (folder / "tests/test_cards.py").write_text(TEST)
    edit(folder, "art/ysolde.svg", "</svg>", SCRIPT)
    edit(folder, "scripts.py", 'keywords("tides-1", "Swell")', 'keyword("tides-1", "Swell", 2)')
    edit(folder, "cards.json", '"text": "Swell.', '"text": "Swell 2.')
    return folder


@pytest.fixture
def preview(folder, tmp_path):
    """The process, and its port."""
    environment = {name: value for name, value in os.environ.items() if name != "LOTCAST_CARDS"}
    environment |= {"XDG_DATA_HOME": str(tmp_path / "data"), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    environment["PYTEST_ADDOPTS"] = "-p lotcast_duel.pytest_plugin"
    environment["LOTCAST_DISABLE_PLUGINS"] = " ".join(set(INSTALLED) - {"duel", "starter", "web"})
    command = [Path(sys.executable).with_name("lotcast"), "cards", "preview", folder, "--port", "0"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r":(\d+)/", process.stdout.readline())[1])
            assert any(line.startswith("Serving tides") for line in process.stdout)
            yield process, port
        finally:
            process.terminate()


def edit(folder, name, old, new):
    path = folder / "lotcast_tides" / name
    path.write_text(path.read_text().replace(old, new, 1))


async def test_an_author_sees_each_change(browser, folder, preview, tmp_path):
    process, port = preview
    author = await Visitor.arrive(browser, port, "#/preview", PHONE)
    page = author.page
    await author.sees("1 test, 0 failed.")
    art = page.locator(".preview-cards .art img").first
    await expect(art).to_have_js_property("naturalWidth", 480)
    opened = await author.context.new_page()
    await opened.goto(await art.evaluate("image => image.src"))
    assert await opened.evaluate("[document.documentElement.id, window.origin]") == ["", "null"]
    await opened.close()

    ysolde = page.locator(".preview-cards a", has_text="Ysolde Brack")
    await expect(ysolde.get_by_text(re.compile(r"\d+/\d+ points"))).to_be_visible()
    await expect(ysolde.locator("li", has_text="Swell:")).to_be_visible()
    await author.press("The conch raises the tide", "Step forward")
    await author.sees("Hero gains 2 tide tokens.")
    await expect(page.locator(".marks .symbol")).to_have_text("tide \u00d72")
    await page.locator(".keyword", has_text="Swell 2").click(button="right")
    await expect(page.locator(".reading li", has_text="Swell:").locator("img.glyph")).to_be_visible()
    await page.keyboard.press("Escape")
    edit(folder, "cards.json", '"cost": 2', '"cots": 2')
    await author.sees("lotcast_tides/cards.json:25: card tides-2 (Coral Harpoon): there is no field `cots`.")

    edit(folder, "keywords.py", "resolution.amount", "resolution.amount + 1")
    edit(folder, "cards.json", '"cots": 2', '"cost": 2')
    await author.sees("Hero gains 3 tide tokens.")
    await author.sees("assert 3 == 2")
    await author.press("Pass")
    await author.sees("B passes.")
    await page.reload()
    await author.sees("B passes.")
    await author.press("Take back my move")
    await expect(page.get_by_text("B passes.")).to_have_count(0)
    assert author.errors == []
    await author.context.close()

    process.terminate()
    assert process.wait(10) == 0 and not (tmp_path / "data").exists()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
