import asyncio
from functools import partial

import pytest
from msgspec.structs import replace

from lotcast import random_bot
from lotcast.records import Observer
from lotcast_client.terminal.asking import describe_hint, read_answer
from lotcast_hints import plugin as hints
from lotcast_hints.feature import Hint, advising_bot
from lotcast_protocol.errors import Code
from lotcast_protocol.prompts import Distribute, Number, Order, Pick
from lotcast_protocol.requests import BotSeat
from tests.hints.bots import noting
from tests.support.hosting import Offer, only
from tests.support.lots import LotsType
from tests.support.play import refusal
from tests.support.sticks import SticksType

OPTIONS = [{"label": label, "min": 0, "max": 2} for label in "abc"]
ASKED = {"seat": 0, "text": "?"}


def with_hints(notes):
    kind = LotsType()
    kind.bots = {"random": random_bot, "test": partial(noting, notes)}
    return only(games=Offer(kind), hints=hints)


@pytest.fixture
async def notes(host, tmp_path):
    """The file that the advising bot waits for."""
    await host.start(with_hints(tmp_path / "notes"))
    return tmp_path / "notes"


async def against_bots(host, count=1):
    room = await (await host.client()).create("lots", bots=[BotSeat("random")] * count)
    await room.until(lambda: room.prompt)
    return room


async def test_a_hint_is_worked_out_once_from_the_seats_view_and_outlasts_a_restart(host, notes):
    room = await against_bots(host, 2)
    onlooker, prompt = await (await host.client()).watch(room.invitation), room.prompt
    await room.call("hint.ask", prompt=prompt.id)
    assert room.features["hint"] == {"prompt": prompt.id, "answer": None, "failed": False}
    await host.start(with_hints(notes))
    notes.touch()
    await room.until(lambda: room.features["hint"]["answer"] is not None)
    assert await asyncio.gather(room.hint(prompt), room.hint(prompt)) == [prompt.max] * 2
    [seen] = notes.read_text().splitlines()
    assert [f"secret{seat}" in seen for seat in range(3)] == [seat == room.seat for seat in range(3)]
    assert "hint" not in onlooker.features
    assert await refusal(onlooker.call("hint.ask", prompt=prompt.id)) is Code.FORBIDDEN


async def test_play_goes_on_while_the_bot_thinks_and_a_failed_hint_can_be_asked_again(host, notes):
    room = await against_bots(host)
    stale = asyncio.create_task(room.hint(room.prompt))
    await room.until(lambda: "hint" in room.features)
    assert await room.answer(room.prompt, room.prompt.default)
    assert await stale is None
    await room.until(lambda: room.prompt)
    asking = asyncio.create_task(room.hint(room.prompt))
    await room.until(lambda: room.features["hint"]["prompt"] == room.prompt.id)
    notes.with_name("draft").write_text("fail")
    notes.with_name("draft").rename(notes)
    assert await refusal(asking) is Code.FAULT
    notes.write_text("")
    assert await room.answer(room.prompt, await room.hint(room.prompt))


async def test_there_is_no_hint_against_a_person_or_for_a_stake(host, notes):
    ann = await (await host.client("Ann")).create("lots", seats=3, bots=[BotSeat("random")])
    bob = await (await host.client("Bob")).join(ann.invitation)
    await ann.until(lambda: ann.prompt)
    assert await refusal(ann.hint(ann.prompt)) is Code.FORBIDDEN
    await bob.concede()
    assert await refusal(ann.call("hint.ask", prompt=1)) is Code.FORBIDDEN

    room = await against_bots(host)
    held = host.server.rooms.rooms[room.id]
    held.record = replace(held.record, observers=[Observer("campaign", "ann", "stake")])
    assert await refusal(room.hint(room.prompt)) is Code.FORBIDDEN


async def test_the_terminal_gives_a_hint(host, notes, shell):
    notes.touch()
    _, out, _ = await shell.run("play", "--url", host.url, "--game", "lots", typed="1\n/hint\n/quit\n")
    assert "Hint: type 9." in out


@pytest.mark.parametrize(
    ("names", "chosen"),
    [([], None), (["easy", "hard"], "hard"), (["standard", "expert", "other"], "expert")],
)
def test_the_best_bot_advises_and_a_game_with_only_the_random_one_has_no_hints(names, chosen):
    kind = SticksType()
    kind.bots = dict.fromkeys(names, noting) | {"random": random_bot}
    assert (advising_bot(kind), Hint.suits(kind)) == (chosen, chosen is not None)


@pytest.mark.parametrize(
    ("prompt", "answer"),
    [
        (Pick(**ASKED, options=OPTIONS, min=0, max=2, default=[1]), [2, 0]),
        (Pick(**ASKED, options=OPTIONS, min=0, max=2, default=[1]), []),
        (Order(**ASKED, options=OPTIONS, default=[0, 1, 2]), [1, 2, 0]),
        (Distribute(**ASKED, options=OPTIONS, total=2, default=[1, 1, 0]), [0, 0, 2]),
        (Number(**ASKED, min=0, max=5, default=1), 0),
    ],
)
def test_typing_what_the_terminal_says_gives_the_hinted_answer(prompt, answer):
    typed = describe_hint(prompt, answer).removeprefix("Hint: type ").partition(" (")[0].rstrip(".")
    assert read_answer(prompt, typed) == answer
