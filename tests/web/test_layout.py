import copy
import json

from lotcast import Plugins
from tests.web.positions import crowding, positions, sit_at_table
from tests.web.reach import faults_in, hardest
from tests.web.staging import Stage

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


async def test_every_choice_can_be_hit_on_a_crowded_table_of_each_size(visit, site, real_cards):
    await site.start(plugins := Plugins(cards=real_cards))
    library, ann = plugins.registry.games["duel"].library, await visit()
    for players, seed, count in (2, 2, 5), (4, 3, 3):
        room, chosen = (
            await sit_at_table(ann, site, players),
            hardest(positions(library, players, seed))[:count],
        )
        assert len(chosen) == count and max(map(crowding, chosen)) >= 8 * players
        assert await faults_in(ann.page, room, chosen) == {}


async def test_a_character_s_use_button_hides_none_of_its_tokens(visit, site, real_cards):
    await site.start(plugins := Plugins(cards=real_cards))
    ann = await visit()
    room = await sit_at_table(ann, site, 2)
    position = next(
        each
        for each in positions(plugins.registry.games["duel"].library, 2, 2)
        if any(option.get("kind") == "activate" for option in each["prompt"].get("options", ()))
    )
    options = position["prompt"]["options"]
    character = next(each["object"] for each in options if each["kind"] == "activate")
    options.append({"kind": "use", "label": "Spend charms", "object": character})
    position["view"]["cards"][character] |= {"tokens": {"charm": 2}, "keywords": ["Guardian"], "twin": "A"}
    assert await faults_in(ann.page, room, [position]) == {}
    assert await ann.page.locator(".standing + .use").count() == 1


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
