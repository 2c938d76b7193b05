"""A detected card, a charm token, a third die and a renewable card, in the browser and the terminal."""

import asyncio

from playwright.async_api import expect
from rich.console import Console

from lotcast import Plugins
from lotcast_duel.terminal import TerminalView
from tests.web.browsing import DESKTOP, PHONE
from tests.web.reach import OVERLAPS

DETECTOR, CHARMER, THREE_DICE, RENEWABLE = "14022", "21096", "16063", "18053"
DECK = {
    "name": "Fan",
    "characters": [
        {"code": DETECTOR, "dice": 1},
        {"code": CHARMER, "dice": 1},
        {"code": THREE_DICE, "dice": 3},
    ],
    "plots": [],
    "battlefields": ["01165"],
    "cards": {RENEWABLE: 30},
    "outside": {},
}


async def until_action(ann, bob):
    """Bob passes. Ann takes every default, except that she places her charm."""
    while not (ann.prompt and ann.prompt.purpose == "action"):
        room = ann if ann.prompt else bob
        if prompt := room.prompt:
            passing = [
                at for at, each in enumerate(getattr(prompt, "options", ())) if each.get("kind") == "pass"
            ]
            charming = prompt.source and prompt.source.get("code") == CHARMER
            await room.answer(prompt, passing or ([0] if charming else prompt.default))
        else:
            await asyncio.sleep(0.005)


async def act(ann, bob, kind, code=None):
    await until_action(ann, bob)
    cards, options = ann.view["cards"], enumerate(ann.prompt.options)
    at = next(
        n for n, it in options if it["kind"] == kind and (not code or cards[it["object"]]["code"] == code)
    )
    await ann.answer(ann.prompt, [at])


async def test_each_is_shown_and_the_renewable_card_is_played_with_a_click(visit, site, real_cards):
    await site.start(plugins := Plugins(cards=real_cards))
    clients = [await site.client(name) for name in ("Ann", "Bob")]
    ann = await clients[0].create("duel", DECK, options={"format": "open"})
    bob = await clients[1].join(ann.id, DECK | {"characters": [{"code": "01038", "dice": 1}]})
    for code in DETECTOR, CHARMER, THREE_DICE:
        await act(ann, bob, "activate", code)
    await act(ann, bob, "reroll")
    while not any("playable_for" in card for card in ann.view["cards"].values()):
        await ann.answer(ann.prompt, [0])
    await until_action(ann, bob)

    catalogue, console = plugins.registry.games["duel"].catalogue(), Console(width=160)
    name = catalogue["cards"][RENEWABLE]["name"]
    with console.capture() as drawn:
        console.print(TerminalView(catalogue).table(ann.view, ann.seat))
    text = " ".join(drawn.get().split())
    wanted = f"Detected {name}", "charm 1", "3 dice", f"{name} (discard pile, for 1)"
    assert [each for each in wanted if each not in text] == []

    his, hers = [await visit(f"#/table/{ann.id}", token=each.welcome.token) for each in reversed(clients)]
    await expect(his.page.locator(".hand .piece", has_text="Detected")).to_have_count(1)
    page = hers.page
    await expect(page.get_by_role("group", name="Bob's cards out of play")).to_contain_text(
        "detected in hand"
    )
    await expect(page.locator(".marks", has_text="charm \u00d71")).to_have_count(1)
    await expect(page.locator(".near .pool .die")).to_have_count(5)
    for screen in PHONE, DESKTOP:
        await page.set_viewport_size(screen)
        await page.locator(".board").evaluate("(board) => board.scrollTo(0, board.scrollHeight)")
        assert await page.evaluate(OVERLAPS) == []
    assert await page.locator(".board").evaluate("(board) => board.scrollHeight <= board.clientHeight")
    await page.get_by_role("button", name=f"play: {name}, discarded, plays for 1").click()
    await ann.until(lambda: not any("playable_for" in card for card in ann.view["cards"].values()))
    assert ann.view["players"][str(ann.seat)]["resources"] == 1
