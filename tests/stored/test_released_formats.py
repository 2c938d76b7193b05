"""A data folder of each released format opens whole."""

import json
import tarfile
from pathlib import Path
from random import Random

import pytest

from lotcast import Plugins
from lotcast.hosting import Limits
from tests.stored.__main__ import play
from tests.support.hosting import Host, Time


def includes(new, old):
    """A later release may add to a view."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(
            key in new and includes(new[key], value) for key, value in old.items()
        )
    return new == old


@pytest.mark.parametrize("name", ["format-1"])
async def test_its_matches_come_back_and_can_be_finished(tmp_path, name):
    with tarfile.open(Path(__file__).with_name(f"{name}.tar.xz")) as archive:
        archive.extractall(tmp_path, filter="data")
    expected = json.loads((tmp_path / "expected.json").read_text())
    host = Host(tmp_path / "store")
    host.time = Time()
    host.time.seconds = expected["time"]
    await host.limit(Plugins(), **vars(Limits().without_rates()))
    try:
        rooms = []
        for seat in expected["seats"]:
            rooms.append(room := await (await host.client(token=seat["token"])).resume(seat["room"]))
            assert len([update async for update in room.history()]) >= seat["updates"]
            restarted = any(event["type"] == "restarted" for event in room.events)
            assert restarted or includes(room.view, seat["view"])
        live, over = rooms[:2], rooms[2:]
        assert [room.result.winners for room in over] == [[over[1].seat]] * 2
        await play(live, Random(1), lambda: live[0].result)
        assert live[0].result.reason in ("defeated", "out_of_cards")
    finally:
        await host.close()
