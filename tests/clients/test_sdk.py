import asyncio
import re
import sys
from subprocess import PIPE

import httpx
import pytest
from websockets.asyncio.server import serve

from lotcast import Plugins
from lotcast_client import Client
from lotcast_client.load import Load, Plan
from lotcast_protocol.errors import Code, Refused
from tests.support.hosting import INSTALLED, Offer, only
from tests.support.lots import LotsType
from tests.support.play import play_out, say
from tests.support.process import ROOT
from tests.support.wire import seated


async def test_the_bot_in_the_docs_plays_a_match_in_twenty_lines(host):
    [bot] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "sdk.md").read_text(), re.DOTALL)
    stand_in = LotsType()
    stand_in.name = "duel"
    await host.start(only(games=Offer(stand_in)))
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", bot, host.url, stdout=PIPE)
    assert (await process.communicate())[0].strip() in (b"I won.", b"I lost.")
    assert len(bot.splitlines()) <= 20


async def test_the_client_on_the_protocols_page_plays_a_duel(host, monkeypatch):
    [client] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "protocol.md").read_text(), re.DOTALL)
    monkeypatch.delenv("LOTCAST_CARDS", raising=False)
    await host.start(Plugins(disabled=set(INSTALLED) - {"duel", "keywords", "starter"}))
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", client, host.url, stdout=PIPE)
    assert re.fullmatch(rb"The winning seats are \[[01]\]\n", (await process.communicate())[0])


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


@pytest.mark.parametrize("size", [300_000, 5_000_000])
async def test_an_answer_that_is_too_large_is_refused_and_play_goes_on(host, size):
    ann, _ = await host.match()
    with pytest.raises(Refused, match="too large"):
        await asyncio.wait_for(ann.answer(ann.prompt, "x" * size), 20)
    assert await ann.answer(ann.prompt, 9)


async def two_tabs(host):
    """One seat through two connections, the first's client, and the other seat."""
    client = await host.client("Ann")
    first = await client.create("lots")
    bob = await (await host.client("Bob")).join(first.invitation)
    second = await (await host.client(token=client.welcome.token)).resume(first.id)
    await first.until(lambda: first.prompt)
    return client, first, second, bob


async def test_of_two_tabs_only_the_one_whose_answer_was_stored_is_told_so(host):
    _, first, second, _ = await two_tabs(host)
    taken = await asyncio.gather(first.answer(first.prompt, 1), second.answer(second.prompt, 2))
    stored = [
        each.input.value[1]
        for each in await host.store.entries(first.id, 0, 99)
        if each.input.kind == "answer"
    ]
    assert (sorted(taken), stored) == ([False, True], [1 + taken.index(True)])


async def test_a_seats_other_connection_gets_the_update_without_its_acknowledgement(host):
    ann, _, room = await seated(host)
    other = await host.wire(token=ann.welcome["token"])
    await other.ask("resume", room=room)
    own = await ann.ask("answer", room=room, prompt=1, answer=1)
    assert (own.pop("answered"), await other.next()) == (1, own)


@pytest.mark.parametrize(("answer", "taken"), [(1, False), (2, True)])
async def test_a_tab_that_was_away_learns_whether_the_stored_answer_is_its_own(host, answer, taken):
    client, first, second, _ = await two_tabs(host)
    prompt = first.prompt
    (transport := client._link._socket.transport).pause_reading()
    assert await second.answer(second.prompt, 2)
    transport.abort()
    assert (await first.answer(prompt, answer), client.reconnects) == (taken, 1)


async def test_an_illegal_answer_does_not_take_the_acknowledgement_of_the_one_behind_it(host):
    ann, _ = await host.match()
    moves = asyncio.gather(ann.answer(ann.prompt, 99), ann.answer(ann.prompt, 1), return_exceptions=True)
    (transport := ann._link._socket.transport).pause_reading()
    while (await host.store.entries(ann.id, 0, 99))[-1].input.kind != "answer":
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.05)  # So that both replies are read together.
    transport.resume_reading()
    refused, taken = await moves
    assert (refused.code, taken) == (Code.ILLEGAL, True)


@pytest.fixture
async def mute():
    """The address of something that takes connections and says nothing."""
    held = []
    server = await asyncio.start_server(lambda _, writer: held.append(writer), "127.0.0.1")
    yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/ws"
    for each in *held, server:
        each.close()


async def test_patience_bounds_the_handshake_and_the_catalogue(mute):
    client = Client(mute, patience=0.2)
    for error in await asyncio.gather(client.__aenter__(), client.catalogue("duel"), return_exceptions=True):
        assert isinstance(error, ConnectionError) and "did not answer within 0.2 seconds" in str(error)


@pytest.mark.parametrize(("reply", "saying"), [(None, "within 0.2 seconds"), ("<html>", "no Lotcast server")])
async def test_a_websocket_that_gives_no_welcome_is_a_connection_error(reply, saying):
    async def stranger(socket):
        if reply:
            await socket.send(reply)
        await socket.wait_closed()

    async with serve(stranger, "127.0.0.1") as server:
        with pytest.raises(ConnectionError, match=saying):
            await Client(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/ws", patience=0.2).__aenter__()


async def test_the_catalogue_has_no_time_limit_but_patience_and_waits_for_a_restart(host, monkeypatch):
    limits, send = [], httpx.AsyncClient.send

    async def noting(self, request, **options):
        limits.extend(request.extensions["timeout"].values())
        try:
            return await send(self, request, **options)
        except httpx.ConnectError:
            await host.start()
            raise

    monkeypatch.setattr(httpx.AsyncClient, "send", noting)
    await host.stop()
    assert "decks" in await Client(host.url).catalogue("lots")
    assert limits == [None] * 8
    await host.stop()
    monkeypatch.undo()
    with pytest.raises(ConnectionError, match=r"catalogue.json could not be fetched: \w"):
        await Client(host.url, patience=0).catalogue("lots")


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
