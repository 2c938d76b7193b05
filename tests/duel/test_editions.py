"""A live match keeps its printed data through an update, and is told when its scripts change."""

import json
import runpy

import pytest
from msgspec.structs import replace

from lotcast import Plugins, hookimpl
from lotcast.engine.records import Input
from lotcast.hosting import StoreError
from lotcast_duel.editions import OWNER
from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from tests.support.hosting import REAL_SETS
from tests.support.play import refusal

SCRIPTS = """
from lotcast_duel.api import CardSet

cards = CardSet()


@cards.action("ed-1A", label="Transform")
async def transform(do):
    await do.roll(do.spare_dice("ed-2"))
    await do.flip(do.this)


@cards.action("ed-1B", label="Gain")
async def gain(do):
    await do.gain(1)
"""
DECK = {"characters": [{"code": "ed-1A", "dice": 1}], "battlefields": ["ed-3"], "cards": {"ed-4": 20}}


def printed(health, side):
    def card(code, name, kind, **fields):
        common = {"set_code": "ED", "affiliation_code": "neutral", "faction_code": "gray", "position": 1}
        return {"code": code, "name": name, "type_code": kind, **common, **fields}

    hero = {"points": "5", "sides": [side] * 6, "text": f"Action - Of {health}.", "flip_card": True}
    return [
        card("ed-1A", "Hero", "character", health=health, **hero),
        card("ed-1B", "Beast", "character", health=health + 1, **hero),
        card("ed-2", "Outsider", "support", cost=0, sides=[side] * 6),
        card("ed-3", "Field", "battlefield"),
        card("ed-4", "Trinket", "upgrade", cost=9),
    ]


class Release:
    """A plugin whose scripts are a file, over a card folder."""

    def __init__(self, folder):
        self.cards, self.file = folder / "cards", folder / "scripts.py"
        (self.cards / "set").mkdir(parents=True)

    def plugins(self, health=11, side="2MD", scripts=SCRIPTS, folder=True):
        (self.cards / "set" / "ED.json").write_text(json.dumps(printed(health, side)))
        self.file.write_text(scripts)
        return Plugins(cards=self.cards if folder else None, disabled=REAL_SETS, extra={"edition": self})

    @hookimpl
    def duel_card_sets(self):
        return [runpy.run_path(str(self.file))["cards"]]

    @hookimpl
    def duel_decks(self):
        """Without the folder it cannot be read, which is no reason to hold up a match."""
        (deck := self.file.with_name("deck.json")).write_text(json.dumps(DECK))
        return [deck]


@pytest.fixture
def release(tmp_path):
    return Release(tmp_path)


async def begin(host):
    """A match at its first action. Gives its seats, the one to act first."""
    clients = [await host.client(name) for name in ("Ann", "Bob")]
    ann = await clients[0].create("duel", DECK, options={"format": "open"})
    rooms = ann, await clients[1].join(ann.invitation, DECK)
    while True:
        await ann.until(lambda: ann.waiting)
        room = rooms[ann.waiting[0]]
        await room.until(lambda room=room: room.prompt)
        if room.prompt.purpose == "action":
            return room, rooms[1 - room.seat]
        await room.answer(room.prompt, room.prompt.default)
        for each in rooms:
            await each.call("chat.mute", user="nobody", muted=False)  # So that it has caught up.


async def transform(room):
    """The health of its character's other face, and the value of the die that came from outside."""
    [at] = [at for at, option in enumerate(room.prompt.options) if "Transform" in option["label"]]
    assert await room.answer(room.prompt, [at])
    [health] = [card["health"] for card in room.view["cards"].values() if card["code"] == "ed-1B"]
    return health, next(die["value"] for die in room.view["dice"].values() if die["code"] == "ed-2")


def notices(room):
    return [event["type"] for event in room.events if event["type"] in ("updated", "restarted")]


@pytest.mark.parametrize("update", [{"health": 8, "side": "5RD"}, {"folder": False}])
async def test_a_match_keeps_its_printed_data(host, release, update):
    await host.start(release.plugins())
    room, other = await begin(host)
    await host.start(release.plugins(**update))
    assert (await transform(room), notices(room)) == ((12, 2), [])
    client = await host.client()
    catalogue = await client.catalogue("duel")
    shown = [await room.pinned(catalogue)]
    await other.concede()
    await room.finished()
    shown += await room.pinned(catalogue), (replay := await client.replay(room.id)).printed
    for cards in (each["cards"] for each in shown):
        assert (cards["ed-1B"]["text"], cards["ed-2"]["sides"][0]) == ("Action - Of 11.", "2MD")
    assert replay.info.edition == ""  # A released client would drop it, and so break the digest.


async def test_a_new_match_has_the_new_data_and_each_edition_is_stored_once(host, release):
    for health in 11, 8, 11:
        await host.start(release.plugins(health))
        for _ in range(2):
            room, _ = await begin(host)
        assert (await transform(room))[0] == health + 1
        catalogue = await (await host.client()).catalogue("duel")
        assert await room.pinned(catalogue) is catalogue
    assert await host.store.count(OWNER) == 2


async def test_a_match_that_has_no_edition_takes_the_one_that_it_is_first_loaded_with(host, release):
    async def as_released(room):
        await room.save(Input("restore", None, 0), replace(room.record, edition=""))

    await host.start(release.plugins())
    room, _ = await begin(host)
    await host.server.rooms.run(room.id, as_released)
    await host.start(release.plugins(8))
    await room.until(lambda: room.info.edition)
    await host.start(release.plugins(5))
    assert (await transform(room))[0] == 9


async def test_a_store_that_fails_to_give_the_edition_does_not_park_the_match(host, release, monkeypatch):
    get = type(host.store).get

    async def failing(store, owner, keys):
        if owner == OWNER:
            raise StoreError("Not now.")
        return await get(store, owner, keys)

    await host.start(release.plugins())
    room, _ = await begin(host)
    await host.stop()
    monkeypatch.setattr(type(host.store), "get", failing)
    await host.start(release.plugins(8))
    assert await refusal((await host.client()).watch(room.id)) is Code.UNAVAILABLE
    monkeypatch.undo()
    assert (await transform(room))[0] == 12


async def test_everyone_is_told_once_of_a_changed_script(host, release):
    changed = SCRIPTS.replace("gain(1)", "gain(2)")
    await host.start(release.plugins())
    rooms = await begin(host)
    rooms += (await (await host.client()).watch(rooms[0].id),)
    for _ in range(2):
        await host.start(release.plugins(scripts=changed))
        await (await host.client()).look(rooms[0].id)
    await rooms[1].concede()
    for room in rooms:
        await room.finished()
        assert notices(room) == ["updated"]


async def test_the_terminal_shows_the_text_that_the_match_began_with(host, release, shell):
    await host.start(release.plugins())
    client = await host.client()
    room = await client.create("duel", DECK, options={"format": "open"}, bots=[BotSeat("random", DECK)])
    await host.start(release.plugins(8))
    playing = "play", room.id, "--url", host.url, "--code", client.welcome.token
    _, out, err = await shell.run(*playing, typed="/card Hero\n/quit\n")
    assert ("Of 11." in out, "Of 8." in out, err) == (True, False, "")
