"""Connections stay true to the store through restarts, long silences and other plugins."""

from msgspec.structs import replace

from lotcast import hookimpl
from lotcast_accounts import acts, lobby, storage
from lotcast_accounts.service import Community
from tests.accounts.support import account, with_accounts


async def test_the_sdk_follows_again_after_a_restart_and_the_lobby_keeps_its_last_lines(here, monkeypatch):
    monkeypatch.setattr(lobby, "LINES_KEPT", 3)
    ann = await here.client("Ann")
    await ann.lobby.follow()
    await ann.lobby.say("before")
    await here.start(with_accounts())
    bob = await here.client("Bob")
    await ann.lobby.until(lambda: ann.lobby.online == 2)
    for text in "abc":
        await bob.lobby.say(text)
    await ann.lobby.until(lambda: ann.lobby.lines[-1].text == "c")
    await bob.lobby.follow()
    assert [each.text for each in bob.lobby.lines] == ["a", "b", "c"]


async def test_a_node_that_has_missed_changes_reads_everyone_again(here, monkeypatch):
    monkeypatch.setattr(storage, "CHANGES_KEPT", 2)
    ann, server = await account(here, "Ann"), here.server

    async def elsewhere(work):
        await storage.transact(here.store, server.journal.write, here.time(), work)

    async with server.services[Community]._turn:
        await elsewhere(lambda it: acts.set_role(it, None, "Ann", "moderator", granted=True))
        for text in "abc":
            await elsewhere(lambda it, text=text: acts.set_notice(it, None, text))
    assert len(await storage.Records(here.store).page(storage.CHANGES, 10)) == 2
    await ann.account.until(lambda: "moderator" in ann.welcome.roles)


async def test_a_role_from_another_plugin_outlasts_a_change(here):
    class Patrons:
        @hookimpl
        def lotcast_identity(self):
            async def identify(desk, session, request):
                return replace(session, roles=(*session.roles, "patron"))

            return [identify]

    await here.start(with_accounts(patrons=Patrons()))
    assert (await account(here, "Ann")).welcome.roles == ["account", "entrant", "patron"]
