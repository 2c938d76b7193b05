"""The kit's four rules: one act a click, nothing typed is lost, screens catch up, and refusals are worded."""

import asyncio
from pathlib import Path
from typing import Annotated

import msgspec
import pytest_asyncio
from playwright.async_api import expect

from lotcast import hookimpl
from lotcast_protocol.errors import Code, Refused
from tests.support.hosting import bundled
from tests.web.browsing import PHONE
from tests.web.playing import at_action, face_the_passer, next_prompt, play

PAGE = 3
FREEZE_TIMERS = """(later) => {
  const { setTimeout } = window, held = [];
  const { now } = performance, then = performance.now() + (later ?? 0);
  window.setTimeout = (act, delay) => (delay === 350 ? -held.push(act) : setTimeout(act, delay));
  performance.now = () => then;
  window.thaw = () => {
    window.setTimeout = setTimeout;
    performance.now = now;
    for (const act of held.splice(0)) act();
  };
}"""
"""Holds the moment of the click guard open, so that a busy machine cannot make a double click a slow one."""


class Pantry:
    def __init__(self):
        self.jars = ["beans", "figs", "jam", "rice", "salt"]
        self.adding = asyncio.Event()
        self.locked = False

    @hookimpl
    def web_extensions(self):
        return [("pantry", Path(__file__).with_name("pantry"))]

    @hookimpl
    def lotcast_calls(self):
        return [("pantry.list", self.page), ("pantry.add", self.add), ("pantry.eat", self.eat)]

    async def page(self, desk, *, after: int):
        if self.locked:
            raise Refused(Code.FORBIDDEN, "The pantry is locked.")
        end = after + PAGE
        return {"items": self.jars[after:end], "next": end if end < len(self.jars) else None}

    async def add(self, desk, *, label: Annotated[str, msgspec.Meta(max_length=10)]):
        await self.adding.wait()
        self.jars.insert(0, label)

    async def eat(self, desk, *, label: str):
        self.jars.remove(label)


@pytest_asyncio.fixture(loop_scope="session")
async def pantry(site):
    await site.start(bundled(pantry=(pantry := Pantry())))
    return pantry


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def test_one_click_is_one_act(visit, pantry):
    ann = await visit("#/pantry")
    page, rows = ann.page, ann.page.locator("main li")
    await expect(rows).to_have_count(PAGE)
    spot = await middle(page.get_by_title("beans"))

    # A double click as a mouse reports it, and then as two single clicks.
    for second, next_row in (2, "figs"), (1, "jam"):
        await page.evaluate(FREEZE_TIMERS)
        await page.mouse.click(*spot)
        await expect(rows.first).to_contain_text(next_row)
        if second == 2:
            await page.evaluate("thaw()")
        await page.mouse.down(click_count=second)
        await page.mouse.up(click_count=second)
        await page.evaluate("thaw(), refresh()")
        assert pantry.jars[0] == next_row

    # A row that moves under a resting pointer, or to where a finger is about to land.
    for device, arrival in (page.mouse.click, "oats"), (page.touchscreen.tap, "tea"):
        await (page.mouse.move(*spot) if arrival == "oats" else page.touchscreen.tap(5, 400))
        await page.evaluate(FREEZE_TIMERS, 1000)
        pantry.jars.insert(0, arrival)
        await page.evaluate("refresh()")
        await expect(rows.first).to_contain_text(arrival)
        await device(*spot)
        await page.evaluate("thaw(), refresh()")
        assert pantry.jars[0] == arrival

    await ann.press("More: Shelves")
    await ann.button("More: Shelves").dblclick()
    await expect(page.locator(".stepper b")).to_have_text("3")
    await page.get_by_title("tea").click()
    await expect(rows.first).to_contain_text("oats")
    await page.get_by_title("oats").click()
    await expect(rows.first).to_contain_text("jam")

    await ann.press("New jar")
    await ann.field("Label").fill("honey")
    await page.keyboard.press("Enter")
    await page.keyboard.press("Enter")
    pantry.adding.set()
    await expect(page.locator("dialog")).to_have_count(0)
    await page.evaluate("refresh()")
    assert pantry.jars == ["honey", "jam", "rice", "salt"]


async def test_typing_is_kept_lists_catch_up_and_refusals_are_worded(visit, site, pantry):
    ann = await visit(screen=PHONE)
    page, rows = ann.page, ann.page.locator("main li")
    await ann.press("Pantry", "More: Shelves")
    for tab in await page.locator(".bar nav a").all():
        await expect(tab).to_be_in_viewport(ratio=0.99)
    await ann.press("New jar")
    await ann.field("Label").fill("apricot preserve")
    await ann.field("Secret").fill("hunter2")
    await page.get_by_label("Sealed").check()
    await page.mouse.click(2, 2)
    await expect(page.locator("dialog[open]")).to_have_count(1)

    async def back_and_forward():
        await page.go_back()
        await ann.press("Pantry")

    for leave in page.reload, back_and_forward, lambda: page.keyboard.press("Escape"):
        await leave()
        await ann.press("New jar")
        await expect(ann.field("Label")).to_have_value("apricot preserve")
        await expect(page.get_by_label("Sealed")).to_be_checked()
    assert "hunter2" not in await page.evaluate("JSON.stringify([sessionStorage, localStorage])")

    pantry.adding.set()
    await ann.press("Add")
    await ann.sees("Label is too long: it may have 10 characters.")
    await ann.field("Label").fill("apricots")
    await ann.press("Add")
    await expect(page.locator("dialog")).to_have_count(0)
    await ann.press("New jar")
    await expect(ann.field("Label")).to_have_value("")
    await ann.press("Close")

    second = await ann.context.new_page()
    await second.goto(page.url)
    await second.get_by_label("More: Shelves").click()
    await expect(second.locator(".stepper b")).to_have_text("2")
    await second.close()
    await page.reload()
    await expect(page.locator(".stepper b")).to_have_text("1")

    await ann.press("Show more")
    await expect(rows).to_have_count(6)
    await ann.context.set_offline(True)
    await ann.sees("Reconnecting")
    await page.get_by_title("jam").click()
    await ann.sees("There is no connection")
    pantry.jars[-1] = "sugar"
    await ann.context.set_offline(False)
    await expect(rows.last).to_contain_text("sugar")
    async with page.expect_download() as saved:
        await ann.press("Export")
    assert (await (await saved.value).path()).read_text() == "apricots,beans,figs,jam,rice,sugar"

    pantry.locked = True
    await page.evaluate("refresh()")
    await ann.sees("The pantry is locked.")
    await expect(rows).to_have_count(0)


async def test_hurried_hands_at_the_table(visit, site):
    ann = await face_the_passer(visit, site, "Brawl", "Brawl")
    page = ann.page
    await play(ann, until=lambda prompt: prompt["purpose"] == "mulligan")
    mulligan = await next_prompt(ann)
    await page.locator(".hand .legal").first.click()
    await page.reload()
    await expect(ann.button("Redraw 1 card")).to_be_visible()
    await page.locator(".hand .picked").click()
    await ann.button("Keep this hand").hover()
    await page.evaluate(FREEZE_TIMERS)
    await page.mouse.down()
    await page.mouse.up()
    after = await next_prompt(ann, mulligan["id"])
    for count in 1, 2:
        await page.mouse.down(click_count=count)
        await page.mouse.up(click_count=count)
    await page.evaluate("thaw()")
    await page.reload()
    assert await next_prompt(ann) == after

    action = await play(ann, until=at_action)
    await page.locator("[data-does=activate]").first.focus()
    await page.keyboard.down("Enter")
    after = await next_prompt(ann, action["id"])
    await page.locator("[data-does=resolve]").first.focus()
    await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    assert await next_prompt(ann) == after

    # When the finger lifts, iOS clicks whatever is under it by then: here, beside the card's dialog.
    card, finger = page.locator(".hand .piece").first, {"pointerType": "touch"}
    await card.dispatch_event("pointerdown", finger)
    dialog = page.locator("dialog[open]")
    await expect(dialog).to_be_visible()
    await page.evaluate(FREEZE_TIMERS)
    await card.dispatch_event("pointerup", finger)
    await dialog.dispatch_event("mousedown", {"detail": 1})
    await ann.button("Close").dispatch_event("click", {"detail": 1})
    await page.evaluate("thaw()")
    assert await dialog.count() == 1
    await ann.button("Close").tap()
    await expect(dialog).to_have_count(0)
