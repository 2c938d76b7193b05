"""What must hold between any two connections. `tests/cluster/test_accounts.py` runs these on two nodes."""

import asyncio

from lotcast_accounts import upkeep
from lotcast_client.terminal.features import Features
from lotcast_protocol.accounts import Device, Seat
from lotcast_protocol.errors import Code, Refused
from tests.accounts.support import PASSWORD, account, at, claimed, ended, refusal, signed_in


def seated(room):
    return [(each.name, each.badge) for each in room.info.players]


async def test_a_guest_claims_a_name_and_keeps_everything_on_any_device(here, there):
    ann = await here.client("Annie")
    await ann.save("deck", "mine")
    table, user = await ann.create("lots", ready=False), ann.welcome.user
    assert (ann.welcome.roles, seated(table)) == (["entrant"], [("Annie", "guest")])
    await ann.account.claim("Ann", PASSWORD)
    await table.until(lambda: seated(table) == [("Ann", "")])

    phone = await signed_in(there, " aNN ")
    assert (phone.welcome.user, phone.welcome.name, phone.welcome.badge) == (user, "Ann", "")
    assert await phone.documents() == {"deck": "mine"}
    assert (await phone.resume(table.id, ready=False)).seat == 0

    await ann.account.follow()
    await phone.rename("Anna")
    await ann.account.until(lambda: ann.welcome.name == "Anna")
    await table.until(lambda: seated(table) == [("Anna", "")])
    assert (await claimed(here, "Ann")).welcome.user != user


async def test_one_of_many_who_claim_a_name_at_once_gets_it(here, there):
    spellings = ["Rey", "REY", "R\N{CYRILLIC SMALL LETTER IE}y", "Réy"]
    rivals = [await host.client() for host in (here, there, here, there)]
    namesake = await there.client("rey")
    claims = [each.account.claim(name, PASSWORD) for each, name in zip(rivals, spellings, strict=True)]
    outcomes = await asyncio.gather(*claims, return_exceptions=True)
    assert [each.code for each in outcomes if isinstance(each, Refused)] == [Code.ILLEGAL] * 3
    await namesake.account.until(lambda: namesake.welcome.name == "rey (guest)")
    assert (await here.client("Rey")).welcome.name == "Rey (guest)"
    assert (await refusal(namesake.rename("R e y"))).code is Code.ILLEGAL


async def test_sessions_end_one_by_one_or_with_the_password(here, there):
    ann = await claimed(here, "Ann")
    lost, old, leaving = [await signed_in(there, "Ann") for _ in range(3)]
    [id] = [each.id for each in await lost.account.sessions() if each.current]
    await ann.account.end_session(id)
    await leaving.account.sign_out()
    assert {(await ended(each)).code for each in (lost, leaving)} == {Code.UNAUTHORIZED}
    assert [each.label for each in await ann.account.sessions()] == ["Python SDK"] * 2

    code = await old.pair()
    assert (await refusal(ann.account.change_password("a wrong one", "another one"))).code is Code.FORBIDDEN
    await ann.account.change_password(PASSWORD, "another one")
    await ended(old)
    assert (await refusal(there.client(token=code))).code is Code.UNAUTHORIZED
    assert (await refusal(signed_in(there, "Ann"))).code is Code.FORBIDDEN
    await signed_in(there, "Ann", "another one")

    finder = await there.client()
    renewed = await finder.account.recover("ann", ann.code.lower().replace("-", " "), "a third one")
    await ended(ann)
    assert (finder.welcome.user, len(await finder.account.sessions())) == (ann.welcome.user, 1)
    assert (await refusal(finder.account.recover("Ann", ann.code, PASSWORD))).code is Code.FORBIDDEN
    await finder.account.recover("Ann", renewed, PASSWORD)


async def test_strangers_are_limited_and_cannot_lock_the_owner_out(here, there):
    laptop, ann = Device("Laptop", "k" * 32), await here.client()
    ann.account.device = laptop
    code = await ann.account.claim("Ann", PASSWORD)

    async def guesses(tries):
        looked_at = 0
        for host in (here, there) * 2:
            stranger = await host.client()
            for _ in range(tries):
                looked_at += (await refusal(stranger.account.sign_in("Ann", "guess"))).code is Code.FORBIDDEN
        return looked_at

    assert await guesses(6) == 15 + 3
    with at(2):
        assert await guesses(1) == 3
    assert "in 4 minutes" in (await refusal(signed_in(here, "Ann"))).message
    with at(3):
        await signed_in(there, "Ann")
    beside_them = await there.client()
    beside_them.account.device = laptop
    await beside_them.account.sign_in("Ann", PASSWORD)
    await (await here.client()).account.recover("Ann", code, "another one")
    here.time.seconds += 240
    await signed_in(here, "Ann", "another one")


async def test_a_report_leads_to_a_mute_that_runs_out(here, there):
    mod, ann, bob = (
        await account(there, "Mod", "moderator"),
        await here.client("Ann"),
        await there.client("Bob"),
    )
    table = await ann.create("lots", private=True)
    rude = await bob.join(table.invitation)
    await rude.call("chat.say", text="something rude")
    await bob.lobby.say("something worse")
    await ann.lobby.until(lambda: ann.lobby.lines)
    await ann.moderation.report(Seat(table.id, 1), "He is\nrude.")
    [report] = [each async for each in mod.moderation.reports()]
    assert (report.by.name, report.about.user, report.reason) == ("Ann", bob.welcome.user, "He is rude.")
    assert [(each.name, each.badge, each.text) for each in report.chat] == [
        ("Bob", "guest", "something rude")
    ]

    await mod.moderation.mute(report.about.user, 60, "Be kind.")
    await mod.moderation.close_report(report.id)
    await ann.lobby.until(lambda: not ann.lobby.lines)
    for attempt in rude.call("chat.say", text="x"), bob.lobby.say("x"), bob.rename("something rude"):
        assert "muted" in (await refusal(attempt)).message
    here.time.seconds += 3600
    await bob.account.until(lambda: bob.account.profile.mute is None)
    await rude.call("chat.say", text="sorry")
    assert [each async for each in mod.moderation.reports()] == await mod.moderation.sanctions() == []
    assert [(each.by and each.by.name, each.act, each.detail) async for each in mod.moderation.log()] == [
        ("Mod", "close", "Ann's report: He is rude."),
        ("Mod", "mute", "for 1 hour: Be kind."),
        (None, "grant", "moderator"),
    ]


async def test_a_ban_keeps_out_an_account_or_an_address_until_it_ends(here, there):
    with at(2):
        mod, bob, sock = (
            await account(here, "Mod", "moderator"),
            await claimed(there, "Bob"),
            await there.client(),
        )
        await mod.moderation.ban("bob", 10, "Cheating.")
        assert (await ended(bob)).message.endswith("UTC. The reason: Cheating.")
        assert "banned" in (await refusal(sock.account.sign_in("Bob", PASSWORD))).message
        await mod.moderation.ban("bob", 10, address=True)
        await ended(sock)
        assert (await refusal(there.client())).message.startswith("Your address is banned")
        await there.client(token=mod.welcome.token)
        with at(3):
            await there.client()
        [ban] = await mod.moderation.sanctions()
        await mod.moderation.lift(ban.id)
        await there.client(token=bob.welcome.token)
        await mod.moderation.ban("bob", 10, address=True)
        here.time.seconds += 600
        await here.client(token=bob.welcome.token)


async def test_the_lobby_has_a_chat_a_notice_and_a_count(here, there):
    boss, bob = await account(here, "Boss", "administrator"), await there.client("Bob")
    tab, unasking = await here.client(token=bob.welcome.token), await there.wire("Released")
    await bob.lobby.until(lambda: bob.lobby.online == 3)
    await asyncio.gather(*(each.lobby.say(f"line {n}") for n in range(3) for each in (boss, bob)))
    await boss.lobby.post_notice("Finals on\nSunday")
    for each in boss, bob:
        await each.lobby.until(lambda lobby=each.lobby: lobby.notice and len(lobby.lines) == 6)
    assert boss.lobby.lines == bob.lobby.lines
    assert {(each.name, each.badge) for each in bob.lobby.lines} == {("Boss", "moderator"), ("Bob", "guest")}
    assert bob.lobby.notice == "Finals on Sunday"

    await tab.account.block("Boss")
    await bob.lobby.until(lambda: len(bob.lobby.lines) == 3)
    await boss.lobby.say("unheard")
    await bob.lobby.say("heard")
    await bob.lobby.until(lambda: bob.lobby.lines[-1].text == "heard")
    assert {each.name for each in bob.lobby.lines} == {"Bob"}
    await unasking.catch_up()
    assert "news" not in [each["type"] for each in unasking.received]
    await unasking.socket.close()
    await bob.lobby.until(lambda: bob.lobby.online == 2)


async def test_a_block_keeps_two_people_from_one_table(here, there):
    ann, bob = await account(here, "Ann"), await account(there, "Bob")
    await ann.account.block("Bob")
    hers, his = await ann.create("lots"), await bob.create("lots")
    assert "blocked" in (await refusal(ann.join(his.invitation))).message
    assert "blocked" not in (await refusal(bob.join(hers.invitation))).message
    assert (await ann.quick_match("lots")).id != (await bob.quick_match("lots")).id
    await ann.account.block(bob.welcome.user, blocked=False)
    await bob.join(hers.invitation)


async def test_a_block_hides_a_tables_lines_in_the_sdk_and_the_terminal(here):
    ann, bob = await account(here, "Ann"), await account(here, "Bob")
    hers = await ann.create("lots", ready=False)
    await (await bob.join(hers.invitation)).call("chat.say", text="rude")
    await hers.call("chat.say", text="Stop.")
    await ann.account.block("Bob")
    assert ([line["text"] for line in hers.chat], Features(hers).news()) == (["Stop."], ["Ann: Stop."])
    await ann.account.block("Bob", blocked=False)
    assert [line["text"] for line in hers.chat] == ["rude", "Stop."]


async def test_a_role_reaches_an_open_connection(here, there):
    boss, ann = await account(here, "Boss", "administrator"), await account(there, "Ann")
    await boss.moderation.grant("ann", "organiser")
    await ann.account.until(lambda: ann.welcome.roles == ["account", "organiser", "entrant"])
    assert [(it.person.name, it.roles) for it in await boss.moderation.staff()] == [
        ("Ann", ["organiser"]),
        ("Boss", ["administrator"]),
    ]
    await boss.moderation.grant("ann", "organiser", granted=False)
    await ann.account.until(lambda: "organiser" not in ann.welcome.roles)


async def test_deleting_an_account_leaves_nothing_and_nobody_waiting(here, there):
    ann, bob = await claimed(here, "Ann"), await there.client("Bob")
    phone, user = await signed_in(there, "Ann"), ann.welcome.user
    await ann.save("deck", "mine")
    await ann.lobby.say("goodbye")
    await ann.account.block(stranger := (await here.client()).welcome.user)
    match, waiting, alone = (
        await bob.create("lots"),
        await bob.create("lots", ready=False),
        await ann.create("lots"),
    )
    await ann.join(match.invitation)
    await ann.join(waiting.invitation)
    await waiting.until(lambda: len(waiting.info.players) == 2)
    watched = await bob.watch(alone.invitation)
    assert (await refusal(ann.account.delete("a wrong one"))).code is Code.FORBIDDEN
    await ann.account.delete(PASSWORD)
    await ended(phone)
    assert (await match.finished()).winners == [0]
    await waiting.until(lambda: seated(waiting) == [("Bob", "guest")])
    await watched.until(lambda: watched.info.status == "closed")
    assert (await here.store.sessions(user), await here.store.count(user)) == ([], 0)
    here.time.seconds += 31 * upkeep.DAY
    await upkeep.remove_old(here.server)
    left = await here.store.page("accounts/records", None, None, 1000, reverse=False)
    mentions = [key for key, value in left if user in key or user.encode() in value or b"Ann" in value]
    assert [key for key in mentions if not key.startswith("change ")] == []
    assert (await claimed(here, "Ann")).welcome.user not in (user, stranger)


async def test_an_account_outlasts_every_expiry(here, there):
    ann, guest = await claimed(here, "Ann"), await here.client()
    for each in ann, guest:
        await each.save("deck", "mine")
    here.time.seconds += 1e9
    await here.store.expire_sessions(here.time(), here.time())
    assert await here.store.count(guest.welcome.user) == 0
    assert await (await signed_in(there, "Ann")).documents() == {"deck": "mine"}
