"""Seats, codes and secrets, through a real server and the SDK, with no other plugin."""

import json
import re
from pathlib import Path

import pytest

from lotcast.hosting import Limits
from lotcast_projects import plugin
from lotcast_projects.transfer import export_chronicle, import_chronicle
from tests.projects.campaign import Party, refused
from tests.projects.speed import come_and_go, count_bytes, grown
from tests.support.hosting import only


@pytest.fixture
async def hg(host):
    await host.start(only(projects=plugin))
    return await (await host.client("Hana")).create("chronicle", private=True)


async def enter(host, hg, name, code=None):
    code = code or hg.view["you"]["codes"]["invitation"]
    room = await (await host.client(name)).join(f"{hg.id}/{code}")
    await room.query("ledger")
    return room


async def everything_sent_to(room):
    history = [update async for update in room.history()]
    return repr([history, room.view, await room.query("ledger"), await export_chronicle(room, "json")])


async def test_the_watching_invitation_gives_no_seat_and_a_spectator_only_reads(host, hg):
    eve = await host.client("Eve")
    with refused("forbidden", "for watching"):
        await eve.join(hg.invitation)
    watching = await eve.watch(hg.invitation)
    with refused("forbidden"):
        await watching.command("add_character", name="Eve")
    assert (await watching.query("ledger"))["items"][0]["text"] == "Hana joins the table."


async def test_a_removed_player_cannot_come_back_and_their_character_stays(host, hg):
    old = hg.view["you"]["codes"]["invitation"]
    watching = hg.invitation
    ann = await enter(host, hg, "Ann")
    await ann.command("add_character", name="Iris")
    await hg.command("remove_player", member=ann.view["you"]["member"])
    with refused("not_found"):
        await enter(host, hg, "Ann", old)
    with refused("not_found"):
        await (await host.client("Ann")).watch(watching)
    assert [(each["name"], each["player"]) for each in hg.view["characters"].values()] == [("Iris", None)]


async def test_a_player_gets_their_seat_back_once(host, hg):
    lost = await enter(host, hg, "Ann")
    await lost.command("add_character", name="Iris")
    member, (iris,) = lost.view["you"]["member"], lost.view["characters"]
    await hg.command("offer_seat", member=member)
    code = hg.view["you"]["codes"]["seats"][member]
    await host.start(only(projects=plugin))
    await lost.query("ledger")
    ann = await enter(host, hg, "Guest", code)
    await ann.command("spend_mp", character=iris, pool="aspect", amount=1)
    assert (await ann.query("ledger"))["items"][0]["by"] == "Ann"
    with refused("forbidden"):
        await lost.finished()
    with refused("not_found"):
        await enter(host, hg, "Mallory", code)


async def test_the_recovery_code_works_once_and_brings_back_the_notes(host, hg):
    await hg.command("write_note", text="The Moon is in on it.")
    code = hg.view["you"]["codes"]["recovery"]
    again = await enter(host, hg, "Guest", code)
    assert (again.view["you"]["role"], again.view["you"]["codes"]["recovery"] != code) == ("hg", True)
    assert [each["text"] for each in (await again.query("notes"))["items"]] == ["The Moon is in on it."]
    with refused("not_found"):
        await enter(host, hg, "Mallory", code)


async def test_notes_and_codes_reach_nobody_else_not_even_the_next_hg(host, hg):
    ann, eve = await enter(host, hg, "Ann"), await (await host.client("Eve")).watch(hg.invitation)
    await hg.command("write_note", text="The Moon is in on it.")
    recovery = hg.view["you"]["codes"]["recovery"]
    for room in ann, eve:
        with refused("forbidden"):
            await room.query("notes")
        with refused("forbidden"):
            await export_chronicle(room, "markdown", notes=True)
        sent = await everything_sent_to(room)
        assert "in on it" not in sent and recovery not in sent
    with refused("illegal", "Hand the table over"):
        await hg.concede()
    await hg.command("hand_over", member=ann.view["you"]["member"])
    assert ((await ann.query("notes"))["items"], ann.view["you"]["role"]) == ([], "hg")
    assert ann.view["you"]["codes"]["recovery"] not in await everything_sent_to(hg)
    with refused("not_found"):
        await enter(host, hg, "Hana", recovery)
    with refused("forbidden"):
        await hg.command("end_story", story=1)
    await hg.concede()
    await ann.until(lambda: len(ann.view["members"]) == 1)


async def test_the_manuals_example_runs(host, hg):
    manual = (Path(__file__).parents[2] / "docs/projects.md").read_text("utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    assert "How I stole the Moon: +5 Destiny" in await names["first_evening"](host.url)


async def test_an_import_takes_whole_numbers_written_with_a_point(hg):
    await import_chronicle(hg, json.dumps(json.loads(grown(40), parse_int=float)))
    assert hg.view["entries"] == 41


def test_the_hg_acts_for_a_player_with_no_device(t):
    di = t.hg.add_player(name="Di")
    kit = t.hg.add_character(name="Kit", player=di)
    t.hg.spend_mp(character=kit, pool="domain", amount=2)
    assert (t.last["by"], t.last["acting_for"], t.view["members"][di]["seated"]) == ("Hana", "Di", False)


def test_the_ledger_says_for_whom_the_hg_acted(t):
    def trouble():
        return t.ann.raise_trouble(character=t.iris, text="Is theft love?")

    t.hg.award(kind="SELF-5", trouble=trouble())
    t.hg.approve(claim=t.hg.claim(kind="SELF-5", trouble=trouble()))
    t.hg.mark_struggle(trouble=(last := trouble()))
    t.hg.choose_trouble(trouble=last, goes_on=False)
    t.hg.end_story(story=1)
    t.give(t.moon, 15)
    t.hg.agree_miracle(draft=t.hg.draft_miracle(project=t.moon, wording="Up.", summary="Up."))
    t.hg.approve(claim=t.ann.claim(kind="SELF-5", trouble=trouble()))
    acts = [each for each in t.bob.read("ledger")[::-1] if each["kind"] in ("award", "miracle")]
    assert [each["acting_for"] for each in acts] == ["Ann", "Ann", "Ann", "Ann", None]


@pytest.mark.parametrize("title", ["How I ", "how  i", "How I ..."])
def test_a_title_must_be_finished(t, title):
    with refused("illegal", "Finish the title"):
        t.ann.declare_project(character=t.iris, title=title)
    with refused("illegal", "Finish the title"):
        t.ann.edit_project(project=t.moon, title=title)


def test_a_full_table_still_lets_the_hg_recover():
    t = Party()
    for number in range(21):
        t.join(f"Player {number}")
    with refused("full"):
        t.join("One too many")
    assert t.join("Guest", t.hg.codes["recovery"]).view["you"]["role"] == "hg"
    assert len(t.view["members"]) < t.kind.max_seats


async def test_10_000_entries_import_and_add_nothing_to_a_join_or_a_command(host, hg):
    sizes = []
    for entries in 100, 10_000:
        room = await (await host.client("Hana")).create("chronicle")
        exported = grown(entries)
        await import_chronicle(room, exported)
        ann = await enter(host, room, "Ann")
        sizes.append((len(json.dumps(ann.view)), len((await host.store.read(room.id)).state)))
    assert all(large < small * 1.1 for small, large in zip(*sizes, strict=True)), sizes
    again = json.loads(await export_chronicle(ann, "json"))
    assert again["ledger"][:10_000] == json.loads(exported)["ledger"]
    await room.command("reverse", entry=20, why="Long ago.")
    assert (await ann.query("ledger", limit=1))["items"][0]["reverses"] == 20


async def test_what_a_command_reads_and_writes_hardly_grows_with_entries_or_departures(host, monkeypatch):
    await host.limit(only(projects=plugin), **vars(Limits().without_rates()))
    hana, ann = await host.client("Hana"), await host.client("Ann")
    written, read, get = count_bytes(host.store), [], host.store.get
    monkeypatch.setattr(host.store, "get", lambda owner, keys: read.extend(keys) or get(owner, keys))
    costs = []
    for entries, departures in (300, 12), (4_000, 120):
        room = await hana.create("chronicle")
        await import_chronicle(room, grown(entries))
        for _ in range(departures):
            await come_and_go(ann, room)
        written.clear(), read.clear()
        await come_and_go(ann, room)
        for entry in range(8, 14):
            await room.command("reverse", entry=entry, why="Long ago.")
        costs.append((sum(written), len(read)))
    (young_bytes, young_reads), (old_bytes, old_reads) = costs
    assert old_bytes < young_bytes * 1.2 and old_reads < young_reads * 2.5, costs


async def test_the_lobby_lists_a_chronicle_by_its_present_title(host):
    await host.start(only(projects=plugin))
    hana = await host.client("Hana")
    named = await hana.create("chronicle", options={"title": "The Glass Road"}, private=True)
    blank = await hana.create("chronicle", private=True)
    await import_chronicle(blank, await export_chronicle(named, "json"))
    assert [info.options["title"] async for info in hana.rooms(mine=True)] == ["The Glass Road"] * 2
