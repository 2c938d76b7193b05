// One player's page in a season: their rating over time, and their matches.
import { Remote, RemoteList, h, icon, link, route, when } from "/web/kit.js";
import { ratingGraph } from "./graph.js";
import { removeButton } from "./organising.js";
import { needs, record, signed } from "./words.js";
/** @import { Child } from "/web/types.js" */
/** @import { Match, OwnSeason, Player } from "./types.js" */

const VERBS = { won: "Beat", lost: "Lost to", drew: "Drew with" };

/** @param {string} id @param {string} user @returns {() => Child} */
export function playerPage(id, user) {
  /** @type {Remote<[OwnSeason, Player]>} */
  const about = new Remote(
    () => Promise.all([link.call("ladder.season", { season: id }), link.call("ladder.player", { season: id, user })]),
    { everyMs: 10_000 },
  );
  /** @type {RemoteList<Match>} */
  const matches = new RemoteList((after) => link.call("ladder.matches", { season: id, user, after }));
  return () =>
    about.draw(([season, player]) => {
      const played = matches.get(season.matches);
      return [
        h(
          "header.ladder-heading",
          {},
          h(
            "div.grow",
            {},
            h("a.hint.back", { href: route("ladder", id) }, icon("previous"), season.title),
            h("h1", {}, player.name),
          ),
          h(
            "div.actions",
            {},
            season.manages && removeButton(season, player, () => about.reload()),
          ),
        ),
        h(
          "section.panel.stack",
          { "aria-label": "Rating" },
          h("div.ladder-you", {}, figures(player), h("p.hint.grow", {}, season.open && needs(player))),
          !!played?.length && ratingGraph(played.toReversed()),
        ),
        h(
          "section.panel",
          { "aria-label": "Matches" },
          h("h2", {}, "Matches"),
          matches.status(),
          played?.length === 0 && h("p.hint", {}, "None yet."),
          h(
            "ul.rooms.rated-matches",
            {},
            played?.map((match) => matchRow(id, match)),
          ),
          matches.moreButton("Show earlier matches"),
        ),
      ];
    });
}

/** @param {Player} player */
export function figures(player) {
  const figure = (/** @type {string} */ label, /** @type {string | number} */ value) =>
    h("div", {}, h("dt.caption", {}, label), h("dd", {}, value));
  return h(
    "dl.ladder-figures",
    {},
    figure("Rating", player.rating),
    figure("Rank", player.rank ?? "–"),
    figure("Record", record(player)),
  );
}

/** @param {string} season @param {Match} match */
function matchRow(season, { room, ended, trivial, sides: [own, other] }) {
  const title = `${VERBS[own.result]} ${other.name}`;
  const facts = [own.team && `${own.team} v ${other.team}`, trivial && "ended early", when(ended)];
  return h(
    "li",
    { key: room },
    h("span.rating-change", { class: { up: own.change > 0, down: own.change < 0 } }, signed(own.change)),
    h(
      "span.grow",
      {},
      h("a", { href: route("ladder", season, { player: other.user }) }, h("b", {}, title)),
      h("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    h("a.button", { href: route("replay", room), "aria-label": `Replay: ${title}` }, "Replay"),
  );
}
