"""With the real accounts plugin."""

import asyncio
import re
from pathlib import Path

import pytest

from lotcast_ladders import plugin as ladders
from lotcast_ladders import reports
from lotcast_protocol.errors import Code
from tests.accounts.support import PASSWORD, account, claimed, hurry, with_accounts
from tests.ladders.race import RaceType
from tests.ladders.support import Ladder
from tests.support.games import Offer
from tests.support.play import refusal
from tests.support.sticks import SticksType

DOCS = Path(__file__).parents[2] / "docs/ladders.md"


@pytest.fixture
async def ladder(host, monkeypatch):
    hurry(monkeypatch)
    await host.start(with_accounts(ladders=ladders, toys=Offer(RaceType(), SticksType())))
    return await Ladder.open(host, await account(host, "Olga", "organiser"))


async def test_nobody_is_paired_with_someone_who_has_blocked_them(host, ladder):
    ann, bob, cat = [await account(host, name) for name in ("Ann", "Bob", "Cat")]
    assert await refusal(ladder.seek(await host.client("Gus"))) is Code.FORBIDDEN
    await ann.account.block(bob.welcome.user)
    for each in ann, bob, ann:
        assert (await ladder.seek(each))["room"] is None
        host.time.seconds += 1
    room = (await ladder.seek(cat))["room"]
    assert [each.name for each in (await cat.look(room)).players] == ["Ann", "Cat"]


async def test_an_account_takes_its_matches_away_and_then_erases_them(host, ladder, monkeypatch):
    monkeypatch.setattr(reports, "ROWS", 2)
    ann, bob = await claimed(host, "Ann"), await account(host, "Bob")
    other = await Ladder.open(host, ladder.organiser, title="Summer")
    played = [await each.play(ann, bob) for each in (ladder, ladder, ladder, other)]
    exported = (await ann.account.export())["ladders"]
    assert sorted(each["room"] for each in exported) == sorted(each["room"] for each in played)
    _, theirs = await other.begin(ann, bob)
    user = ann.welcome.user
    await ann.account.delete(PASSWORD)
    await theirs.finished()
    assert await other.call("result", room=theirs.id) is None
    for each in ladder, other:
        assert await each.board("name") == [("Bob",)]
        assert (await each.call("matches", user=user))["items"] == []
        assert await refusal(each.call("player", user=user)) is Code.NOT_FOUND
    assert (await ladder.call("matches", bob))["items"][0]["sides"][1]["name"] == "Deleted player"


async def test_the_docs_program_plays_a_rated_match(host, ladder):
    host.time.seconds += 1
    await Ladder.open(host, ladder.organiser, title="Sticks", game="sticks")
    exec(re.search(r"rated.py -->\n```python\n(.*?)```", DOCS.read_text(), re.S)[1], program := {})
    players = [await account(host, name) for name in ("Ann", "Bob")]
    mine, theirs = await asyncio.gather(*map(program["play_rated"], players))
    assert mine == theirs and [each["change"] for each in mine["sides"]] == [86, -46]
