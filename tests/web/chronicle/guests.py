"""A visitor who knows their way around a chronicle, and a table for them to come to."""

from playwright.async_api import expect

from tests.web.browsing import Visitor

MOON = "How I stole the <b>Moon</b>"


class Guest(Visitor):
    async def tab(self, name):
        await self.click(self.page.locator(".chr-tabs button", has_text=name))

    async def fill(self, **texts):
        for label, text in texts.items():
            await self.field(label.replace("_", " ")).fill(text)

    async def submit(self, verb, **texts):
        await self.fill(**texts)
        dialog = await self.page.locator("dialog[open]").last.get_attribute("id")
        await self.press(verb)
        await expect(self.page.locator(f"#{dialog}")).to_have_count(0)

    async def pick(self, kind):
        await self.click(self.page.locator(".chr-kinds button", has_text=kind))

    async def shows_progress(self, destiny):
        bar = self.page.get_by_role("progressbar", name=MOON)
        await expect(bar).to_have_attribute("aria-valuenow", str(destiny))


class Table:
    """Hana's private chronicle, set up through the SDK. Ann's Iris owns `moon`, and Bob's Jude owns `sea`."""

    @classmethod
    async def open(cls, host, private=True):
        self = cls()
        self.clients = {name: await host.client(name) for name in ("Hana", "Ann", "Bob")}
        hana, *players = self.clients.values()
        hg = self.hg = await hana.create("chronicle", options={"title": "The Lantern Court"}, private=private)
        self.ann, self.bob = [await each.join(f"{hg.id}/{self.codes['invitation']}") for each in players]
        for room, name, title in (self.ann, "Iris", MOON), (self.bob, "Jude", "How I calmed the Sea"):
            await room.command("add_character", name=name)
            await room.command("declare_project", character=[*room.view["characters"]][-1], title=title)
        await hg.query("ledger")
        (self.iris, self.jude), (self.moon, self.sea) = hg.view["characters"], hg.view["projects"]
        return self

    @property
    def codes(self):
        return self.hg.view["you"]["codes"]

    def as_(self, name, address=None):
        """The arguments of `visit` for that person's browser."""
        return {"address": address or f"#/table/{self.hg.id}", "token": self.clients[name].welcome.token}
