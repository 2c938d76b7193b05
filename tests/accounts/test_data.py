"""Merging, exporting, and what other plugins add to them."""

import json

from lotcast import hookimpl
from lotcast.features import Feature
from lotcast_accounts.calls import data
from lotcast_protocol.errors import Code
from tests.accounts.support import PASSWORD, claimed, refusal, with_accounts
from tests.support.hosting import with_tables


class Paired(Feature):
    name = "paired"
    setting = bool
    keeps_seats = True


class Diary:
    def __init__(self):
        self.asked = []

    @hookimpl
    def lotcast_features(self):
        return [Paired]

    @hookimpl(optionalhook=True)
    def accounts_exports(self):
        async def pages(desk, user, after):
            return ([f"{user} 2"], None) if after else ([f"{user} 1"], "more")

        return [("diary", pages)]

    @hookimpl(optionalhook=True)
    def accounts_merges(self):
        return [self.note]

    @hookimpl(optionalhook=True)
    def accounts_deletions(self):
        return [self.note]

    async def note(self, desk, *users):
        self.asked.append(users)


async def test_signing_in_brings_a_guests_decks_and_loses_none_to_a_clash(here):
    await here.start(with_accounts(diary=(diary := Diary())))
    ann, guest = await claimed(here, "Ann"), await here.client()
    for client, decks in (ann, {"a": 1, "b": 1}), (guest, {"a": 1, "b": 2, "c": 3}):
        for key, value in decks.items():
            await client.save(key, value)
    table, before = await guest.create("lots"), guest.welcome
    await guest.account.sign_in("Ann", PASSWORD)
    assert sorted((key[0], value) for key, value in (await ann.documents()).items()) == [
        *(("a", 1), ("b", 1), ("b", 2), ("c", 3))
    ]
    left = await guest.account.holdings(guest.account.former_token)
    assert (left.documents, left.unfinished) == (0, 1)
    await (await here.client(token=before.token)).resume(table.id)
    await ann.account.delete(PASSWORD)
    assert diary.asked == [(before.user, ann.welcome.user), (ann.welcome.user,)]


async def test_pairing_the_wrong_way_round_loses_nothing(here):
    laptop, phone = await here.client(), await here.client()
    await laptop.save("deck", "mine")
    tablet = await here.client(token=await laptop.pair())
    assert (await refusal(laptop.account.adopt("a wrong code"))).code is Code.UNAUTHORIZED
    await laptop.account.adopt(await phone.pair())
    await laptop.account.merge(laptop.account.former_token)
    assert laptop.welcome.user == phone.welcome.user
    assert await laptop.documents() == await tablet.documents() == {"deck": "mine"}


async def test_a_merge_that_does_not_fit_moves_nothing_and_no_account_can_be_merged(here, monkeypatch):
    monkeypatch.setattr(data, "MAX_DOCUMENTS", 2)
    ann, guest = await claimed(here, "Ann"), await here.client()
    for client, key in (ann, "a"), (guest, "b"), (guest, "c"):
        await client.save(key, 1)
    assert "Delete 1 first" in (await refusal(ann.account.merge(guest.welcome.token))).message
    assert (len(await ann.documents()), len(await guest.documents())) == (1, 2)
    assert (await refusal(guest.account.merge(ann.welcome.token))).code is Code.NOT_FOUND


async def test_an_export_has_every_page_of_every_part_and_no_secret(here, monkeypatch):
    monkeypatch.setattr(data, "DOCUMENTS_PER_PAGE", 2)
    await here.start(with_accounts(diary=Diary()))
    ann = await claimed(here, "Ann")
    for key in "abcde":
        await ann.save(key, key)
    table, user = await ann.create("lots", private=True), ann.welcome.user
    parts = await ann.account.export()
    assert parts["account"][0]["profile"]["name"] == "Ann"
    assert parts["account"][0]["last_address"]["address"] == "192.0.2.1"
    assert parts["documents"] == [{"key": key, "value": key} for key in "abcde"]
    assert [each["room"] for each in parts["rooms"]] == [table.id]
    assert parts["diary"] == [f"{user} 1", f"{user} 2"]
    assert [it for it in (PASSWORD, "argon2", ann.code, ann.welcome.token) if it in json.dumps(parts)] == []


async def test_deleting_leaves_the_seats_that_a_feature_keeps(here):
    await here.start(with_accounts(diary=Diary()))
    ann, bob = await claimed(here, "Ann"), await here.client("Bob")
    casual, kept = [await bob.create("lots", table=it, ready=False) for it in ({}, {"paired": True})]
    for table in casual, kept:
        await ann.join(table.invitation)
    await kept.until(lambda: len(kept.info.players) == 2)
    await ann.account.delete(PASSWORD)
    await casual.until(
        lambda: len(casual.info.players) == 1
    )  # The newer room's letter would have come first.
    assert len(kept.info.players) == 2


async def test_the_plugin_can_be_turned_on_and_off_under_its_users(here):
    await here.start(with_tables())
    ann = await here.client("Annie")
    await ann.save("deck", "mine")
    table = await ann.create("lots")
    await here.start(with_accounts())
    ann = await here.client(token=ann.welcome.token)
    seat = await ann.resume(table.id)
    await ann.account.claim("Ann", PASSWORD)
    await seat.until(lambda: seat.info.players[0].name == "Ann")

    await here.start(with_tables())
    ann, namesake = await here.client(token=ann.welcome.token), await here.client("Ann")
    assert [(it.welcome.name, it.welcome.roles, it.welcome.badge) for it in (ann, namesake)] == [
        ("Ann", [], "")
    ] * 2
    assert await ann.documents() == {"deck": "mine"}
    seat = await ann.resume(table.id)
    await namesake.join(table.invitation)
    await seat.until(lambda: seat.info.status == "playing")
    assert (await refusal(ann.account.me())).code is Code.NOT_FOUND
