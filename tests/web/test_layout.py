import copy
import json

from tests.web.browsing import DESKTOP, PHONE
from tests.web.playing import NEXT_FRAME
from tests.web.staging import Stage

# Exhausted cards are tilted, so neighbours' boxes may share a few pixels.
OVERLAPS = """() => {
  const parts = [...document.querySelectorAll(".zone .piece, .who, .count small, .middle")];
  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > 6;
  return parts.flatMap((one, at) => parts.slice(at + 1).flatMap((other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const overlap = shared(a, b, "left", "right") && shared(a, b, "top", "bottom");
    return overlap ? [[one.textContent, other.textContent]] : [];
  }));
}"""

STALE_DRAWINGS = """async (views) => {
  const { render } = await import("/web/core/dom.js");
  const { createView } = await import("/games/duel/view/table.js");
  const catalogue = await (await fetch("/games/duel/catalogue.json")).json();
  const table = { catalogue, seat: 0, waiting: [], log: [], choice: null, clock: () => null };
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


async def test_nothing_overlaps_on_a_busy_table_of_four(visit, site):
    stage = Stage(site, None, seed=1)
    await stage.deal(4)
    while stage.room.view["status"]["round"] < 3:
        assert await stage.step()
    ann = await visit(f"#/table/{stage.room.id}", token=stage.client.welcome.token)
    await ann.page.locator(".board").wait_for()
    assert await ann.page.locator(".zone .piece").count() >= 12
    for screen in DESKTOP, PHONE:
        await ann.page.set_viewport_size(screen)
        await ann.page.evaluate(NEXT_FRAME)
        # On a phone the player's own plate floats over the board until that is scrolled to its end.
        await ann.page.locator(".board").evaluate("(board) => board.scrollTo(0, board.scrollHeight)")
        assert await ann.page.evaluate(OVERLAPS) == []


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
