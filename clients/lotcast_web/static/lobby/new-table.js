// The dialog that opens a table.
import { h } from "../core/dom.js";
import { link } from "../core/link.js";
import { go, route } from "../core/routes.js";
import { titled } from "../core/words.js";
import { checkbox, field, select } from "../ui/controls.js";
import { openDialog } from "../ui/overlays.js";
import { setupFor } from "./setup.js";
import { tableOptions } from "./table-options.js";
/** @import { GameInfo } from "../types.js" */

const WORDING = {
  bot: ["Play the bot", "Start"],
  invite: ["Invite by link", "Open the table"],
  quick: ["Quick match", "Find an opponent"],
  open: ["Open a table", "Open the table"],
};
const LONGEST_SEAT_LIST = 12;

/** @typedef {keyof typeof WORDING} Way */

/** @param {GameInfo} game @param {Way} way */
export async function openNewTable(game, way) {
  const setup = await setupFor(game.name, { bots: way === "bot" });
  const table = tableOptions(game);
  const counts = Array.from(
    { length: Math.min(game.max_seats - game.min_seats + 1, LONGEST_SEAT_LIST) },
    (_, at) => game.min_seats + at,
  );
  let seats = game.drop_in ? game.max_seats : game.min_seats;
  // Random answers are for testing, so that bot is offered only by a game that has no other.
  const levels = game.bots.length > 1 ? game.bots.filter((name) => name !== "random") : game.bots;
  let bot = levels.includes("standard") ? "standard" : levels[0];
  let listed = way === "open" && !game.drop_in;

  async function open() {
    const { options, entry, botEntries = [] } = setup.value() ?? {};
    const common = { game: game.name, options, entry };
    if (way === "quick") return link.call("quick.match", common);
    const bots = Array.from({ length: way === "bot" ? Math.max(1, seats - 1) : 0 }, (_, at) => ({
      name: bot,
      entry: botEntries[at % botEntries.length],
    }));
    return link.request("create", {
      ...common,
      seats: Math.max(seats, bots.length + 1),
      bots,
      private: !listed,
      table: table.value(seats),
    });
  }

  async function onsubmit() {
    const { room } = await open();
    go(route("table", room));
  }

  const settings = () => [
    h(
      "div.fields",
      {},
      way === "bot" &&
        levels.length > 1 &&
        field(
          "Bot",
          select(
            bot,
            levels.map((name) => [name, titled(name)]),
            (name) => (bot = name),
          ),
        ),
      !game.drop_in &&
        counts.length > 1 &&
        field(
          "Players",
          select(
            seats,
            counts.map((count) => [count, String(count)]),
            (count) => (seats = count),
          ),
        ),
      table.lists(seats),
    ),
    h(
      "div.switches",
      {},
      table.switches(),
      way !== "invite" && checkbox("List it in the lobby", listed, (on) => (listed = on)),
    ),
  ];
  const [title, verb] = game.drop_in ? ["Start one", "Start"] : WORDING[way];
  const draw = () =>
    h(
      "form.stack",
      { onsubmit },
      setup.draw(),
      way !== "quick" && settings(),
      h("div.actions.pinned", {}, h("button.button.primary", { disabled: !setup.value() }, verb)),
    );
  openDialog(`${game.title}: ${title.toLowerCase()}`, draw, "wide");
}
