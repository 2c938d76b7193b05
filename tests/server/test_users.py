from lotcast.sessions.auth import PAIRING_SECONDS
from lotcast_documents import MAX_DOCUMENT_BYTES, MAX_DOCUMENTS
from lotcast_protocol.errors import Code
from tests.support.hosting import Time
from tests.support.play import refusal


async def test_a_pairing_code_carries_an_identity_once_and_a_new_name_reaches_both_devices(host):
    laptop = await host.client("Ann")
    withdrawn, code = await laptop.pair(), await laptop.pair()
    phone = await host.client(token=code)
    assert (phone.welcome.user, phone.welcome.token in (code, laptop.welcome.token)) == (
        laptop.welcome.user,
        False,
    )
    assert [await refusal(host.client(token=each)) for each in (withdrawn, code)] == [Code.UNAUTHORIZED] * 2
    assert await refusal(phone.rename("\x1b")) is Code.ILLEGAL
    await phone.rename("Anna")
    assert (await phone.create("lots")).info.players[0].name == "Anna"
    assert (await host.client(token=laptop.welcome.token)).welcome.name == "Anna"


async def test_a_pairing_code_expires(host):
    time = host.server.clock.now = Time()
    code = await (await host.client()).pair()
    time.seconds += PAIRING_SECONDS + 1
    assert await refusal(host.client(token=code)) is Code.UNAUTHORIZED


async def test_documents_are_a_users_own_and_last(host):
    ann = await host.client()
    for key, value in ("deck/a", {"cards": [1]}), ("deck/b", "text"), ("sound", False), ("deck/b", None):
        await ann.save(key, value)
    await host.start()
    assert await ann.documents() == {"deck/a": {"cards": [1]}, "sound": False}
    assert list(await ann.documents("deck/")) == ["deck/a"]
    assert await (await host.client()).documents() == {}
    assert await refusal(ann.save("big", "x" * MAX_DOCUMENT_BYTES)) is Code.ILLEGAL


async def test_the_number_of_documents_is_limited_even_for_requests_sent_together(host):
    wire = await host.wire("Ann")
    for number in range(MAX_DOCUMENTS + 20):
        await wire.send("save", key=str(number), value=1)
    replies = [(await wire.next())["type"] for _ in range(MAX_DOCUMENTS + 20)]
    assert replies.count("result") == MAX_DOCUMENTS
    assert (await wire.ask("save", key="more", value=1))["code"] == "full"
    assert (await wire.ask("save", key="0", value=2))["type"] == "result"


async def test_my_unfinished_matches_and_my_results_can_be_listed(host):
    ann, bob = await host.client(), await host.client()
    waiting, playing, lost = [await ann.create("lots") for _ in range(3)]
    for room in playing, lost:
        await bob.join(room.id)
    await lost.concede()
    unfinished = [each.room async for each in ann.rooms(mine=True, status=["waiting", "playing"])]
    assert unfinished == [playing.id, waiting.id]
    assert [each.result async for each in ann.rooms(mine=True, status="finished")] == [lost.result]
