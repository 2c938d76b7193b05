"""A client that shares no code with the SDK, and checks each frame against the published schema."""

import itertools
import json

import jsonpatch
from jsonschema import Draft202012Validator
from websockets.asyncio.client import connect

from lotcast_protocol.schema import protocol_schema

SCHEMA = protocol_schema()


def validate(message, side):
    """Check a `Request` or a `Message`."""
    definition = SCHEMA["$defs"][side]["discriminator"]["mapping"][message["type"]]
    Draft202012Validator({"$ref": definition, "$defs": SCHEMA["$defs"]}).validate(message)


class Wire:
    def __init__(self, socket):
        self.socket = socket
        self.received, self.texts = [], []
        self.validating = True
        self.features = {}
        self.room = self.latest = self.view = None
        self._ids = itertools.count(1)

    @classmethod
    async def open(cls, url):
        return cls(await connect(url))

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def next(self):
        text = await self.socket.recv()
        assert isinstance(text, str)
        message = json.loads(text)
        if self.validating:
            validate(message, "Message")
        self.texts.append(text)
        self.received.append(message)
        if message["type"] == "room":
            self.room = message
        elif message["type"] == "feature":
            self.features[message["name"]] = message["state"]
        elif message["type"] == "feature_patch":
            name = message["name"]
            self.features[name] = jsonpatch.apply_patch(self.features[name], message["ops"])
        elif message["type"] == "snapshot":
            self.latest, self.view = message, message["view"]
        elif message["type"] == "update":
            assert message["seq"] == self.latest["seq"] + 1
            self.latest, self.view = message, jsonpatch.apply_patch(self.view, message["ops"])
        return message

    async def ask(self, type, **fields):
        """Send a request, and read up to its reply."""
        request_id = next(self._ids)
        await self.send(type, id=request_id, **fields)
        while True:
            message = await self.next()
            acknowledged = "prompt" in fields and message.get("answered") == fields["prompt"]
            if message.get("id") == request_id or acknowledged:
                return message

    async def catch_up(self):
        """Read all that the server has sent so far."""
        await self.ask("list", limit=1)


async def seated(host, game="lots", **create):
    """Two bare players in a match that has begun, and its id."""
    ann, bob = await host.wire("Ann"), await host.wire("Bob")
    room = (await ann.ask("create", game=game, **create))["room"]
    await bob.ask("join", room=room, code=ann.room.get("code"))
    await ann.ask("ready", room=room, randomness="from Ann")
    await bob.ask("ready", room=room, randomness="from Bob")
    await ann.catch_up()
    return ann, bob, room
