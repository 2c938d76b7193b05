from urllib.parse import urlsplit

import pytest

from lotcast_client import Client
from lotcast_projects import HouseRule, plugin
from lotcast_projects.transfer import export_chronicle
from lotcast_protocol.errors import Code
from lotcast_protocol.requests import BotSeat
from lotcast_tables import plugin as tables
from tests.projects.campaign import Party, refused
from tests.projects.test_house_rules import table
from tests.support.hosting import GAMES, only
from tests.support.play import play_out, refusal


def staked(t):
    stake = t.ann.stake(match="match", character=t.iris, project=t.moon)
    t.send(None, "observing", {"reference": stake, "game": "lots"})
    return stake


def end(t, stake, winners, reason="played", trivial=False, bot=False, absent=None):
    report = {
        "reference": stake,
        "title": "Lots",
        "seat": 1,
        "absent": absent or {},
    }
    report["players"] = [{"name": "Rival", "bot": bot}, {"name": "Ann", "bot": False}]
    t.send(None, "observed", report | {"result": {"winners": winners, "reason": reason, "trivial": trivial}})


def proposed(t):
    return [each["terms"]["kind"] for each in t.view["claims"].values()]


def test_link_1_one_open_project_and_ones_own_character(t):
    with refused("forbidden"):
        t.bob.stake(match="match", character=t.iris, project=t.moon)
    t.hg.complete_project(project=t.sea)
    with refused("not_found", "open Project"):
        t.ann.stake(match="match", character=t.iris, project=t.sea)
    staked(t)
    with refused("illegal", "already staked"):
        staked(t)
    t.hg.configure(settings={"matches": "off"})
    with refused("illegal", "does not play matches"):
        t.bob.stake(match="match", character=t.jude, project=t.moon)


@pytest.mark.parametrize(
    ("winners", "trivial", "kinds"),
    [([1], False, ["AWARD-3"]), ([0], False, ["AWARD-2"]), ([1], True, ["AWARD-4"]), ([], False, [])],
)
def test_link_2_the_result_is_proposed_to_the_hg(t, winners, trivial, kinds):
    end(t, staked(t), winners, trivial=trivial)
    assert (proposed(t), t[t.moon]["destiny"], t.view["stakes"]) == (kinds, 0, {})
    for claim in list(t.view["claims"]):
        with refused("forbidden"):
            t.ann.withdraw(claim=claim)
        t.hg.approve(claim=claim, kind="AWARD-1", mp={t.iris: 2})
        assert (t[t.moon]["destiny"], t.last["replay"]) == (10, "match")


def test_link_3_a_repeated_report_yields_nothing(t):
    stake = staked(t)
    end(t, stake, [1])
    end(t, stake, [1])
    assert proposed(t) == ["AWARD-3"]


@pytest.mark.parametrize(
    ("ending", "paid", "kinds"),
    [
        ({"winners": [1]}, 3, []),
        ({"winners": [0]}, 2, []),
        ({"winners": [1], "reason": "conceded"}, 0, ["AWARD-3"]),
        ({"winners": [0], "reason": "time"}, 0, ["AWARD-4"]),
        ({"winners": [1], "absent": {2: "conceded"}}, 0, ["AWARD-3"]),
        ({"winners": [1], "bot": True}, 0, ["AWARD-3"]),
    ],
)
def test_link_4_a_league_confirms_played_out_matches_with_the_lowest_mp(ending, paid, kinds):
    t = Party(matches="league")
    end(t, staked(t), **ending)
    assert (t[t.moon]["destiny"], t[t.iris]["unplaced"], proposed(t)) == (paid, 0, kinds)


def test_link_4_what_a_league_cannot_confirm_goes_to_the_hg():
    async def broken(award, referee):
        raise KeyError

    t = table(HouseRule("broken", "Broken", "after", broken), matches="league")
    end(t, staked(t), [1])
    assert (t[t.moon]["destiny"], t.hg.read("ledger")[0]["kind"]) == (0, "stake")
    stake = staked(t)
    t.hg.complete_project(project=t.moon)
    end(t, stake, [1])
    assert proposed(t) == ["AWARD-3", "AWARD-3"]


async def league(client):
    room = await client.create("chronicle", options={"settings": {"matches": "league"}})
    await room.command("add_character", name="Iris")
    await room.command("declare_project", character=next(iter(room.view["characters"])), title="How I won")
    return room


async def place(room, match):
    (character,), (project,) = room.view["characters"], room.view["projects"]
    await room.command("stake", match=match.id, character=character, project=project)
    stake = next(each for each in room.view["stakes"].values() if each["match"] == match.id)
    await room.until(lambda: stake["status"] != "asked")
    return stake


async def test_link_1_only_a_match_of_ones_own_that_has_not_begun(host):
    await host.start(only(projects=plugin, games=GAMES))
    ann = await host.client("Ann")
    room = await league(ann)
    others = await (await host.client("Bob")).create("lots")
    begun = await ann.create("lots", bots=[BotSeat("random")])
    assert (await place(room, others))["status"] == "void"
    assert (await place(room, begun))["problem"] == "That match has already begun."
    abandoned = await ann.create("lots")
    stake = await place(room, abandoned)
    assert stake["status"] == "placed"
    await abandoned.leave()
    await room.until(lambda: stake["status"] == "void")


async def test_a_private_match_is_shown_to_a_chronicles_readers_only_while_its_players_allow(host):
    await host.start(only(projects=plugin, games=GAMES, comforts=tables))
    ann, bob, eve = [await host.client(name) for name in ("Ann", "Bob", "Eve")]
    room, mine = await league(ann), await ann.create("lots", private=True, ready=False)
    theirs, watching = await bob.join(mine.invitation), await eve.watch(room.id)
    await place(room, mine)
    await theirs.until(lambda: theirs.info.players[0].staked)
    await mine.ready()
    await play_out(mine, theirs)
    await watching.until(lambda: not watching.view["stakes"])
    sent = repr([[each async for each in watching.history()], await export_chronicle(watching, "json")])
    assert not [secret for secret in (mine.code, mine.watch_code, "against Bob") if secret in sent]
    assert [each.staked for each in theirs.info.players] == [True, False]
    link = (await watching.query("ledger"))["items"][0]["replay"]
    assert await refusal(eve.replay(link)) is Code.NOT_FOUND
    await theirs.call("replay.share")
    assert (await eve.call("replay.get", room=link))["invitation"] == link
    assert await refusal(eve.watch(link)) is Code.NOT_FOUND
    await mine.call("replay.share", shared=False)
    assert await refusal(eve.replay(link)) is Code.NOT_FOUND


async def test_link_3_a_kill_between_the_end_and_the_award_still_gives_one_award(shell):
    """With Projects turned off the result has to wait in the post, so the kill is sure to fall in the gap."""
    shell.use_only_test_games("projects")
    server, url = await shell.serve()

    async def kill_and_start(*plugins):
        nonlocal server
        shell.use_only_test_games(*plugins)
        server.kill()
        await server.wait()
        place = ("--port", urlsplit(url).port, "--data-dir", shell.folder / "store")
        server = await shell.start("serve", *place)
        assert b"ws://" in await server.stdout.readline()

    async with Client(url, "Ann") as ann, Client(url, "Bob") as bob:
        room = await league(ann)
        mine = await ann.create("lots")
        await place(room, mine)
        await room.leave()
        await kill_and_start()
        await play_out(mine, await bob.join(mine.invitation))
        await kill_and_start("projects")
        room = await ann.resume(room.id)
        await room.until(lambda: not room.view["stakes"])
        await kill_and_start("projects")
        # The post keeps its order, so a repeat of the result would come before this stake's reply.
        await place(room, await ann.create("lots"))
        awards = [each for each in (await room.query("ledger"))["items"] if each["kind"] == "award"]
        won = mine.seat in mine.result.winners
        assert [(each["rule"], each["replay"]) for each in awards] == [
            ("AWARD-3" if won else "AWARD-4", mine.id)
        ]
