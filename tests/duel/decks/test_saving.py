"""A save that names what it replaces."""

from lotcast.records import Document
from lotcast_protocol.errors import Code
from tests.support.play import refusal


async def test_only_one_of_two_tabs_saves_over_what_both_read(host):
    first = await host.client()
    second = await host.client(token=first.welcome.token)
    await first.save("deck", {"a": 1, "b": 2}, expected=None)
    assert await refusal(second.save("deck", 0, expected=None)) is Code.LATE
    await first.save("deck", "mine", expected={"b": 2, "a": 1})
    await first.save("deck", "mine", expected={"b": 2, "a": 1})  # Sent again, after a lost reply.
    for value in "theirs", None:
        assert await refusal(second.save("deck", value, expected={"a": 1, "b": 2})) is Code.LATE
    assert await second.documents() == {"deck": "mine"}
    await second.save("deck", None, expected="mine")
    assert await first.documents() == {}


async def test_another_node_that_writes_after_the_check_still_wins(host, monkeypatch):
    client = await host.client()
    write = host.store.write

    async def overtaken(writes):
        await write([Document(client.welcome.user, "deck", b'"theirs"')])
        return await write(writes)

    monkeypatch.setattr(host.store, "write", overtaken)
    assert await refusal(client.save("deck", "mine", expected=None)) is Code.LATE
    assert await client.documents() == {"deck": "theirs"}
