import asyncio
import json
from random import Random

import pytest
from structlog.testing import capture_logs
from typer.testing import CliRunner

from lotcast.cli import build
from lotcast_ops import admin, jobs, plugin
from lotcast_protocol.errors import Code
from tests.bench.wide.histories import play_on
from tests.support.hosting import GAMES, Host, bundled, only
from tests.support.play import play_out, reach_interrupt, refusal


@pytest.fixture(autouse=True)
async def quick_jobs(host, monkeypatch):
    monkeypatch.delenv("LOTCAST_CARDS", raising=False)  # `rooms --json` would load them.
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.02)
    with capture_logs():  # The server would log to the standard output that the runner captures.
        await host.start(only(games=GAMES, ops=plugin))
        yield


async def run(host, *arguments):
    command = ["admin", *map(str, arguments), "--data-dir", str(host.folder)]
    return await asyncio.to_thread(CliRunner().invoke, build(only(ops=plugin)), command)


async def test_rooms_are_listed_without_their_secrets_and_closed(host):
    ann, bob = await host.match()
    private = await (await host.client("[b]Cy")).create("lots", "a secret deck", private=True)
    listed, table = (await run(host, "rooms", "--json")).stdout, (await run(host, "rooms")).stdout
    assert [each["room"] for each in json.loads(listed)] == [private.id, ann.id]
    assert (private.code in listed, "secret" in listed, "[b]Cy" in table) == (False, False, True)
    for room in ann, private:
        assert (await run(host, "close", room.id)).exit_code == 0
    assert ((await bob.finished()).reason, bob.result.winners) == ("closed", [])
    await refusal(private.finished())
    assert private.info.status == "closed"
    assert json.loads((await run(host, "rooms", "--json")).stdout) == []
    assert "no such room" in (await run(host, "close", private.id)).output


async def test_a_finished_room_has_its_winners_format_and_teams_and_a_waiting_one_no_team(host):
    await host.start(bundled())
    ann = await (await host.client()).create("duel", "Moth Court", options={"format": "open"})
    [waiting] = json.loads((await run(host, "rooms", "--json")).stdout)
    assert (waiting["format"], waiting["winners"], waiting["players"][0]["team"]) == ("open", None, None)
    await (await (await host.client()).join(ann.id, "Kite Pirates")).concede()
    listed = (await run(host, "rooms", "--finished", "--json")).stdout
    [room], duel = json.loads(listed), host.server.plugins.registry.games["duel"]
    teams = [duel.summary(each.entry)["team"] for each in (await host.store.read(ann.id)).record.members]
    assert (room["winners"], room["reason"], "Moth Court" in listed) == ([0], "conceded", False)
    assert [each["team"] for each in room["players"]] == teams != teams[::-1]


async def test_a_job_waits_for_a_server_that_is_down(host, monkeypatch):
    monkeypatch.setattr(admin, "PATIENCE_SECONDS", 0.1)
    ann, _ = await host.match()
    await host.stop()
    assert "No server has answered" in (await run(host, "close", ann.id)).stdout
    await host.start(only(games=GAMES, ops=plugin))
    assert (await ann.finished()).reason == "closed"


async def test_a_ban_reaches_every_device_and_code_until_it_is_lifted(host):
    ann = await host.client()
    room, code = await ann.create("lots"), await ann.pair()
    await run(host, "ban", ann.welcome.user)
    assert await refusal(room.finished()) is Code.FORBIDDEN
    assert await refusal(host.client(token=code)) is Code.FORBIDDEN
    await run(host, "ban", ann.welcome.user, "--lift")
    assert (await (await host.client(token=ann.welcome.token)).resume(room.id)).seat == 0
    assert "no such user" in (await run(host, "ban", "nobody")).output


async def test_a_reissued_seat_shuts_the_old_device_out(host):
    ann, bob = await host.match()
    await reach_interrupt(ann, bob)
    code = (await run(host, "reissue", bob.id, 1)).stdout.strip()
    assert await refusal(bob.finished()) is Code.UNAUTHORIZED
    again = await (await host.client(token=code)).resume(bob.id)
    assert (again.view, again.prompt) == (bob.view, bob.prompt)
    assert (await run(host, "reissue", bob.id, 2)).exit_code == 1


async def test_a_backup_taken_during_play_can_be_served(host, tmp_path):
    client = await host.client()
    ann = await client.create("lots", options={"goal": 10**6})
    bob = await (await host.client()).join(ann.id)
    playing = asyncio.create_task(play_out(ann, bob))
    await ann.until(lambda: ann.seq > 5)
    seen, restored = ann.seq, Host(tmp_path / "backup")
    assert (await run(host, "backup", restored.folder)).exit_code == 0
    await ann.concede()
    await playing
    assert (await run(host, "backup", restored.folder)).exit_code == 1
    assert [path.stat().st_mode & 0o077 for path in restored.folder.iterdir()] == [0]
    await restored.start()
    try:
        copy = await (await restored.client(token=client.welcome.token)).resume(ann.id)
        assert (copy.seq >= seen, copy.result) == (True, None)
    finally:
        await restored.close()


async def test_a_mistyped_folder_is_not_made_into_a_store(tmp_path):
    (mistyped := tmp_path / "stoer").mkdir()
    assert "There is no store" in (await run(Host(mistyped), "rooms")).output
    assert list(mistyped.iterdir()) == []


async def test_closing_a_finished_match_leaves_no_trace_of_it_in_the_folder(host):
    ann, bob = await host.match()
    await play_out(ann, bob)
    assert (await run(host, "close", ann.id)).exit_code == 0
    assert await host.store.read(ann.id) is None
    await host.close()
    assert [path.name for path in host.folder.iterdir() if ann.id.encode() in path.read_bytes()] == []


async def test_after_a_restore_a_number_from_the_lost_history_gets_a_snapshot(host, tmp_path):
    clients = await host.client(), await host.client()
    ann = await clients[0].create("lots", options={"goal": 10**6})
    bob, eve = await clients[1].join(ann.id), await host.wire("Eve")
    await ann.until(lambda: ann.seq)
    assert (await run(host, "backup", tmp_path / "backup")).exit_code == 0
    await play_on([ann, bob], 6, Random(1))
    await eve.ask("watch", room=ann.id)
    lost = eve.latest["seq"]
    assert "Another server" in (await run(host, "restore", tmp_path / "backup")).output
    await host.close()
    assert "replaced are in" in (await run(host, "restore", tmp_path / "backup")).stdout
    assert (await run(host, "check")).stdout == "No damage found.\n"
    await host.start()
    rooms = [await (await host.client(token=each.welcome.token)).resume(ann.id) for each in clients]
    await play_on(rooms, 12, Random(2))
    await host.start()
    now = await (await host.client()).watch(ann.id)
    for seq in lost, now.seq:
        await (eve := await host.wire("Eve")).ask("watch", room=ann.id, seq=seq)
        assert (eve.latest["type"], eve.view, now.seq > lost) == ("snapshot", now.view, True)
