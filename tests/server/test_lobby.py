import asyncio

from tests.support.play import play_out


async def test_a_token_continues_its_session_and_is_stored_only_as_a_hash(host):
    first = (await host.wire("Ann")).welcome
    await host.start()
    again = (await host.wire(token=first["token"])).welcome
    assert (again["user"], again["name"]) == (first["user"], "Ann")
    stored = b"".join(path.read_bytes() for path in host.folder.iterdir())
    assert first["user"].encode() in stored
    assert first["token"].encode() not in stored


async def test_hello_is_checked(host):
    wire = await host.wire()
    assert (await wire.ask("hello", protocol=2))["code"] == "unsupported"
    assert (await wire.ask("hello", protocol=1, token="guess"))["code"] == "unauthorized"
    assert (await wire.ask("hello", protocol=1, name="\x1b[2J"))["code"] == "illegal"
    assert (await wire.ask("hello", protocol=1))["type"] == "welcome"
    assert (await wire.ask("hello", protocol=1))["code"] == "illegal"


async def test_requests_may_be_sent_without_waiting_for_replies(host):
    wire = await host.wire()
    await wire.send("hello", protocol=1)
    for number in range(200):
        await wire.send("list", id=number)
    assert {(await wire.next()).get("id") for _ in range(201)} == {None, *range(200)}


async def test_the_list_is_paged_newest_first_and_leaves_out_private_rooms(host):
    ann, bob = await host.wire("Ann"), await host.wire("Bob")
    public = [(await ann.ask("create", game="lots"))["room"] for _ in range(4)]
    private = (await ann.ask("create", game="lots", private=True))["room"]
    board = (await bob.ask("create", game="board"))["room"]

    async def listed(wire, **query):
        page = await wire.ask("list", **query)
        return [each["room"] for each in page["rooms"]], page.get("next")

    newest, before = await listed(bob, game="lots", limit=2)
    assert newest == public[:1:-1]
    assert await listed(bob, game="lots", limit=2, before=before) == (public[1::-1], None)
    assert await listed(ann, status="playing") == ([board], None)
    assert await listed(ann, mine=True) == ([private, *public[::-1]], None)


async def test_a_private_room_looks_like_no_room_without_its_code(host):
    ann, bob = await host.wire("Ann"), await host.wire("Bob")
    room = (await ann.ask("create", game="lots", private=True))["room"]
    absent = await bob.ask("watch", room="nowhere")
    for kind, fields in [("join", {"code": "wröng"}), ("watch", {}), ("resume", {}), ("concede", {})]:
        reply = await bob.ask(kind, room=room, **fields)
        assert (reply["code"], reply["message"]) == ("not_found", absent["message"])
    await bob.ask("watch", room=room, code=ann.room["code"])
    assert "code" not in bob.room
    await bob.ask("join", room=room, code=ann.room["code"])
    assert bob.room["seat"] == 1


async def test_a_room_that_cannot_be_made_leaves_nothing_behind(host):
    ann = await host.wire("Ann")
    for fields, code in [
        ({"game": "chess"}, "not_found"),
        ({"game": "lots", "entry": "bad"}, "illegal"),
        ({"game": "lots", "seats": 5}, "illegal"),
        ({"game": "lots", "bots": [{"name": "genius"}]}, "not_found"),
        ({"game": "lots", "seats": 2, "bots": [{"name": "random"}] * 2}, "illegal"),
        ({"game": "board", "options": {"x": 1}}, "illegal"),
    ]:
        assert (await ann.ask("create", **fields))["code"] == code
    assert ((await ann.ask("list", mine=True))["rooms"], host.server.rooms.rooms) == ([], {})


async def test_leaving_before_the_start_frees_the_seat_and_the_last_to_go_closes_the_room(host):
    ann, bob = await host.wire("Ann"), await host.wire("Bob")
    room = (await ann.ask("create", game="lots"))["room"]
    await bob.ask("join", room=room)
    await ann.ask("leave", room=room)
    await bob.catch_up()
    assert (bob.room["seat"], len(bob.room["info"]["players"])) == (0, 1)
    await bob.ask("leave", room=room)
    assert (await ann.ask("join", room=room))["code"] == "not_found"
    assert (await ann.ask("list"))["rooms"] == []


async def test_three_players_are_seated_at_random_and_each_sees_their_own_hand(host):
    clients = [await host.client(name) for name in ("Ann", "Bob", "Cy")]

    async def hosts_seat():
        first = await clients[0].create("lots", seats=3, options={"goal": 1})
        rooms = [first, *[await each.join(first.invitation) for each in clients[1:]]]
        await play_out(*rooms)
        for client, room in zip(clients, rooms, strict=True):
            assert room.info.players[room.seat].name == client.welcome.name
            assert [int(seat) for seat, each in room.view["seats"].items() if "hand" in each] == [room.seat]
        return first.seat

    # Twenty fair draws all agree once in a billion runs.
    assert len(set(await asyncio.gather(*(hosts_seat() for _ in range(20))))) > 1


async def test_a_room_leaves_memory_when_nobody_follows_it(host):
    ann, bob = await host.match()
    await ann.leave()
    assert list(host.server.rooms.rooms) == [ann.id]
    await bob.leave()
    assert host.server.rooms.rooms == {}
