"""What version 1 stored and exported. The files in `stored` never change: a new version adds its own."""

import json
import tarfile
from pathlib import Path

import pytest

from lotcast import Unavailable
from lotcast_projects import plugin
from lotcast_projects.transfer import export_chronicle, import_chronicle
from lotcast_protocol.errors import Code
from lotcast_tables import plugin as tables
from tests.projects.campaign import Campaign
from tests.projects.model import POOLS
from tests.support.hosting import GAMES, Host, Time, only
from tests.support.play import refusal

STORED = Path(__file__).with_name("stored")


@pytest.fixture
async def released(tmp_path):
    """A server on the data folder of a campaign that version 1 ran, and what that version showed of it."""
    with tarfile.open(STORED / "campaign-1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    then = json.loads((tmp_path / "expected.json").read_text("utf-8"))
    then["export"] = (tmp_path / "export.json").read_text("utf-8")
    host = Host(tmp_path / "store")
    host.time = Time()
    host.time.seconds = then["time"]
    await host.start(only(projects=plugin, games=GAMES, comforts=tables))
    yield host, then
    await host.close()


async def totals(room):
    projects = [*room.view["projects"].values(), *(await room.query("closed_projects"))["items"]]
    return numbers(room.view["characters"], projects)


def numbers(characters, projects):
    names = ("destiny", "progress", "owed", "waiting", "advancements", "summary", "status")
    return json.dumps([characters, [[each[name] for name in names] for each in projects]])


@pytest.mark.parametrize("imported", [False, True])
async def test_a_campaign_opens_with_the_same_totals_and_can_be_corrected(released, imported):
    host, then = released
    hana = await host.client(token=then["tokens"]["Hana"])
    room = await (hana.create("chronicle") if imported else hana.resume(then["room"]))
    if imported:
        await import_chronicle(room, then["export"])
    expected = numbers(then["view"]["characters"], [*then["view"]["projects"].values(), *then["closed"]])
    assert await totals(room) == expected
    assert [each["text"] for each in (await room.query("notes"))["items"]] == ["The Moon is in on it."]
    for course in (await room.query("picture"))["projects"][:2]:
        assert course["chapters"][-1]["total"] == room.view["projects"][course["id"]]["destiny"]
    # Version 1's corrections left these pools with other numbers than a recount gives.
    for character in list(room.view["characters"].values()):
        for pool in POOLS:
            await room.command("spend_mp", character=character["id"], pool=pool, amount=character[pool])
            await room.command("reverse", entry=room.view["entries"], why="A slip.")
    assert await totals(room) == expected
    ledger = json.loads(then["export"])["ledger"]
    for kind in "spending", "award", "miracle", "reversal":
        entry = next(each for each in ledger[::-1] if each["kind"] == kind and "reversed_by" not in each)
        await room.command("reverse", entry=entry["number"], why="A slip.")
        changed = await totals(room)
        assert changed != expected or kind == "spending"
        if kind != "reversal":
            await room.command("reverse", entry=room.view["entries"], why="No, it was right.")
            assert await totals(room) == expected
    await import_chronicle(copy := await hana.create("chronicle"), await export_chronicle(room, "json"))
    assert await totals(copy) == changed


async def test_the_code_in_an_old_claim_or_export_opens_nothing(released):
    host, then = released
    eve, bob = await host.client("Eve"), await host.client(token=then["tokens"]["Bob"])
    match, code = then["staked"].split("/")
    assert code in then["export"]
    for enter in eve.replay, eve.watch, eve.look:
        assert await refusal(enter(then["staked"])) is Code.NOT_FOUND
    hg = await (await host.client(token=then["tokens"]["Hana"])).resume(then["room"])
    await import_chronicle(copy := await eve.create("chronicle"), then["export"])
    for room in hg, copy:
        assert [each["replay"] for each in room.view["claims"].values()] == [match]
        assert code not in await export_chronicle(room, "json")
    assert [each.name for each in hg.info.players] == ["Hana", "Ann", ""]
    link = (await bob.call("replay.get", room=match))["invitation"]
    await host.start(only(games=GAMES, comforts=tables))
    for still_open in link, then["unstaked"]:
        assert (await (await host.client()).replay(still_open)).info.result.reason == "conceded"


def test_a_record_of_every_kind_opens():
    stored, t = json.loads((STORED / "room-1.json").read_text("utf-8")), Campaign()
    t.documents.clear()
    t.documents.update({(collection, key): value.encode() for collection, key, value in stored["shelves"]})
    t.runner._match.game = t.kind.load(t.runner.table, stored["state"].encode(), 1)
    exported, expected = (
        json.loads(t.hg.export(notes=True)),
        json.loads((STORED / "export-1.json").read_bytes()),
    )
    for record in expected["ledger"] + expected["projects"]:
        record.pop("earlier_summary", None), record.pop("gifts", None)
    for name in "ledger", "characters", "notes":
        assert exported[name] == expected[name]
    assert [(each["title"], each["destiny"]) for each in exported["projects"]] == [
        (each["title"], each["destiny"]) for each in expected["projects"]
    ]
    with pytest.raises(Unavailable):
        t.kind.load(t.runner.table, stored["state"].encode(), t.kind.version + 1)
