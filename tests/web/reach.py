"""Checks that every legal choice can be hit. A wider search: `python -m tests.web.reach GAMES`."""

import asyncio
import os
import sys
from pathlib import Path

from lotcast import Plugins
from tests.web.browsing import DESKTOP, PHONE, Visitor
from tests.web.positions import SHOW, as_messages, crowding, positions, sit_at_table
from tests.web.staging import staged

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

HIDDEN_BY_USE = """() => [...document.querySelectorAll(".standing + .use")].flatMap((button) => {
  const a = button.getBoundingClientRect();
  return [...button.previousSibling.querySelectorAll(".marks > *, .resting, .twin")].flatMap((part) => {
    const b = part.getBoundingClientRect();
    const shared = (start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > 2;
    return shared("left", "right") && shared("top", "bottom") ? [`Use hides ${part.outerHTML}`] : [];
  });
})"""

COVERED_ART = """() => [...document.querySelectorAll(".marks > *, .slip .resting")].flatMap((part) => {
  const piece = part.closest(".standing, .slip");
  const [a, b] = [piece.querySelector(".art"), part].map((each) => each.getBoundingClientRect());
  const shared = (start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]) > 3;
  return shared("left", "right") && shared("top", "bottom") ? [`${part.outerHTML} covers the art`] : [];
})"""

# An option needs a control. A control needs to be on top, after no more scrolling than a player could do.
OUT_OF_REACH = """(options) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const offered = all(".duel :is(.legal, .use), .asking :is(button:enabled, input)");
  const inPanel = all(".asking :is(.options > *, .rows > li)");
  const stands = (control, { label, object }) =>
    control.matches(".use") ? control.title === label : object && control.dataset.object === object;
  const onTable = (option) => offered.some((control) => stands(control, option));
  // An action that would do nothing is offered only when its card is read.
  const readOnly = options.filter(({ kind, passive }) => kind === "use" && passive);
  const read = readOnly.flatMap(({ object }) => all(`[data-object="${object}"]`));
  const left = options.filter((option) => !readOnly.includes(option) && !onTable(option));
  const hit = (control) => {
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    for (let box = control.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      if (box.scrollTop && overflowY === "hidden") return false;
      if (box.scrollLeft && overflowX === "hidden") return false;
    }
    const { x, y, width, height } = control.getBoundingClientRect();
    const under = (down) => control.contains(document.elementFromPoint(x + width / 2, y + height * down));
    return Math.min(width, height) >= 14 && [0.5, 0.75].every(under);
  };
  return [
    ...left.slice(inPanel.length).map(({ label }) => `no control for ${label}`),
    ...[...offered, ...read].filter((control) => !hit(control)).map((it) => `cannot hit ${it.textContent}`),
  ];
}"""
SCROLLS = "(board) => board.scrollHeight > board.clientHeight"
TO_THE_END = "(board) => board.scrollTo(0, board.scrollHeight)"


def hardest(found):
    """For each purpose of prompt, the position with the most cards and options. The hardest comes first."""

    def hardness(position):
        return crowding(position) + len(position["prompt"].get("options", ()))

    by_purpose = {each["prompt"].get("purpose"): each for each in sorted(found, key=hardness)}
    return sorted(by_purpose.values(), key=hardness, reverse=True)


async def faults_in(page, room, chosen):
    """What is wrong with these positions, by the screen's width and the question."""
    faults = {}
    for screen in DESKTOP, LAPTOP, PHONE:
        await page.set_viewport_size(screen)
        for number, position in enumerate(chosen):
            await page.evaluate(SHOW, as_messages(room, position, number))
            found = await page.evaluate(OUT_OF_REACH, position["prompt"].get("options", []))
            if screen == DESKTOP and await page.eval_on_selector(".board", SCROLLS):
                found.append("the board scrolls")
            # On a phone the player's own plate floats over the board until that is scrolled to its end.
            await page.eval_on_selector(".board", TO_THE_END)
            for check in OVERLAPS, HIDDEN_BY_USE, COVERED_ART:
                found += await page.evaluate(check)
            if found:
                faults[screen["width"], position["prompt"]["text"]] = found
    return faults


async def main(games):
    plugins, tried, failed = Plugins(cards=Path(os.environ["LOTCAST_CARDS"])), 0, 0
    async with staged(plugins) as stage:
        visitor = await Visitor.create(stage.browser, device_scale_factor=0.25)
        for players in 2, 3, 4:
            room = await sit_at_table(visitor, stage.host, players)
            library = plugins.registry.games["duel"].library
            chosen = hardest(each for seed in range(games) for each in positions(library, players, seed))
            faults = await faults_in(visitor.page, room, chosen)
            tried, failed = tried + len(chosen), failed + len(faults)
            for where, found in faults.items():
                print(f"{players} players, {where}: {found}")
    print(f"{tried} positions at three sizes, {failed} with faults")
    return bool(failed or visitor.errors)


if __name__ == "__main__":
    sys.exit(asyncio.run(main(int(sys.argv[1]))))
