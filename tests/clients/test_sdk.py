import asyncio
import re
import sys
from subprocess import PIPE

import pytest

from lotcast_client import Client
from lotcast_client.load import Load, Plan
from lotcast_protocol.errors import Code, Refused
from tests.support.hosting import Offer, only
from tests.support.lots import LotsType
from tests.support.play import play_out, say
from tests.support.process import ROOT


async def test_the_bot_in_the_docs_plays_a_match_in_twenty_lines(host):
    [bot] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "sdk.md").read_text(), re.DOTALL)
    stand_in = LotsType()
    stand_in.name = "duel"
    await host.start(only(games=Offer(stand_in)))
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", bot, host.url, stdout=PIPE)
    assert (await process.communicate())[0].strip() in (b"I won.", b"I lost.")
    assert len(bot.splitlines()) <= 20


async def test_play_goes_on_through_a_dropped_connection_at_every_prompt(host):
    ann, bob = await host.match(goal=2)
    eve = await (await host.client()).watch(ann.invitation)

    async def play(room):
        answered = 0
        async for prompt in room.prompts():
            for connection in host.server.listener.connections:
                connection.transport.abort()
            answered += await room.answer(prompt, prompt.default)
        return answered

    answered = sum(await asyncio.gather(play(ann), play(bob)))
    assert await eve.finished() == ann.result
    assert list(eve.events) == [event async for update in eve.history() for event in update.events]
    assert answered == sum([bool(update.answered) for room in (ann, bob) async for update in room.history()])


async def test_an_illegal_answer_raises_and_a_late_one_does_not(host):
    ann, bob = await host.match()
    bid = ann.prompt
    with pytest.raises(Refused) as raised:
        await ann.answer(bid, 99)
    assert raised.value.code is Code.ILLEGAL
    assert (await ann.answer(bid, 9), await ann.answer(bid, 9)) == (True, False)
    await say(bob, 0)
    await say(ann, "Play")
    assert await ann.cancel(ann.prompt)
    assert ann.prompt.text == "Your action."


async def test_a_client_gives_up_when_its_patience_ends(host):
    room = await (await host.client(patience=0.1)).create("lots")
    await host.stop()
    with pytest.raises(ConnectionError):
        await play_out(room)
    with pytest.raises(ConnectionError, match="no Lotcast server"):
        await Client(host.url).__aenter__()


async def test_load_counts_the_answers_that_the_store_lacks(host, monkeypatch):
    updates = host.store.updates

    async def forgetful(*arguments):
        return [each for each in await updates(*arguments) if b'"answered":1}' not in each]

    monkeypatch.setattr(host.store, "updates", forgetful)
    report = await Load(Plan(host.url, "lots", matches=3, spectators=2)).run()
    assert (report.finished, report.errors, report.lost) == (3, 0, 6)


class Treacherous(LotsType):
    def check_options(self, options):
        return super().check_options({"traps": ["Break"] * 200})


async def test_load_counts_faults_and_failed_matches_as_errors(host):
    assert (await Load(Plan(host.url, "lots", matches=2, decks=["bad"])).run()).errors == 2
    await host.start(only(games=Offer(Treacherous())))
    report = await Load(Plan(host.url, "lots", matches=1, seed=1)).run()
    assert (report.finished, report.errors) == (1, 2)
