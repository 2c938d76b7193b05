"""What the table tells its players: the cards, the log, undo, the result and the replay."""

import re

from playwright.async_api import expect

from tests.support.play import say
from tests.web.playing import OPEN
from tests.web.staging import Stage

TWINS = "elite Brawler\n2 Ferry Pilgrim\nExam Hall\n8 Inkwell"
IDLE = "Quizmaster\nExam Hall\n8 Inkwell"

WORDS = """async (cases) => {
  const { resultWords, seriesScore } = await import("/web/room/result.js");
  const { endings } = await import("/games/duel/view/narration.js");
  return cases.map(([names, seat, winners, reason, series, log = []]) => {
    const info = { players: names.map((name) => ({ name })) };
    const reader = { info, seat, result: { winners, reason }, log };
    const { title, text } = resultWords(reader, series, endings);
    return [title, text, seriesScore(reader, series)].filter(Boolean).join(" | ").replace(/\\u2013/g, "-");
  });
}"""

REMATCHES = """async (states) => {
  const { ending } = await import("/web/room/ending.js");
  const info = { game: "duel", players: [{ name: "Ann" }, { name: "Bob" }] };
  const table = { info, seat: 0, result: { winners: [0], reason: "conceded" }, log: [] };
  return states.map((features) => JSON.stringify(ending({ id: "r", features }, table)).includes("Rematch"));
}"""

STRUCK = """async (events) => {
  const { takenBack } = await import("/web/room/log.js");
  const struck = takenBack(events);
  return [...events.keys()].filter((at) => struck.has(events[at]));
}"""

# The server goes back to another history twice: between two pages, and while one is on its way.
CASTER_FEED = """async () => {
  const { CasterFeed } = await import("/web/room/caster.js");
  const { link } = await import("/web/core/link.js");
  const history = (name, length) =>
    Array.from({ length }, (_, at) => ({
      seq: at + 1,
      ops: [{ op: "add", path: `/${at}`, value: name }],
      events: [{ text: name }],
    }));
  let updates;
  const caster = { casters: [{ user: link.user, approved: true }] };
  const room = { features: { caster }, call: async (_, { after }) => ({ updates: updates.slice(after) }) };
  const feed = new CasterFeed(room, () => {});
  const serve = (name, length, snapshot) => {
    [updates, caster.shown] = [history(name, length), length];
    if (snapshot) room.log = [];
    return feed.catchUp();
  };
  const after = async (...served) => {
    await Promise.all(served);
    const { view, log } = feed.moment;
    return [Object.values(view).join(""), log.map(({ text }) => text).join("")];
  };
  return [
    await after(serve("a", 3, true)),
    await after(serve("b", 2, true)),
    await after(serve("b", 4, false), serve("c", 3, true)),
  ];
}"""


async def double_click(visitor, name, next_shown):
    """The second click comes once the next prompt has put another choice under the pointer."""
    box = await visitor.button(name).bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await visitor.page.mouse.click(*spot)
    await visitor.page.locator(next_shown).wait_for()
    beneath = "(spot) => document.elementsFromPoint(...spot).some((each) => each.matches('.legal'))"
    assert await visitor.page.evaluate(beneath, spot)
    await visitor.page.mouse.down(click_count=2)
    await visitor.page.mouse.up(click_count=2)


async def take(room, kind):
    await room.until(lambda: room.prompt)
    await say(room, [[each["kind"] for each in room.prompt.options].index(kind)])


async def test_a_game_of_a_series_from_the_first_hand_to_its_replay(visit, site):
    client = await site.client("Ann")
    room = await client.create("duel", TWINS, options=OPEN, table={"undo": True, "series": {}})
    bob = await (await site.client("Bob")).join(room.invitation, IDLE)
    await say(bob, [])
    ann = await visit(f"#/table/{room.id}", token=client.welcome.token)
    page, latest, log = ann.page, ann.page.locator(".latest"), ann.page.locator(".log")
    await expect(page.locator(".rivals .name-badge")).to_have_text("guest")
    await double_click(ann, "Keep this hand", "[data-purpose=battlefield]")
    await page.locator(".asking .held", has_text="Ann goes first").click()
    await room.until(lambda: room.prompt and room.prompt.purpose == "action")

    second = page.locator(".standing", has=page.locator(".twin", has_text="B"))
    await expect(second.locator(".face")).to_have_count(6)
    await expect(page.locator(".rivals .text", has_text="Action - Ask")).to_be_visible()
    await page.locator(".hand .legal").first.click()
    await second.click()
    await expect(latest).to_contain_text("Ann plays Inkwell on Ferry Pilgrim B. Ann spends 2 resources.")
    await take(bob, "pass")
    await second.click()
    await expect(page.locator(".die .twin")).to_have_text("B")
    await expect(log.locator(".highlight").last).to_have_text("Ann activates Ferry Pilgrim B.")

    await take(bob, "use")
    await say(bob, 1)
    await expect(log.locator(".highlight").last).to_have_text("Bob uses Quizmaster (Quiz).")
    await ann.press("Undo")
    await ann.sees("Waiting for Bob.")
    await expect(page.locator(".strip .lines")).to_have_text(
        re.compile("Ann activates.*Bob gains 1 resource.$")
    )
    await ann.check_layout()
    await bob.call("undo.answer", agree=False)
    await ann.sees("Bob refused your undo.")
    await ann.press("OK", "Undo")
    await bob.until(lambda: bob.features["undo"]["request"])
    lines = bob.features["undo"]["request"]["lines"]
    await bob.call("undo.answer", agree=True)
    await expect(log.locator("s")).to_have_text(lines)
    await page.reload()
    await expect(log.locator("s")).to_have_text(lines)

    for paused in "A judge is on the way.", None:
        await site.server.rooms.run(room.id, lambda it, paused=paused: it.context().amend(paused=paused))
        await expect(page.locator(".strip.paused")).to_have_text([paused] if paused else [])
        await expect(page.locator("[data-does=activate]")).to_have_count(0 if paused else 3)
    number = await bob.call("mending.propose", changes=[{"kind": "resources", "seat": 0, "amount": 1}])
    await room.call("mending.answer", proposal=number, agree=True)
    await expect(log.locator(".noted")).to_contain_text("The board is mended")
    await expect(latest).to_contain_text("The board is mended")

    await bob.concede()
    await expect(page.locator(".ending [role=status]")).to_have_text(
        "You win game 1Bob conceded. You lead 1\N{EN DASH}0."
    )
    await ann.press("Next game", "Not yet", "Leave the series…", "Go back")
    await expect(ann.button("Next game")).to_be_visible()
    await room.until(lambda: room.features["series"]["agreed"] == [])
    assert not room.features["series"]["over"]

    await ann.press("Watch the replay", "End", "Step back", "Step back")
    moment = page.locator(".transport .tally, .latest p")
    await expect(latest).to_contain_text("Ann takes an action back")
    seen = await moment.all_text_contents()
    await expect(page).to_have_url(re.compile(rf"at={seen[1].split()[0]}&seat=0"))
    await page.reload()
    await expect(moment).to_have_text(seen)
    await page.get_by_label("Whose view").select_option(label="Public view")
    await expect(page.locator(".hand")).to_have_count(0)
    await expect(moment).to_have_text(seen)
    assert room.seq > int(seen[1].split()[-1])


async def test_a_long_log_reaches_its_start_and_results_are_worded_for_the_reader(visit, site):
    stage = Stage(site, None, seed=3)
    await stage.deal(4)
    while stage.room.seq < 230:
        assert await stage.step()
    told = [event["text"] async for update in stage.room.history() for event in update.events]
    page = (await visit(f"#/table/{stage.room.id}", token=stage.client.welcome.token)).page
    await expect(page.locator(".log p")).to_have_text(told)

    two, three = ["Ann", "Bob"], ["Ann", "Bob", "Cy"]

    def series(game, wins, over=False):
        return {"best_of": 3, "game": game, "wins": wins, "over": over}

    out = [{"type": "eliminated", "seat": seat} for seat in (0, 2)]
    cases = {
        "You win game 1 | Ann conceded. You lead 1-0. | Game 1 of 3 · You lead 1-0": (
            [two, 1, [1], "conceded", series(1, [0, 1])]
        ),
        "Bob wins game 2 | You ran out of time. Level at 1-1. | Game 2 of 3 · Level at 1-1": (
            [two, 0, [1], "time", series(2, [1, 1])]
        ),
        "Bob wins the series, 2-1 | Ann ran out of cards. | Game 3 of 3 · Bob wins 2-1": (
            [two, None, [1], "out_of_cards", series(3, [1, 2], over=True)]
        ),
        "No result | It was abandoned. The series has ended unfinished, at 0-0. | Game 1 of 3": (
            [two, 0, [], "abandoned", series(1, [0, 0], over=True)]
        ),
        "Ann wins | Your last character was defeated.": [two, 1, [0], "defeated", None],
        "Bob wins | Cy stayed away for too long.": [three, 0, [1], "away", None, out],
        "You win | Sudden death.": [two, 0, [0], "sudden_death", None],
        "You and Ann win | Points.": [two, 1, [0, 1], "points", None],
    }
    assert await page.evaluate(WORDS, list(cases.values())) == list(cases)
    assert await page.evaluate(REMATCHES, [{}, {"ladder": {"rematch": False}}]) == [True, False]

    def events(*texts):
        return [{"type": "undone", "lines": it} if isinstance(it, list) else {"text": it} for it in texts]

    undone_twice = events(
        "pass", "pass", "secret", "draw", "pass", ["pass"], "roll", ["pass", "draw", "roll"]
    )
    assert await page.evaluate(STRUCK, undone_twice) == [1, 2, 3, 4, 6]
    assert await page.evaluate(CASTER_FEED) == [["aaa"] * 2, ["bb"] * 2, ["ccc"] * 2]
