import pytest

from tests.cluster.postgres import MISSING

pytest.importorskip("asyncpg", reason=MISSING)

from lotcast_projects import plugin as projects
from lotcast_tables import plugin as tables
from tests.projects.test_stakes import league, place
from tests.support.hosting import GAMES, only
from tests.support.play import play_out


async def test_a_stakes_result_crosses_nodes_and_pays_once(nodes):
    one, two = [await nodes.add(only(games=GAMES, tables=tables, projects=projects)) for _ in range(2)]
    ann, bob = await one.client("Ann"), await two.client("Bob")
    chronicle, theirs = await league(ann), await bob.create("lots", private=True)
    mine = await ann.join(theirs.invitation, ready=False)
    assert (await place(chronicle, mine))["status"] == "placed"
    held = [[room.id for room in node.server.rooms.rooms.values() if room.loaded] for node in (one, two)]
    assert held == [[chronicle.id], [theirs.id]]
    await mine.ready()
    await play_out(mine, theirs)
    await chronicle.until(lambda: not chronicle.view["stakes"])
    awards = [each for each in (await chronicle.query("ledger"))["items"] if each["kind"] == "award"]
    rule = "AWARD-3" if mine.seat in mine.result.winners else "AWARD-4"
    assert [(each["rule"], each["replay"]) for each in awards] == [(rule, mine.id)]
    assert await nodes.sql("SELECT count(*) FROM letters") == 0
