"""The table of who may do what in `docs/accounts.md`, cell by cell."""

import re

import pytest

from lotcast_accounts import plugin
from lotcast_accounts.settings import REQUIREMENTS
from lotcast_protocol.errors import Code, Refused
from tests.accounts.support import account, with_accounts
from tests.support.process import ROOT

PAGE = (ROOT / "docs" / "accounts.md").read_text()
TABLE = PAGE.partition("### Who may do what")[2].partition("\n#")[0]
[(_, *PEOPLE), _, *ROWS] = [line.strip("| ").split(" | ") for line in TABLE.splitlines() if line[:1] == "|"]
REQUIRED_FOR = {
    "chat": ["Chat at a table", "Chat in the lobby"],
    "public": ["Open a public table", "Join a public table", "Use quick match"],
    "events": ["Enter events"],
}


async def play_in_private(me, boss):
    await me.create("lots", private=True)
    await me.join((await boss.create("lots", private=True)).invitation)
    await me.watch((await boss.create("lots")).invitation)


async def join_in_public(me, boss):
    await me.join(f"{(await boss.create('lots')).id}/a code that makes it look private")


async def chat_at_a_table(me, boss):
    await (await me.create("lots", private=True)).call("chat.say", text="hello")


async def report_and_block(me, boss):
    await me.moderation.report("Player", "No reason.")
    await me.account.block("Mod")


async def use_sessions(me, boss):
    await me.account.sessions()
    await me.account.end_session("another")


def has(role):
    async def act(me, boss):
        if role not in (await me.account.me()).roles:
            raise Refused(Code.FORBIDDEN, role)

    return act


def close_report(about):
    async def act(me, boss):
        await boss.moderation.report(about or me.welcome.user, "No reason.")
        await me.moderation.close_report((await anext(boss.moderation.reports())).id)

    return act


def lift(name):
    async def act(me, boss):
        await boss.moderation.mute(name, 5)
        await me.moderation.lift((await boss.moderation.sanctions())[0].id)

    return act


ACTS = {
    "Play in private, and watch": play_in_private,
    "Open a public table": lambda me, boss: me.create("lots"),
    "Join a public table": join_in_public,
    "Use quick match": lambda me, boss: me.quick_match("lots"),
    "Enter events": has("entrant"),
    "Chat at a table": chat_at_a_table,
    "Chat in the lobby": lambda me, boss: me.lobby.say("hello"),
    "Change their name": lambda me, boss: me.rename("Another"),
    "Report and block": report_and_block,
    "Export their data": lambda me, boss: me.account.export(),
    "See and end their sessions": use_sessions,
    "Organise events": has("organiser"),
    "Read reports": lambda me, boss: me.call("moderation.reports"),
    "Close a report": close_report("Player"),
    "Mute a player": lambda me, boss: me.moderation.mute("Player", 5),
    "Ban a player": lambda me, boss: me.moderation.ban("Player", 5),
    "List mutes and bans": lambda me, boss: me.moderation.sanctions(),
    "Lift a player's mute or ban": lift("Player"),
    "Read the log": lambda me, boss: me.call("moderation.log"),
    "List the staff": lambda me, boss: me.moderation.staff(),
    "Close a report about themselves": close_report(None),
    "Mute a moderator": lambda me, boss: me.moderation.mute("Mod", 5),
    "Ban a moderator": lambda me, boss: me.moderation.ban("Mod", 5),
    "Lift a moderator's mute or ban": lift("Mod"),
    "Grant and revoke roles": lambda me, boss: me.moderation.grant("Player", "organiser"),
    "Post the notice": lambda me, boss: me.lobby.post_notice("hello"),
    "Mute an administrator": lambda me, boss: me.moderation.mute("Boss", 5),
    "Ban an administrator": lambda me, boss: me.moderation.ban("Boss", 5),
}


@pytest.mark.parametrize(
    ("person", "requires"),
    [
        *((each, REQUIREMENTS) for each in PEOPLE),
        *(("Guest", each) for each in ((), ("chat",), ("public",), ("events",))),
    ],
)
async def test_each_cell(here, person, requires):
    await here.start(with_accounts(list(requires)))
    boss = await account(here, "Boss", "administrator")
    await account(here, "Mod", "moderator")
    await account(here, "Player")
    roles = [] if person.lower().endswith("account") else [person.lower()]
    me = await (here.client("Me") if person == "Guest" else account(here, "Me", *roles))
    if person == "Muted account":
        await boss.moderation.mute("Me", 5)
    barred = [act for each in requires for act in REQUIRED_FOR[each]]
    expected, found = {}, {}
    for act, *cells in ROWS:
        cell = cells[PEOPLE.index(person)]
        expected[act] = {"yes": "done", "no": Code.FORBIDDEN}.get(cell) or (
            Code.FORBIDDEN if act in barred else "done"
        )
        try:
            await ACTS[act](me, boss)
            found[act] = "done"
        except Refused as refusal:
            found[act] = refusal.code
    assert found == expected
    assert list(found) == list(ACTS)


def test_the_page_lists_every_call():
    calls = [name for name, _ in plugin.lotcast_calls(with_accounts())]
    assert sorted(re.findall(r"^\| `(\w+\.\w+)` \|", PAGE, re.MULTILINE)) == sorted(calls)
