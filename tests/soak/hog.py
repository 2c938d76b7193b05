"""One guest who asks for one kind of costly thing, as fast as the limits allow.

It prints a line when it is ready, and goes on until its input ends. `fairness.py` runs it on loopback.
"""

import asyncio
import itertools
import json
import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random
from urllib.parse import urlsplit

import httpx
import orjson
import uvloop
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from lotcast.hosting import Limits
from lotcast_client import Client
from lotcast_protocol.errors import Refused

PROSE = "\n".join(
    f"It was the {n}th evening of the long dusk, and nobody had brought a deck." for n in range(14)
)
LARGE = [0] * 120_000
IN_FLIGHT = 64


class Line:
    """One of the guest's connections. It reads everything, and decodes only the replies."""

    def __init__(self, guest, socket):
        self.guest, self.socket, self.replies = guest, socket, {}
        self.reading = asyncio.create_task(self.read())

    async def read(self):
        with suppress(ConnectionClosed):
            while True:
                data = await self.socket.recv(decode=False)
                if not data.startswith((b'{"type":"update', b'{"type":"feature', b'{"type":"snapshot')):
                    message = orjson.loads(data)
                    if reply := self.replies.pop(message.get("id"), None):
                        reply.set_result(message)

    async def ask(self, type, **fields):
        number = next(self.guest.ids)
        reply = self.replies[number] = asyncio.get_running_loop().create_future()
        await self.socket.send(orjson.dumps({"type": type, "id": number, **fields}), text=True)
        message = await reply
        self.guest.asked[f"{fields['name'] if type == 'call' else type} {message.get('code', 'done')}"] += 1
        return message

    def call(self, name, room=None, /, **arguments):
        return self.ask("call", name=name, arguments=arguments, **{"room": room} if room else {})


class Guest:
    def __init__(self, url, scale):
        self.url, self.scale, self.token = url, scale, None
        self.ids, self.asked = itertools.count(1), Counter()

    def some(self, number):
        return range(max(2, int(number * self.scale)))

    async def line(self, *, stranger=False):
        line = Line(self, await connect(self.url, compression=None, max_size=None, ping_interval=None))
        welcome = await line.ask("hello", protocol=1, token=None if stranger else self.token)
        line.token = welcome["token"]
        self.token = self.token or welcome["token"]
        return line

    async def lines(self):
        return [await self.line() for _ in self.some(Limits.connections_per_user - 2)]


async def forever(act):
    while True:
        await act()


async def repeat(act, at_once=IN_FLIGHT):
    print("ready", flush=True)
    await asyncio.gather(*(forever(act) for _ in range(at_once)))


def in_turn(acts):
    turns = itertools.cycle(acts)
    return lambda: next(turns)()


async def duel(line, bots=("standard",), **create):
    room = (await line.ask("create", game="duel", bots=[{"name": it} for it in bots], **create)).get("room")
    if room:
        await line.ask("ready", room=room)
    return room


async def prose_as_decks(guest, line):
    source = {"source": PROSE}
    asks = [
        lambda: line.ask("create", game="duel", entry=PROSE),
        lambda: line.ask("query", game="duel", name="deck", arguments=source),
        lambda: line.ask("query", game="duel", name="deck", arguments={"source": PROSE * 60}),
        lambda: line.call("quick.match", game="duel", entry=PROSE),
    ]
    await repeat(in_turn(asks))


async def opening_and_ending_duels(guest, line):
    async def once():
        if room := await duel(line, ["random"] * 3, table={"clock": {}, "undo": True, "caster": {}}):
            await line.ask("concede", room=room)
            await line.ask("leave", room=room)

    await repeat(once)


async def rooms_of_bots(guest, line):
    for number in guest.some(190):
        await line.ask("concede", room=await duel(line, ["standard" if number % 2 else "random"] * 3))
    await repeat(asyncio.Event().wait)


async def loading_rooms(guest, line):
    rooms = [await duel(line, ["random"] * 3) for _ in guest.some(190)]
    for room in rooms:
        await line.ask("leave", room=room)
    await repeat(in_turn([partial(line.ask, "look", room=room) for room in rooms]))


async def long_match(guest, updates):
    """Declares an action and cancels it, over and over. Gives the room, unfinished."""
    client = await Client(guest.url, token=guest.token).__aenter__()
    room, rng = await client.create("duel", bots=[{"name": "random"}]), Random(1)
    answered = declared = (None, None)
    async for prompt in room.prompts():
        options = getattr(prompt, "options", [])
        if room.seq >= updates:
            return room
        if prompt.cancellable:
            await room.cancel(prompt)
            guest.asked["cancel done"] += 1
            declared = answered
        else:
            answered = declared if declared[0] == options else (options, prompt.random(rng))
            await room.answer(prompt, answered[1])
            guest.asked["answer done"] += 1
    return await long_match(guest, updates)


async def declaring_and_cancelling(guest, line):
    await repeat(lambda: long_match(guest, 10**9), 16)


async def replays_of_a_long_match(guest, line):
    room = await long_match(guest, len(guest.some(13_000)))
    asks = [
        lambda: line.call("replay.get", room=room.id, seat=room.seat),
        lambda: line.call("replay.get", room=room.id),
        lambda: line.call("replay.more", room=room.id, seat=room.seat, after=room.seq // 2),
        lambda: line.call("replay.more", room=room.id, after=0),
        lambda: line.ask("history", room=room.id),
        lambda: line.ask("watch", room=room.id, seq=0),
        lambda: line.ask("resume", room=room.id, seq=max(0, room.seq - 200)),
    ]
    ending = asyncio.create_task(room.concede())  # Ending it reads all of it, so that is measured too.
    ask = in_turn(asks)
    await repeat(lambda: ask() if ending.done() else ending)


async def chat_to_a_crowd(guest, line):
    room = await duel(line)
    for other in await guest.lines():
        await other.ask("watch", room=room)
    await repeat(lambda: line.call("chat.say", room, text="😀" * 300), 8)


async def a_busy_chronicle(guest, line):
    room = (await line.ask("create", game="chronicle"))["room"]
    await repeat(
        lambda: line.ask("command", room=room, name="configure", arguments={"title": f"T{next(guest.ids)}"})
    )


async def large_messages(guest, line):
    turns = itertools.cycle(await guest.lines())
    await repeat(lambda: next(turns).ask("save", key="large", value=LARGE), 256)


async def documents_and_lists(guest, line):
    for number in guest.some(100):
        await line.ask("save", key=f"deck {number}", value="x" * 16_000)
        await line.ask("create", game="duel")
    asks = [
        lambda: line.ask("documents"),
        lambda: line.ask("list", limit=100),
        lambda: line.ask("save", key="deck 0", value="y" * 16_000),
        lambda: line.ask("rename", name="Hog"),
        lambda: line.ask("pair"),
    ]
    await repeat(in_turn(asks))


async def every_feature(guest, line):
    table = {"clock": {}, "undo": True, "caster": {}, "series": {}}

    async def once():
        if room := await duel(line, table=table):
            await line.ask("join", room=room)
            for name in "undo.ask", "caster.ask", "caster.feed", "replay.release", "replay.share":
                await line.call(name, room)
            await line.call("undo.answer", room, agree=True)
            await line.call("caster.approve", room, user="nobody")
            await line.call("chat.mute", room, user="nobody")
            await line.ask("concede", room=room)
            await line.call("series.again", room, entry=PROSE)
            await line.call("series.decline", room)
            await line.ask("leave", room=room)

    await repeat(once)


async def passwords_and_the_lobby(guest, line):
    await line.call("accounts.claim", name="Hog", password="a long password")
    for other in await guest.lines():
        await other.call("lobby.follow")
        await other.call("accounts.follow")

    async def as_a_stranger(name, /, **arguments):
        stranger = await guest.line(stranger=True)
        await stranger.call(name, **arguments)
        stranger.socket.transport.abort()

    asks = [
        lambda: as_a_stranger("accounts.claim", name=f"Hog {next(guest.ids)}", password="a long password"),
        lambda: as_a_stranger("accounts.sign_in", name="Hog", password="a wrong password"),
        lambda: as_a_stranger("lobby.say", text="😀" * 300),
        lambda: as_a_stranger("moderation.report", who="Hog", reason="x" * 500),
        lambda: line.ask("rename", name=f"Hog {next(guest.ids)}"),
        lambda: line.call("accounts.export", part="rooms"),
    ]
    await repeat(in_turn(asks), 16)


async def the_workshop(guest, line):
    def query(name, **arguments):
        return line.ask("query", game="duel", name=name, arguments=arguments)

    asks = [
        lambda: query("suggest", format="all", seed=next(guest.ids), count=4),
        lambda: query("fit", format="all"),
    ]
    await repeat(in_turn(asks))


async def testing_decks(guest, line):
    """As a dozen guests, since each user's tests wait for one another."""
    turns = itertools.cycle([await guest.line(stranger=True) for _ in guest.some(12)])
    decks = {"deck": "Kite Pirates", "against": "Moth Court"}

    async def once():
        if "code" in await next(turns).call("duel.test", **decks, seed=next(guest.ids)):
            await asyncio.sleep(0.05)  # Refusals would soon use up the rate of calls, and end the load.

    await repeat(once, 16)


async def hints_and_chances(guest, line):
    async def once():
        async with Client(guest.url) as client:
            room, rng = await client.create("duel", bots=[{"name": "random"}]), Random(1)
            async for prompt in room.prompts():
                if rng.random() < 0.1:
                    await room.hint(prompt)
                    guest.asked["hint done"] += 1
                await room.answer(prompt, prompt.random(rng))
            for _ in range(30):
                await line.call("replay.chances", room=room.id)

    await repeat(once, 4)


async def histories_and_the_watch_page(guest, line):
    for number in guest.some(190):
        room = await duel(line, ["random"])
        await line.call("duel.report", room=room, text="x" * 1_000)
        if number % 2:
            await line.ask("concede", room=room)
    names = (
        "history.matches",
        "history.record",
        "watch.live",
        "watch.replays",
        "events.mine",
        "ladder.seasons",
    )
    await repeat(in_turn([partial(line.call, name) for name in names]))


async def a_crowded_event(guest, line):
    options = {"title": "Hogs", "break_minutes": 0}
    room = (await line.ask("create", game="tournament", options=options, private=True))["room"]
    code = await code_of(line, room)
    entrants = [await guest.line(stranger=True) for _ in guest.some(512)]
    for each in entrants:
        await each.ask("watch", room=room, code=code)
        await each.call("entry.register", room)
        await each.call("entry.check_in", room)
    await line.call("staff.start", room)
    asks = [
        lambda: line.call("export.json", room),
        lambda: line.call("export.csv", room, sheet="pairings"),
        lambda: line.call("staff.announce", room, text=f"Notice {next(guest.ids)}"),
        lambda: entrants[next(guest.ids) % len(entrants)].call("entry.drop", room),
    ]
    await repeat(in_turn(asks), 16)


def example(schema, definitions):
    """A value that fits: the longest text, and only the fields that are required."""
    if "$ref" in schema:
        return example(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if choices := schema.get("anyOf") or schema.get("enum"):
        return example(choices[0], definitions) if "anyOf" in schema else choices[0]
    if schema.get("type") == "object":
        return {name: example(schema["properties"][name], definitions) for name in schema.get("required", ())}
    plain = {"string": "x" * schema.get("maxLength", 100), "boolean": True, "array": []}
    return plain.get(schema.get("type"), schema.get("minimum", 0))


async def every_published_call(guest, line):
    """In turn at a duel, at the guest's own event and at its table, and outside any room."""
    async with httpx.AsyncClient() as http:
        published = (
            await http.get(guest.url.replace("ws", "http", 1).removesuffix("ws") + "calls.schema.json")
        ).json()
    others = [await guest.line(stranger=True) for _ in range(2)]

    async def call_all(kind, room=None):
        for name, schema in published[kind].items():
            if name not in ("accounts.sign_out", "accounts.delete"):  # They would end the guest's session.
                await line.call(name, room, **example(schema, schema.get("$defs")))

    async def in_rooms():
        if room := await duel(line):
            await call_all("room", room)
            await line.ask("concede", room=room)
        with suppress(Refused):
            async with Client(guest.url, token=guest.token) as organiser:
                event = await organiser.create("tournament", options={"title": "Hogs"}, private=True)
                for each in others:
                    await each.ask("watch", room=event.id, code=event.code)
                    await each.call("entry.register", event.id)
                    await each.call("entry.check_in", event.id)
                await event.call("staff.start")
            for table in (await others[0].ask("list", mine=True, status="waiting")).get("rooms", ()):
                await line.ask("watch", room=table["room"], code=(await code_of(others[0], table["room"])))
                await call_all("room", table["room"])
            await line.ask("resume", room=event.id)
            await call_all("room", event.id)

    await asyncio.gather(repeat(in_rooms, 3), forever(partial(call_all, "lobby")))


async def code_of(line, room):
    async with Client(line.guest.url, token=line.token) as client:
        return (await client.resume(room)).code


async def floods_of_pings(guest, line):
    burst = Frame(Opcode.PING, b"").serialize(mask=True) * 2_000
    lines = await guest.lines()

    async def flood():
        for each in lines:
            if not each.socket.transport.is_closing() and not each.socket.transport.get_write_buffer_size():
                each.socket.transport.write(burst)
        await asyncio.sleep(1)

    await repeat(flood, 1)


async def reconnecting(guest, line):
    async def once():
        (await guest.line()).socket.transport.abort()

    await repeat(once)


async def pages(guest, line):
    paths = itertools.cycle(["/games/duel/catalogue.json", "/metrics", "/protocol.schema.json", "/"])

    async def once():
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(guest.url).port)
        writer.write(f"GET {next(paths)} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        await reader.read()
        writer.close()
        guest.asked["page done"] += 1

    await repeat(once)


KINDS = {
    each.__name__: each
    for each in (
        *(prose_as_decks, opening_and_ending_duels, rooms_of_bots, loading_rooms, declaring_and_cancelling),
        *(replays_of_a_long_match, chat_to_a_crowd, a_busy_chronicle, large_messages, documents_and_lists),
        *(passwords_and_the_lobby, the_workshop, histories_and_the_watch_page, a_crowded_event),
        *(testing_decks, hints_and_chances),
        *(every_feature, every_published_call, floods_of_pings, reconnecting, pages),
    )
}


async def main(url, kind, scale):
    guest = Guest(url, float(scale))
    busy = asyncio.create_task(KINDS[kind](guest, await guest.line()))
    await asyncio.wait(
        [busy, asyncio.create_task(asyncio.to_thread(sys.stdin.read))], return_when="FIRST_COMPLETED"
    )
    if busy.done():
        busy.result()
    print(json.dumps(guest.asked), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
