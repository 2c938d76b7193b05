import copy
import json

from lotcast import Plugins
from tests.web.browsing import DESKTOP, PHONE
from tests.web.positions import SHOW, as_messages, crowding, positions, sit_at_table
from tests.web.staging import Stage

LAPTOP = {"width": 1280, "height": 800}

# Exhausted cards are tilted, so neighbours' boxes may share a few pixels.
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(".zone .piece, .who, .counts, .middle")];
  const boxes = new Map(parts.map((part) => [part, part.getBoundingClientRect()]));
  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > 6;
  return parts.flatMap((one, at) => parts.slice(at + 1).flatMap((other) => {
    const [a, b] = [boxes.get(one), boxes.get(other)];
    const overlap = shared(a, b, "left", "right") && shared(a, b, "top", "bottom");
    return overlap ? [[one.textContent, other.textContent]] : [];
  }));
}"""

# An option needs a control. A control needs to be on top, after no more scrolling than a player could do.
OUT_OF_REACH = """(options) => {
  const offered = [...document.querySelectorAll(".duel :is(.legal, .use), .asking :is(button:enabled, input)")];
  const inPanel = [...document.querySelectorAll(".asking :is(.options > *, .rows > li)")];
  const stands = (control, { label, object, kind }) =>
    control.matches(".use") ? control.title === label : object && control.dataset.object === object;
  const onTable = (option) => offered.some((control) => stands(control, option));
  // An action that would do nothing is offered only when its card is read.
  const readOnly = options.filter(({ kind, passive }) => kind === "use" && passive);
  const read = readOnly.flatMap(({ object }) => document.querySelector(`[data-object="${object}"]`) ?? []);
  const left = options.filter((option) => !readOnly.includes(option) && !onTable(option));
  const hit = (control) => {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    for (let box = control.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if ((box.scrollTop && overflowY === "hidden") || (box.scrollLeft && overflowX === "hidden")) return false;
    }
    const { x, y, width, height } = control.getBoundingClientRect();
    const under = (down) => control.contains(document.elementFromPoint(x + width / 2, y + height * down));
    return Math.min(width, height) >= 14 && [0.5, 0.75].every(under);
  };
  return [
    ...left.slice(inPanel.length).map(({ label }) => `no control for ${label}`),
    ...[...offered, ...read].filter((control) => !hit(control)).map(({ textContent }) => `cannot hit ${textContent}`),
  ];
}"""
SCROLLS = "(board) => board.scrollHeight > board.clientHeight"
TO_THE_END = "(board) => board.scrollTo(0, board.scrollHeight)"

STALE_DRAWINGS = """async (views) => {
  const { render } = await import("/web/core/dom.js");
  const { createView } = await import("/games/duel/view/table.js");
  const catalogue = await (await fetch("/games/duel/catalogue.json")).json();
  const info = { players: [{}, {}] };
  const table = { catalogue, seat: 0, waiting: [], log: [], choice: null, info, clock: () => null };
  // Like a patch, this keeps the identity of whatever is unchanged.
  const share = (old, now) => {
    if (JSON.stringify(old) === JSON.stringify(now)) return old;
    if (old && now && typeof now === "object") for (const key in now) now[key] = share(old[key], now[key]);
    return now;
  };
  const drawing = (view, root) => (render(root, view.draw()), root);
  const root = document.createElement("div");
  let kept;
  return JSON.parse(views).flatMap((view, step) => {
    table.view = share(table.view, view);
    const afresh = drawing(createView(table), document.createElement("div"));
    return drawing((kept ??= createView(table)), root).isEqualNode(afresh) ? [] : [step];
  });
}"""


def hardest(found):
    """For each purpose of prompt, the position with the most cards and options."""
    ranked = sorted(found, key=lambda each: crowding(each) + len(each["prompt"].get("options", ())))
    return list({each["prompt"].get("purpose"): each for each in ranked}.values())


async def faults_of(page, room, position, number):
    await page.evaluate(SHOW, as_messages(room, position, number))
    faults = await page.evaluate(OUT_OF_REACH, position["prompt"].get("options", []))
    if page.viewport_size == DESKTOP and await page.eval_on_selector(".board", SCROLLS):
        faults.append("the board scrolls")
    # On a phone the player's own plate floats over the board until that is scrolled to its end.
    await page.eval_on_selector(".board", TO_THE_END)
    return faults + await page.evaluate(OVERLAPS)


async def test_every_choice_can_be_hit_on_a_crowded_table_of_each_size(visit, site, real_cards):
    await site.start(plugins := Plugins(cards=real_cards))
    library, ann, faults = plugins.registry.games["duel"].library, await visit(), {}
    for players, seed in (2, 2), (4, 3):
        room, chosen = await sit_at_table(ann, site, players), hardest(positions(library, players, seed))
        assert len(chosen) >= 8 and max(map(crowding, chosen)) >= 8 * players
        for screen in DESKTOP, LAPTOP, PHONE:
            await ann.page.set_viewport_size(screen)
            for number, position in enumerate(chosen):
                if found := await faults_of(ann.page, room, position, number):
                    faults[players, screen["width"], position["prompt"]["text"]] = found
    assert faults == {}


async def test_a_table_drawn_patch_by_patch_equals_one_drawn_afresh(visit, site):
    """Pieces are kept between drawings, so a change that one of them misses would show here."""
    stage = Stage(site, None, seed=2)
    await stage.deal(2)
    ann = await visit()
    views = []
    while stage.room.view["status"]["round"] < 4 and await stage.step():
        views.append(copy.deepcopy(stage.room.view))
    assert len(views) > 30
    assert await ann.page.evaluate(STALE_DRAWINGS, json.dumps(views)) == []
