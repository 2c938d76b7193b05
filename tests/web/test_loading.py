"""Loading the client: joined modules, bad networks, blocked storage and long logs."""

import re

import pytest
from playwright.async_api import expect

from lotcast import Plugins, hookimpl
from lotcast_web.bundles import join
from lotcast_web.modules import Unjoinable
from lotcast_web.plugin import STATIC, lotcast_pages
from tests.support.hosting import Offer, bundled
from tests.support.sticks import Sticks, SticksType
from tests.web.browsing import Visitor

MOST_FILES = 18
"""A browser asks for six at a time, and three such rounds are over before the server's welcome."""
BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("Denied", "SecurityError"); } });"""
HOLD_HELLO = """{
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (hello) {
    window.sendHello = () => (WebSocket.prototype.send = send).call(this, hello);
  };
}"""
TRICKY = {
    "main.js": """
import { link, h as tag } from "/web/kit.js"
import { order } from "./lib/order.js"
import "./first.js"
export { renamed as twice, /* none */ Kind } from "./lib/again.js";
import { ping } from "./first.js";
[0].forEach(() => order.push("main"))
import { bump, count, last } from "./lib/again.js"
export const counted = [count, bump(), count, last]
const resolved = import.meta.resolve("./x").split("/").pop()
export const found = [order, await ping(), typeof tag, resolved, typeof this]
export const text = `import { a } from "./b.js"; export const ${/import.meta/.source}` // export { text }
export const online = () => link.online
""",
    "first.js": """
import { order } from "./lib/order.js";
import { pong } from "./lib/second.js";
export const early = 1
order.push(`first ${pong()}`);
queueMicrotask(() => order.push("later"));
export function hoisted() { return typeof fromAfar; }
export async function ping() { return await pong(); }
import { fromAfar } from "./lib/again.js";
""",
    "lib/second.js": """
import { early, hoisted } from "../first.js";
import { order } from "./order.js";
order.push(`second ${hoisted()}`);
export let pong = () => early;
""",
    "lib/again.js": """
export { Kind, Kind as renamed } from "./order.js";
export function* fromAfar() {}
{ let count; count = "local" }
export let last
export let count = last = 1
export function bump() { if (count) return++count, last ??= 5, count += count-- // and back
}
""",
    "lib/order.js": "\ufeffexport const order = ['é']; export class Kind { static size = 2 }",
}
REPORT = """async (name) => {
  const { link } = await import("/web/kit.js");
  const { importPlugin } = await import("/web/core/loading.js");
  const { found, counted, text, twice, Kind, online } = await importPlugin(`/extensions/${name}/main.js`);
  return [found, text, twice === Kind, Kind.size, online() && link.online, counted];
}"""


class Extensions:
    def __init__(self, folder, **sources):
        self.folders = [(name, folder / name) for name in sources]
        for name, files in sources.items():
            for path, text in files.items():
                (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / name / path).write_text(text, "utf-8")

    @hookimpl
    def web_extensions(self):
        return self.folders


class LongSticks(SticksType):
    def start(self, table, options, entries):
        return Sticks(table, 2000, 0)


def served(plugins):
    routes = dict(lotcast_pages(plugins))
    return routes, routes["/"]("").body.decode()


def test_every_installed_folder_is_joined_and_kept_for_good(plugins):
    routes, html = served(plugins)
    views = {game.view for game in plugins.registry.descriptions.values() if game.view}
    extensions = {f"/extensions/{name}/main.js" for _, (name, _) in plugins.collect("web_extensions")}
    assert set(re.findall('data-entry="(.*?)"', html)) == {"/web/main.js", *views, *extensions}
    files = re.findall('"/bundles/(.*?)"', html)
    assert len(files) <= MOST_FILES
    for name in files:
        assert "immutable" in routes["/bundles/"](name).headers["Cache-Control"]
        assert not routes["/bundles/"](f"older{name}").headers


def test_an_edit_changes_only_its_own_address(tmp_path):
    plugins = Plugins(extra={"own": Extensions(tmp_path, own={"main.js": "export const pages = [];"})})
    routes, before = served(plugins)
    (tmp_path / "own/main.js").write_text("export const slots = {};")
    changed = set(routes["/"]("").body.decode().splitlines()) - set(before.splitlines())
    assert ["/extensions/own/main.js" in line for line in changed] == [True]


@pytest.mark.parametrize(
    "source",
    [
        "export default 1;",
        "export default function named() {}",
        "export * from './other.js';",
        "export * as all from './other.js';",
        "export { default as it } from './other.js';",
        "export var old = 1;",
        "export const a = 1, b = 2;",
        "export const { a } = {};",
        "const a = 1; export { a };",
        "export let n = 0; (n)++;",
        "export let n; function f() { [{ n }] = []; }",
        "export let n; for (n of []);",
        "import it from './other.js';",
        "import * as all from './other.js';",
        "import { 'a b' as a } from './other.js';",
        "import './other.js' with { type: 'json' };",
        "import 'other.js';",
        "import './missing.js';",
        "import '/web/core/link.js';",
        "import './waits.js';",
        "import './main.js'; for await (const each of []);",
        "const later = () => import('./other.js');",
        "}, function () {",
        "#!/usr/bin/env node\n",
    ],
)
def test_what_joining_might_change_is_left_to_the_browser(source):
    files = {"/x/other.js": b"", "/x/waits.js": b"class A { [await 1]() {} }"}
    assert join("/x/main.js", files | {"/x/main.js": b"import './other.js'; await 1;"}).script
    with pytest.raises(Unjoinable):
        join("/x/main.js", files | {"/x/main.js": source.encode()})


def test_safari_is_given_its_prefixes(plugins):
    folders = [STATIC, *(game.browser_view for game in plugins.registry.games.values() if game.browser_view)]
    folders += [folder for _, (_, folder) in plugins.collect("web_extensions")]
    texts = {path: path.read_text() for folder in folders for path in folder.rglob("*.css")}
    assert [
        it for it, text in texts.items() if text.count("user-select") != 2 * text.count("-user-select")
    ] == []


async def test_joined_modules_run_as_plain_ones_do_and_a_failed_load_recovers(site, browser, tmp_path):
    plain = TRICKY | {"main.js": TRICKY["main.js"] + "\nexport default 1"}
    await site.start(bundled(own=Extensions(tmp_path, joined=TRICKY, plain=plain)))
    ann = await Visitor.create(browser, device_scale_factor=0.25)
    page, fetched = ann.page, []
    page.on("request", lambda request: fetched.append(request.url))
    for lost in "**/games/duel/view/view.js", "**/duel/catalogue.json", "**/plain/lib/order.js":
        await page.route(lost, lambda route: route.abort(), times=1)
    await ann.open(site.port)
    await expect(page.locator(".hero-picture")).to_be_attached()
    await ann.sees("Connected")
    async with page.expect_event("load"):
        await page.evaluate("dispatchEvent(new Event('online'))")
    await expect(page.locator(".connection:not(.lost)")).to_be_visible()

    joined, native = [await page.evaluate(REPORT, name) for name in ("joined", "plain")]
    assert joined == native
    assert joined[0] == [
        ["é", "second function", "first 1", "main", "later"],
        1,
        "function",
        "x",
        "undefined",
    ]
    assert joined[2:] == [True, 2, True, [1, 4, 4, 1]]
    assert {url.split("/")[-3] for url in fetched if url.endswith("/order.js")} == {"plain"}

    await page.add_init_script(HOLD_HELLO)
    await page.reload()
    await page.locator(".way", has_text="Play the bot").click()
    await ann.sees("Connecting…")
    await page.wait_for_function("window.sendHello && (sendHello(), true)")
    await expect(ann.button("Start")).to_be_enabled()
    assert ann.errors == []
    await ann.context.close()


async def test_blocked_storage_keeps_a_seat_and_a_long_log_reaches_its_start(visit, site):
    await site.start(bundled(toys=Offer(LongSticks())))
    bob = await (await site.client("Bob")).create("sticks", private=False)
    ann = await visit()
    async with await ann.page.add_init_script(BLOCK_STORAGE):
        await ann.page.reload()
        await ann.sees("This browser blocks site storage")
        await ann.page.goto(f"{ann.home}#/table/{bob.id}")
        await ann.press("Take a seat")
        await bob.until(lambda: bob.prompt)
        await ann.page.goto(ann.home + "#/")
        await ann.sees("Your unfinished games")
        twin = await site.client(token=await ann.page.evaluate("history.state.token"))
        seats = [bob, await twin.resume(bob.id)]
        for turn in range(450):
            room = seats[turn % 2]
            await room.until(lambda room=room: room.prompt)
            await room.answer(room.prompt, 1 + (turn == 0))
        await ann.page.goto(f"{ann.home}#/table/{bob.id}")
        lines = ann.page.locator(".log p")
        await expect(lines.last).to_be_attached()
        await ann.page.reload()
        await expect(lines).to_have_count(450)
        await expect(lines.first).to_have_text("Bob takes 2.")
        await bob.answer(bob.prompt, 1)
        await ann.sees("Take how many?")
    await ann.page.goto(f"{ann.home}healthz")  # Where the profile's storage can be emptied.
