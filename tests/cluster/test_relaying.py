import asyncio


async def test_a_user_with_requests_relayed_both_ways_at_once_is_answered(nodes):
    one, two = await nodes.add(), await nodes.add()
    here = await one.client()
    there = await two.client(token=here.welcome.token)
    mine, theirs = [[await client.create("lots") for _ in range(20)] for client in (here, there)]
    crossing = [client.resume(room.id) for client, rooms in ((here, theirs), (there, mine)) for room in rooms]
    assert [room.seat for room in await asyncio.gather(*crossing)] == [0] * 40


async def test_chat_reaches_another_nodes_client_as_patches(nodes):
    one, two = await nodes.add(), await nodes.add()
    ann, _ = await one.match()
    eve = await two.wire("Eve", feature_patches=True)
    await eve.ask("watch", room=ann.id)
    for number in range(10):
        await ann.call("chat.say", text=f"This is line {number}.")
    await eve.ask("look", room=ann.id)
    assert eve.features["chat"] == ann.features["chat"]
    assert eve.received[-2]["type"] == "feature_patch"
