// The campaign at a glance: each Project's Destiny over the Stories, its Miracles, and who moved it.
import { Remote, h, plural, titled } from "/web/kit.js";
import { ADVANCEMENT } from "./chronicle.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Chapter, Course, Share } from "./types.js" */

const MOST_STARS = 2;
const MOST_RULES = 12;

/** @param {number} part @param {number} whole */
const percent = (part, whole) => `${(100 * Math.max(part, 0)) / whole}%`;

/** Gives a function that draws the tab. @param {Chronicle} chronicle */
export function pictureTab(chronicle) {
  /** @type {Remote<{projects: Course[]}>} */
  const picture = new Remote(() => chronicle.read("picture", {}));
  return () => {
    const projects = picture.get(chronicle.view.entries)?.projects;
    if (projects?.length === 0) return h("p.chr-empty", {}, "Once a Project is declared, its course shows here.");
    return [picture.status(), projects && legend(), projects?.map((each) => card(chronicle, each))];
  };
}

function legend() {
  return h(
    "ul.chr-legend",
    {},
    h("li", {}, h("i.chr-gained"), "Gained in that Story"),
    h("li", {}, h("i.chr-earlier"), "From earlier Stories"),
    h("li", {}, h("span.chr-star", {}, "★"), "An Imperial Miracle"),
  );
}

/** @param {Chronicle} chronicle @param {Course} course */
function card(chronicle, { id, title, owner, status, chapters, shares }) {
  const facts = [chronicle.nameOf(owner), status === "open" ? chronicle.view.projects[id]?.standing : titled(status)];
  const miracles = chapters.flatMap(({ story, miracles }) =>
    miracles.map(({ entry, summary }) => h("li", { key: entry }, h("span.chr-star", {}, "★"), h("span.chr-quote.grow", {}, summary), h("small", {}, `Story ${story}`))),
  );
  const most = Math.max(1, ...shares.map(({ earned, gave }) => earned + gave));
  const header = h("header", {}, h("h3", {}, title), h("small", {}, facts.filter(Boolean).join(" · ")));
  if (!miracles.length && chapters.every(({ total }) => !total)) return h("article.panel.chr-card", { key: id }, header, h("p.hint", {}, "It has gained no Destiny yet."));
  return h(
    "article.panel.chr-card",
    { key: id },
    header,
    h(
      "div.chr-course",
      {},
      h("div.chr-card", {}, h("h4.caption", {}, "Destiny by Story"), chart(title, chapters), miracles.length > 0 && h("ol.chr-miracles", {}, miracles)),
      h(
        "div.chr-card",
        {},
        h("h4.caption", {}, "Who moved it"),
        shares.length ? h("ul.chr-shares", {}, shares.map((each) => shareRow(each, most))) : h("p.hint", {}, "Nobody yet."),
      ),
    ),
  );
}

/** @param {string} title @param {Chapter[]} chapters */
function chart(title, chapters) {
  const advancements = Math.ceil(Math.max(1, ...chapters.map(({ total }) => total)) / ADVANCEMENT);
  const top = advancements * ADVANCEMENT;
  const column = (/** @type {Chapter} */ { story, gained, total, miracles }) => {
    const stars = miracles.length > MOST_STARS ? `★${miracles.length}` : "★".repeat(miracles.length);
    const label = `Story ${story}: ${gained} Destiny gained, ${total} in all, ${plural(miracles.length, "Miracle")}`;
    const bar = h(
      "div.chr-earlier",
      { style: { height: percent(total, top) } },
      h("span", {}, h("span.chr-star", {}, stars), total),
      h("i.chr-gained", { style: { height: percent(Math.min(gained, total), total || 1) } }),
    );
    return h("li", { key: story, title: label }, h("div.chr-plot", { role: "img", "aria-label": label }, bar), h("small", { "aria-hidden": true }, story));
  };
  // The latest Story comes into view first.
  const mount = (/** @type {HTMLElement} */ element) => (element.scrollLeft = element.scrollWidth);
  const style = { "--rule": percent(1, advancements > MOST_RULES ? 1 : advancements) };
  return h("ol.chr-chart", { tabindex: 0, "aria-label": `Destiny by Story: ${title}`, style, mount }, chapters.map(column));
}

/** @param {Share} share @param {number} most */
function shareRow({ character, name, awards, earned, gave }, most) {
  const words = [awards > 0 && `${earned} from ${plural(awards, "award")}`, gave > 0 && `${gave} of their own`];
  const parts = [h("i.chr-earned", { style: { width: percent(earned, most) } }), h("i.chr-given", { style: { width: percent(gave, most) } })];
  return h("li", { key: character }, h("div.chr-row", {}, h("b.grow", {}, name), h("small", {}, words.filter(Boolean).join(" · "))), h("div.chr-share", {}, parts));
}
