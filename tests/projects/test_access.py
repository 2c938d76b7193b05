"""The manual's tables of roles and links, cell by cell, after every kind of change, on a real server."""

from contextlib import suppress

import pytest

from lotcast.hosting import Limits
from lotcast_projects import plugin
from lotcast_projects.commands import COMMANDS
from lotcast_projects.queries import QUERIES
from lotcast_projects.roles import Right
from lotcast_projects.transfer import export_chronicle, import_chronicle
from lotcast_protocol.errors import Code, Refused
from tests.projects.campaign import Campaign, refused
from tests.support.hosting import only

MAY = {
    None: set(),
    "spectator": {"read", "export"},
    "player": {"read", "export", "play"},
    "hg": {"read", "export", "play", "run", "preview", "invite", "see codes", "write notes", "read notes"},
}
PEOPLE = {"Hana": "hg", "Ann": "player", "Bob": "player", "Eve": "spectator"}
LINKS = {"id alone": None, "spectators": "spectator", "players": "player", "seat": "player", "recovery": "hg"}
RENEWED = {"Eve": None, "spectators": None, "players": None}
CHANGES = {
    "nothing": {},
    "restart": {},
    "import": {},
    "replace links": RENEWED,
    "replace recovery": {"recovery": None},
    "remove Ann": RENEWED | {"Ann": None},
    "remove Di": {"seat": None},
    "offer Di again": {"seat": None},
    "Ann's device is lost": RENEWED | {"Ann": None},
    "Ann moves": RENEWED | {"Ann": None},
    "Hana recovers": RENEWED | {"Hana": None, "seat": None, "recovery": None},
    "Ann becomes HG": {"Hana": "player", "Ann": "hg", "players": None, "seat": None, "recovery": None},
    "Ann leaves": {"Ann": None},
    "list": {},
    "unlist": {"Eve": None, "spectators": None},
}


class Table:
    """Hana's chronicle. Di has no device, and a seat link that nobody has used."""

    async def open(self, host, private):
        self.host = host
        await host.limit(only(projects=plugin), **vars(Limits().without_rates()))
        self.clients = clients = {name: await host.client(name) for name in PEOPLE}
        hg = self.hg = await clients["Hana"].create("chronicle", private=private)
        await hg.command("add_player", name="Di")
        self.di = [*hg.view["members"]][-1]
        await hg.command("offer_seat", member=self.di)
        codes = hg.view["you"]["codes"]
        self.links = {"id alone": hg.id, "spectators": hg.watch_invitation}
        self.links |= {"players": self.link(codes["invitation"]), "seat": self.link(codes["seats"][self.di])}
        self.links["recovery"] = self.link(codes["recovery"])
        self.rooms = {name: await clients[name].join(self.links["players"]) for name in ("Ann", "Bob")}
        self.rooms |= {"Hana": hg, "Eve": await clients["Eve"].watch(self.links["spectators"])}
        self.ann = self.rooms["Ann"].view["you"]["member"]

    def link(self, code):
        return f"{self.hg.id}/{code}"

    async def change(self, change):
        hg = self.hg
        commands = {
            "replace links": ("renew_invitations", {}),
            "replace recovery": ("renew_recovery_code", {}),
            "remove Ann": ("remove_player", {"member": self.ann}),
            "remove Di": ("remove_player", {"member": self.di}),
            "offer Di again": ("offer_seat", {"member": self.di}),
            "Ann's device is lost": ("offer_seat", {"member": self.ann, "lost": True}),
            "Ann moves": ("offer_seat", {"member": self.ann}),
            "Ann becomes HG": ("hand_over", {"member": self.ann}),
            "list": ("set_listed", {"listed": True}),
            "unlist": ("set_listed", {"listed": False}),
        }
        if change in commands:
            await hg.command(commands[change][0], **commands[change][1])
        if change == "Ann moves":
            await (await self.host.client()).join(self.link(hg.view["you"]["codes"]["seats"][self.ann]))
        elif change == "Hana recovers":
            await (await self.host.client()).join(self.links["recovery"])
        elif change == "Ann leaves":
            await self.rooms["Ann"].concede()
        elif change == "import":
            await import_chronicle(hg, Campaign().hg.export())
        elif change == "restart":
            await self.host.start(only(projects=plugin))


async def allowed(room):
    """What the connection can do, without entering the room again."""
    attempts = {
        "read": lambda: room.query("ledger"),
        "export": lambda: export_chronicle(room, "markdown"),
        "play": lambda: room.command("add_character", name="Kit"),
        "run": lambda: room.command("configure", title="Mine"),
        "preview": lambda: room.query("reversal", entry=999),
        "invite": lambda: room.command("add_player", name="Flo"),
        "write notes": lambda: room.command("write_note", text="Hm."),
        "read notes": lambda: export_chronicle(room, "json", notes=True),
    }
    done = set()
    for name, attempt in attempts.items():
        try:
            await attempt()
        except Refused as refusal:
            if refusal.message != "There is no such entry.":
                assert refusal.code in (Code.FORBIDDEN, Code.NOT_FOUND), refusal.message
                continue
        done.add(name)
    return done | ({"see codes"} if done and room.view["you"]["codes"] else set())


async def best_role(client, link):
    for enter in client.join, client.watch:
        with suppress(Refused):
            return (await enter(link)).view["you"]["role"]
    return None


@pytest.mark.parametrize("private", [True, False], ids=["private", "listed"])
@pytest.mark.parametrize("change", CHANGES)
async def test_everyone_and_every_link_has_exactly_its_role(host, change, private):
    await (table := Table()).open(host, private)
    await table.change(change)
    expected = PEOPLE | LINKS | ({} if private and change == "unlist" else CHANGES[change])
    if not private and change != "unlist":
        expected["Eve"] = "spectator"
    listed = change == "list" or (not private and change != "unlist")
    least = "spectator" if listed else None
    assert {name: await allowed(room) for name, room in table.rooms.items()} == {
        name: MAY[expected[name]] for name in PEOPLE
    }
    for name in (each for each in PEOPLE if expected[each] is None and change != "Ann leaves"):
        held = [table.rooms[name].invitation, table.rooms[name].watch_invitation, table.links["players"]]
        for link in held[: 2 if name == "Eve" else 3]:
            assert await best_role(await host.client(token=table.clients[name].welcome.token), link) == least
    roles = {name: await best_role(await host.client(), link) for name, link in table.links.items()}
    assert roles == {name: expected[name] or least for name in LINKS}
    assert len([each async for each in (await host.client()).rooms()]) == listed


def test_the_commands_and_queries_take_the_rights_that_the_manual_gives_them():
    def taking(right):
        return {name for name, kind in (COMMANDS | QUERIES).items() if kind.right is right}

    assert taking(Right.READ) == set(QUERIES) - {"reversal", "notes"}
    assert taking(Right.NOTES) == {"write_note", "delete_note", "notes"}
    assert taking(Right.INVITE) == {
        *("add_player", "remove_player", "hand_over", "offer_seat"),
        *("set_listed", "renew_invitations", "renew_recovery_code"),
    }


async def test_a_seat_link_says_whose_it_is_and_is_not_wasted(host):
    await (table := Table()).open(host, private=True)
    stranger, bob = await host.client(), table.clients["Bob"]
    named = {name: (await stranger.look(link)).seat_for for name, link in table.links.items() if "/" in link}
    assert named == {"spectators": None, "players": None, "seat": "Di", "recovery": "Hana"}
    with refused("illegal", "already have a seat"):
        await bob.join(table.links["seat"])
    with pytest.raises(Refused):
        await stranger.watch(table.links["seat"])
    assert (await stranger.join(table.links["seat"])).view["you"]["member"] == table.di


async def test_the_lobby_names_only_those_who_are_at_the_table_as_the_table_knows_them(host):
    await (table := Table()).open(host, private=False)
    await (await host.client("Guest 289")).join(table.links["seat"])
    await table.change("remove Ann")
    await table.rooms["Bob"].command("rename_player", name="Rob")
    (info,) = [each async for each in (await host.client()).rooms()]
    assert sorted(each.name for each in info.players if each.name) == ["Di", "Hana", "Rob"]


async def test_a_newcomer_in_a_used_seat_reads_nothing_that_its_last_holder_was_sent(host):
    await (table := Table()).open(host, private=True)
    hg = await (await host.client()).join(table.links["recovery"])
    seats = set()
    for _ in range(30):
        newcomer = await (await host.client()).join(table.link(hg.view["you"]["codes"]["invitation"]))
        sent = repr([newcomer.view, [update async for update in newcomer.history()]])
        assert "recovery" not in sent and newcomer.view["you"]["role"] == "player"
        seats.add(newcomer.seat)
        await newcomer.concede()
    assert seats == {table.hg.seat}
