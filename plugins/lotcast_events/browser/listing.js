// The page that lists events, and the dialog that opens one.
import {
  Remote,
  RemoteList,
  button,
  checkbox,
  go,
  h,
  link,
  openDialog,
  page,
  plural,
  route,
  setupFor,
  when,
} from "/web/kit.js";
/** @import { Child, RoomInfo, Screen } from "/web/types.js" */

/** @typedef {{info: RoomInfo, code?: string | null}} Found */

const REFRESH_MS = 10_000;
const PAGE = 10;

/** @returns {Screen} */
export function listingScreen() {
  /** @type {Remote<Found[]>} */
  const mine = new Remote(readMine, { everyMs: REFRESH_MS });
  const [open, past] = ["playing", "finished"].map(
    (status) =>
      new RemoteList(
        async (before) => {
          const { rooms, next } = await link.request("list", { game: "tournament", status, before, limit: PAGE });
          return { items: rooms.map((/** @type {RoomInfo} */ info) => ({ info })), next };
        },
        { everyMs: REFRESH_MS },
      ),
  );
  /** @param {string} title @param {string} empty @param {{draw(draw: (found: any) => Child): Child}} source */
  const panel = (title, empty, source) =>
    h(
      "section.panel",
      { "aria-label": title },
      h("h2", {}, title),
      source.draw((found) => (found.length ? h("ul.rooms", {}, found.map(row)) : h("p.hint", {}, empty))),
    );
  return {
    draw: () =>
      page(
        "events",
        h(
          "header.ev-head",
          {},
          h("div.grow", {}, h("h1", {}, "Events"), h("p.hint", {}, "Swiss rounds with a cut, or a round robin.")),
          button("Organise an event", openNewEvent, { look: "primary" }),
        ),
        h(
          "div.listings",
          {},
          panel("Coming and running", "No event is listed. A private one is reached by its link.", open),
          panel("Yours", "Events that you enter, judge or organise show here.", mine),
        ),
        panel("Finished", "No listed event has finished yet.", past),
      ),
  };
}

async function readMine() {
  /** @type {[Found[], {rooms: RoomInfo[]}]} */
  const [entered, { rooms }] = await Promise.all([
    link.call("events.mine"),
    link.request("list", { game: "tournament", mine: true }),
  ]);
  const found = new Map([...rooms.map((info) => ({ info })), ...entered].map((each) => [each.info.room, each]));
  return [...found.values()].sort((a, b) => (b.info.created ?? 0) - (a.info.created ?? 0));
}

/** @param {Found} found */
function row({ info: { room, options, players, status }, code }) {
  const { title, starts, progress } = options;
  const [phase, winner] = [progress?.phase ?? "registration", progress?.winner];
  const standing =
    status === "finished"
      ? [winner ? `${winner} won` : "Cancelled"]
      : phase === "rounds"
        ? ["Being played"]
        : ["Registration is open", starts && `starts ${when(starts)}`];
  const words = [...standing, phase !== "registration" && plural(progress.players, "player"), `by ${players[0].name}`];
  return h(
    "li",
    { key: room },
    h("span.grow", {}, h("b.ev-name", {}, title), h("small", {}, words.filter(Boolean).join(" · "))),
    h("a.button", { href: route("events", room, { code: code ?? undefined }), "aria-label": `Open: ${title}` }, "Open"),
  );
}

async function openNewEvent() {
  const setup = await setupFor("tournament", { bots: false });
  // With no accounts on the server there are neither roles nor badges.
  const mayList = link.roles.includes("organiser") || !(link.roles.length || link.badge);
  let listed = mayList;
  const onsubmit = async () => {
    const { room } = await link.request("create", { game: "tournament", ...setup.value(), private: !listed });
    go(route("events", room));
  };
  const draw = () =>
    h(
      "form.stack",
      { onsubmit },
      setup.draw(),
      mayList
        ? checkbox("List it on this server, with its tables", listed, (on) => (listed = on))
        : h("p.hint", {}, "Players come by your link. To list events here, ask the host for the organiser's role."),
      h("div.actions.pinned", {}, h("button.button.primary", { disabled: !setup.value() }, "Open registration")),
    );
  openDialog("Organise an event", draw, "wide");
}
