from lotcast_protocol.errors import Code
from tests.support.hosting import with_tables
from tests.support.play import refusal
from tests.support.wire import seated


async def speak(host, wire, room, text):
    host.time.seconds += 1
    return await wire.ask("call", room=room, name="chat.say", arguments={"text": text})


async def heard(wire):
    await wire.catch_up()
    return [line["text"] for line in wire.features.get("chat", {"lines": []})["lines"]]


async def test_players_hear_spectators_only_after_the_match_even_by_watching(host):
    ann, bob, room = await seated(host)
    eve, disguised = await host.wire("Eve"), await host.wire(token=ann.welcome["token"])
    for wire in eve, disguised:
        await wire.ask("watch", room=room)
    await speak(host, eve, room, "He is bluffing")
    await ann.catch_up()
    assert ann.features == {}
    await speak(host, bob, room, "Good luck")
    await speak(host, eve, room, "Really")
    assert [await heard(each) for each in (ann, disguised)] == [["Good luck"]] * 2
    assert sum(each["type"] == "feature" for each in ann.received) == 1
    await bob.ask("concede", room=room)
    assert await heard(ann) == await heard(eve) == ["He is bluffing", "Good luck", "Really"]


async def test_a_mute_is_one_users_and_lasts(host):
    ann, bob, room = await seated(host)
    await ann.ask("call", room=room, name="chat.mute", arguments={"user": bob.welcome["user"]})
    await speak(host, bob, room, "Hurry up")
    assert [(await speak(host, bob, room, text))["code"] for text in ("\x1b[2J", "x" * 301)] == [
        "illegal",
        "malformed",
    ]
    assert (await heard(ann), await heard(bob)) == ([], ["Hurry up"])
    await host.start(with_tables())
    ann = await host.wire(token=ann.welcome["token"])
    await ann.ask("resume", room=room)
    assert await heard(ann) == []
    await ann.ask(
        "call", room=room, name="chat.mute", arguments={"user": bob.welcome["user"], "muted": False}
    )
    assert await heard(ann) == ["Hurry up"]


async def test_a_table_can_refuse_spectators_and_their_replays(host):
    ann, bob = await host.match(table={"spectators": False})
    eve = await host.client()
    assert (await eve.look(ann.id)).table == {"spectators": False}
    assert await refusal(eve.watch(ann.id)) is Code.FORBIDDEN
    await bob.concede()
    assert await refusal(eve.replay(ann.id)) is Code.FORBIDDEN


async def test_a_line_costs_a_line_to_a_client_that_takes_patches(host):
    ann, _ = await host.match()
    talker, sdk = [await (await host.client()).watch(ann.id) for _ in range(2)]
    new, released = await host.wire("New", feature_patches=True), await host.wire("Released")
    for wire in new, released:
        await wire.ask("watch", room=ann.id)
    for number in range(120):
        host.time.seconds += 1
        await (ann if number % 3 else talker).call("chat.say", text=f"This is line {number}.")
        if number == 100:
            await new.ask("call", room=ann.id, name="chat.mute", arguments={"user": "nobody"})
    for wire in new, released:
        await wire.catch_up()
    lines = released.features["chat"]["lines"]
    await sdk.until(lambda: sdk.features["chat"]["lines"] == lines)
    assert (len(lines), new.features["chat"]) == (90, {"lines": lines, "muted": ["nobody"]})
    assert max(len(text) for text in new.texts if '"feature' in text and "welcome" not in text) <= 512
    assert "feature_patch" not in {message["type"] for message in released.received}
