"""The client's own arithmetic, against independent sources of the right answers."""

import copy
import hashlib
import random
import re
from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta

from lotcast_duel.game_type import DuelType
from lotcast_protocol.requests import BotSeat
from lotcast_web import plugin as web
from lotcast_web.plugin import IMAGES_VARIABLE, SDK, STATIC, lotcast_pages
from tests.support.hosting import only

CALL_EACH = """async ([path, name, calls]) => {
  const module = await import(path);
  return calls.map((call) => module[name](...call));
}"""
FAULTS = {
    "Deck name is too long: it may have 1 character.": (Annotated[str, Meta(max_length=1)], "ab"),
    "Deck name must be filled in.": (Annotated[str, Meta(min_length=1)], ""),
    "Deck name is blank, or has a character that is not allowed.": (Annotated[str, Meta(pattern="a")], "b"),
    "Deck name may be at most 9.": (list[Annotated[int, Meta(le=9)]], [10]),
    "Deck name must be at least -2.": (Annotated[int, Meta(ge=-2)], -3),
    "Deck name may have at most 1 entry.": (Annotated[list[int], Meta(max_length=1)], [1, 2]),
    "Deck name must be a whole number.": (int | None, 1.5),
    "Deck name is not valid.": (Literal["a"], "b"),
}


def refusal_of(kind, value):
    """In msgspec's own words, so that a change in them is noticed."""
    with pytest.raises(msgspec.ValidationError) as refused:
        msgspec.convert({"deck_name": value}, msgspec.defstruct("Form", [("deck_name", kind)]))
    return f"Those arguments do not fit: {refused.value}."


async def test_hashes_refusals_and_the_check_of_the_dice(visit, site):
    page = (await visit()).page

    async def each(module, function, calls):
        return await page.evaluate(CALL_EACH, [f"/web/{module}.js", function, calls])

    rng = random.Random(1)
    messages = [rng.randbytes(size) for size in (0, 1, 40, 55, 56, 63, 64, 65, 200)]
    hashes = await each("core/sha256", "sha256", [[list(message)] for message in messages])
    assert hashes == [list(hashlib.sha256(message).digest()) for message in messages]

    worded = await each("core/refusals", "plainly", [[refusal_of(*case)] for case in FAULTS.values()])
    assert worded == list(FAULTS)
    assert await each("core/refusals", "plainly", [["It is full."]]) == ["It is full."]

    client = await site.client()
    room = await client.create("duel", "Moth Court", bots=[BotSeat("standard", "Kite Pirates")])
    async for prompt in room.prompts():
        await room.answer(prompt, prompt.default)
    honest = (await client.call("replay.get", room=room.id))["replay"]
    loaded, reseeded, cut, unshared = (copy.deepcopy(honest) for _ in range(4))
    roll = next(update["rolls"] for update in loaded["updates"] if update.get("rolls"))[0]
    roll[2] = (roll[2] + 1) % roll[1]
    reseeded["secrets"][0] = "00" * 32
    del cut["updates"][3]
    unshared["randomness"][0] += "x"
    verdicts = await each(
        "replay/verify", "verifyDice", [[it] for it in (honest, loaded, reseeded, cut, unshared)]
    )
    assert [verdict["problem"] for verdict in verdicts[:4]] == [
        None,
        "Roll 1 is not what the seed gives.",
        "A secret is not the one that the server committed to.",
        "Part of the match is missing.",
    ]
    assert verdicts[4]["problem"].startswith("Roll ")


def test_the_policy_lets_in_only_the_image_source(monkeypatch):
    def policy():
        return dict(lotcast_pages(only(web=web)))["/"]("").headers["Content-Security-Policy"]

    assert "http" not in policy() and "unsafe" not in policy()
    monkeypatch.setenv(IMAGES_VARIABLE, "https://art.example:8443/cards/{code}.jpg")
    assert "img-src 'self' https://art.example:8443;" in policy()
    monkeypatch.setenv(IMAGES_VARIABLE, "https://art.example; script-src */")
    with pytest.raises(ValueError, match=IMAGES_VARIABLE):
        policy()


def test_the_client_names_no_game_and_the_duel_imports_only_the_kit():
    generic = [*STATIC.rglob("*.*"), *SDK.glob("*.*")]
    assert [path for path in generic if re.search(r"\bduel\b", path.read_text(), re.I)] == []
    folder = DuelType.browser_view
    named = {
        name if name.startswith("/") else (path.parent / name).resolve().is_relative_to(folder)
        for path in folder.rglob("*.js")
        for name in re.findall(r'(?:from |import\()"([^"]+)"', path.read_text())
    }
    assert named == {True, "/web/kit.js", "/web/types.js"}
