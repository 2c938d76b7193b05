"""A deck's doubts reach the SDK and the terminal, and their answers come back."""

from functools import partial

import pytest

from lotcast_protocol.errors import Refused
from tests.support.hosting import bundled

LIST = "Juniper Gail (2 dice)\nKite Scamp (2)\nCloud Market\nUpgrades (2 cards):\nWeapons: Spark Pistol x2"


async def test_the_sdk_is_asked_and_told_the_formats(host):
    await host.start(bundled())
    client = await host.client()
    judge = partial(client.query, "duel", "deck", source=f"Windy\n{LIST}")
    asked = await judge()
    [question] = asked["questions"]
    assert (asked["deck"], question["options"][0]["label"].startswith("elite Juniper Gale")) == (None, True)
    report = await judge(answers={question["id"]: question["options"][0]["id"]})
    assert [each["dice"] for each in report["deck"]["characters"]] == [2, 1, 1]
    assert (report["legal"], report["legal_in"]) == (False, ["open"])
    assert report["notes"] == ["Line 1: 'Windy' was taken as the deck's name."]
    assert (await client.create("duel", report["deck"], options={"format": "open"})).seat == 0
    with pytest.raises(Refused, match=r"Line 1: .* Juniper Gale"):
        await client.create("duel", LIST, options={"format": "open"})


async def test_the_terminal_asks_and_names_the_formats(host, shell):
    await host.start(bundled())
    file = shell.folder / "deck.txt"
    file.write_text(f"Windy\n{LIST}", "utf-16")
    status, out, err = await shell.run("play", "--url", host.url, "--deck", file, typed="1\n")
    assert (status, "1 elite Juniper Gale" in out, "'Windy' was taken as" in out) == (1, True, True)
    assert err.endswith("It is legal with --format open.\n")
