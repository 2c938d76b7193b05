import asyncio

import lotcast_keywords
import lotcast_starter
from lotcast import hookimpl
from lotcast_duel import plugin as duel
from lotcast_ladders import live, replays
from lotcast_ladders import plugin as ladders
from lotcast_protocol.requests import BotSeat
from tests.events.support import Evening, with_events
from tests.ladders.support import finish, step, with_ladders
from tests.support.games import Offer
from tests.support.hosting import only
from tests.support.sticks import SticksType


async def race(host, teams=("Foxes", "Hares"), **table):
    ann = await (await host.client("Ann")).create("race", teams[0], **table)
    bob = await (await host.client("Bob")).join(ann.invitation, teams[1])
    await asyncio.gather(ann.until(lambda: ann.seq), bob.until(lambda: bob.seq))
    return ann, bob


async def look(host, name, **arguments):
    host.time.seconds += replays.FRESH_SECONDS
    return await (await host.client("Eve")).call(name, **arguments)


async def test_live_matches_come_with_the_most_interesting_first(host, ladder, monkeypatch):
    plain, tense, watched, deserted = [await race(host) for _ in range(4)]
    rated = await ladder.begin(*await ladder.players("Cat", "Dan"))
    practice = await (await host.client("Fay")).create("lots", bots=[BotSeat("random")])
    await step(tense, 3)
    await deserted[1].leave()
    for name in "Gil", "Hal", "Ivy":
        fan = await host.client(name)
        await fan.watch(watched[0].id)
    await (await host.client(token=fan.welcome.token)).watch(watched[0].id)
    matches = (await look(host, "watch.live"))["matches"]
    order = [each["room"] for each in matches]
    assert order[:4] == [each[0].id for each in (watched, tense, rated, plain)]
    assert set(order[4:]) == {deserted[0].id, practice.id}
    assert [(each["audience"], each["standing"]["stage"], each["occasion"]) for each in matches[:3]] == [
        (3, "Step 0", ""),
        (0, "Step 3", ""),
        (0, "Step 0", "Spring"),
    ]
    assert matches[0]["players"][watched[0].seat] == {"name": "Ann", "team": "Foxes", "bot": False}
    monkeypatch.setattr(live, "SHOWN", 2)
    await finish(*watched)
    lineup = await look(host, "watch.live")
    assert [each["room"] for each in lineup["matches"]] == [tense[0].id, rated[0].id] and lineup["total"] == 5


async def test_what_is_not_for_all_never_shows(host):
    hidden = [await race(host, private=True), await race(host, table={"spectators": False})]
    waiting = await (await host.client("Cat")).create("race", "Moles")
    await (await host.client("Dan")).create("board")
    shown = await race(host)
    lineup = await look(host, "watch.live")
    assert ([each["room"] for each in lineup["matches"]], lineup["total"]) == ([shown[0].id], 1)
    for rooms in *hidden, shown:
        await finish(*rooms)
    recent = await look(host, "watch.replays")
    assert [each["room"] for each in recent["items"]] == [shown[0].id]
    assert not any(secret in str([lineup, recent]) for secret in ("Secret tech", "Moles", waiting.id))


async def test_replays_by_team(host, monkeypatch):
    monkeypatch.setattr(replays, "ROWS", 2)
    played = [
        await race(host, each) for each in [("Foxes", "Owls"), ("Owls", "Owls"), ("Foxes", "Hares")] * 2
    ]
    closed = played.pop()
    await host.server.rooms.run(closed[0].id, lambda room: room.close("closed"))
    for rooms in reversed(played):
        host.time.seconds += 1
        await finish(*rooms)
    first = await look(host, "watch.replays", team="Foxes")
    rest = await look(host, "watch.replays", team="Foxes", after=first["next"])
    assert [each["room"] for each in first["items"] + rest["items"]] == [played[at][0].id for at in (0, 2, 3)]
    assert (first["teams"], rest["next"]) == ([["Owls", 4], ["Foxes", 3], ["Hares", 1]], None)
    assert first["items"][0]["winners"] == [played[0][0].seat]
    await host.server.rooms.run(played[0][0].id, lambda room: room.close("expired"))
    assert played[0][0].id not in str(await look(host, "watch.replays"))


async def test_a_listed_events_tables_say_what_they_are_for(host):
    await host.start(with_events(ladders=ladders))
    evening = await Evening.start(host, 2, private=False, title="Friday {night}")
    rooms = [await each.resume(evening.invitation().strip("/")) for each in evening.players.values()]
    await rooms[0].until(lambda: rooms[0].seq)
    [match] = (await look(host, "watch.live"))["matches"]
    assert (match["room"], match["occasion"]) == (rooms[0].id, "Friday {night}, Round 1")


async def test_a_faulty_standing_costs_only_its_words_and_looking_writes_nothing(host):
    class Faulty(Offer):
        @hookimpl
        def watch_standings(self):
            return [("sticks", lambda game, view: {"tension": view["sticks"]})]

    await host.start(with_ladders(faulty=Faulty(SticksType())))
    await host.match("sticks")
    eve, writes = await host.client("Eve"), []
    host.server.journal.on_write.append(writes.append)
    [match] = (await eve.call("watch.live"))["matches"]
    assert (match["game"], match["standing"]["tension"], writes) == ("sticks", 0, [])


async def test_a_duels_round_and_health(host):
    await host.start(only(duel=duel, keywords=lotcast_keywords, starter=lotcast_starter, ladders=ladders))
    ann = await (await host.client("Ann")).create("duel", "Moth Court")
    bob = await (await host.client("Bob")).join(ann.invitation, "Kite Pirates")
    await bob.until(lambda: bob.seq)
    [match] = (await look(host, "watch.live"))["matches"]
    game, view = host.server.plugins.registry.games["duel"], bob.view
    team = {key: card for key, card in view["cards"].items() if card["owner"] == 0 and "health" in card}
    whole = sum(game.library.printed[card["code"]].health for card in team.values())
    assert match["standing"]["stage"] == "Setup" and match["standing"]["scores"][0] == [whole, whole]
    assert match["players"][ann.seat]["team"] == game.summary(game.check_entry("Moth Court", {}))["team"]

    (fallen, card), (hurt, _), *_ = team.items()
    view["cards"][fallen] = {"code": card["code"], "zone": "aside", "owner": 0, "defeated": True}
    view["cards"][hurt]["damage"] = 2
    view["status"] |= {"phase": "action", "round": 3}
    [(_, standing)] = duel.watch_standings()
    later = standing(game, view)
    assert (later["stage"], later["scores"][0]) == ("Round 3", [whole - card["health"] - 2, whole])
