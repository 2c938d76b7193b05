import pytest

from lotcast_accounts import plugin as accounts
from lotcast_client import history
from lotcast_history import ownership, reading
from lotcast_protocol.errors import Code
from tests.accounts.support import PASSWORD, claimed, hash_cheaply
from tests.history.support import catch_up, play, remove, rooms, with_history
from tests.support.play import refusal


@pytest.fixture(autouse=True)
async def with_accounts(host, monkeypatch):
    hash_cheaply(monkeypatch)
    monkeypatch.setattr(reading, "MATCHES_PER_READ", 2)
    monkeypatch.setattr(ownership, "MATCHES_PER_STEP", 2)
    monkeypatch.setattr(ownership, "STEPS_AT_ONCE", 2)
    await host.start(with_history(accounts=accounts))


async def test_a_guests_matches_so_far_join_the_accounts_page_and_export(host):
    first, second, bob = [await host.client(name) for name in ("One", "Two", "Bob")]
    ann = await claimed(host, "Ann")
    played = [(await play(host, each, bob, private=True)).id for each in (first, ann, second, ann, first)][
        ::-1
    ]
    await second.account.merge(first.welcome.token)
    for _ in range(2):
        await ann.account.merge(second.welcome.token)
    for guest in first, second:
        await play(host, guest, bob)
    assert await rooms(ann) == played
    latest = await anext(history.matches(ann))
    assert (await ann.replay(latest["replay"])).info.room == played[0]
    await remove(host, played.pop(0))
    assert [each["room"] for each in (await ann.account.export())["history"]] == played
    public = await play(host, ann, bob)
    assert await rooms(bob, "aNN") == [public.id]


async def test_a_deleted_account_leaves_no_history_and_no_name_in_its_opponents(host):
    guest, bob, ann = await host.client("One"), await host.client("Bob"), await claimed(host, "Ann")
    user = ann.welcome.user
    for each in guest, *[ann] * 5:
        await play(host, each, bob)
    await ann.account.merge(guest.welcome.token)
    later = await play(host, guest, await host.client())
    unfinished = await bob.join((await ann.create("lots", "Aggro: Rey")).id, "Mill: Jabba")
    await ann.account.delete(PASSWORD)
    await unfinished.finished()
    await ownership.sweep(host.server)
    await catch_up(host)
    assert (await refusal(rooms(bob, user)), await rooms(guest)) == (Code.NOT_FOUND, [later.id])
    opponents = [each["players"][0] async for each in history.matches(bob)]
    assert [(it["name"], it["user"], it["team"]) for it in opponents] == [("Deleted player", None, "Rey")] * 7
    host.time.seconds += ownership.SWEPT_FOR_SECONDS + 1
    await ownership.sweep(host.server)
    assert await host.store.count(ownership.DELETED_OWNER) == 0
