// What an organiser does to a season.
import {
  button,
  closeDialog,
  confirmThen,
  field,
  go,
  h,
  input,
  link,
  loadGame,
  openDialog,
  route,
  schemaForm,
  select,
} from "/web/kit.js";
import { call } from "./server.js";
/** @import { Player, Season } from "./types.js" */

const twoPlayerGames = () => link.games.filter((it) => !it.drop_in && it.min_seats <= 2 && it.max_seats >= 2);

export function newSeasonButton() {
  return link.roles.includes("organiser") && twoPlayerGames().length > 0 && button("New season", openNewSeason);
}

/** A list of the formats, if the game's catalogue has one, or else a form for its options. @param {string} game */
async function optionsForm(game) {
  const { catalogue, schemas } = (await loadGame(game)).reference;
  if (!catalogue.formats || !schemas.options) return schemaForm(schemas.options, "options");
  /** @type {{code: string, name: string, playable?: boolean}[]} */
  const formats = catalogue.formats;
  const choices = formats.filter((it) => it.playable !== false).map((it) => /** @type {const} */ ([it.code, it.name]));
  let format = catalogue.default_format ?? choices[0][0];
  return {
    draw: () =>
      field(
        "Format",
        select(format, choices, (code) => (format = code)),
      ),
    value: () => ({ format }),
  };
}

async function openNewSeason() {
  const games = twoPlayerGames().map(({ name, title }) => /** @type {const} */ ([name, title]));
  let [game, title, days] = [games[0][0], "", ""];
  let options = await optionsForm(game);
  const choose = async (/** @type {string} */ name) => {
    const form = await optionsForm((game = name));
    if (game === name) options = form;
  };
  const onsubmit = async () => {
    const { season } = await call("ladder.open", { title, game, options: options.value(), days: +days || null });
    go(route("ladder", season));
  };
  openDialog("New season", () =>
    h(
      "form.stack",
      { onsubmit },
      field(
        "Title",
        input(title, (text) => (title = text), { required: true, maxlength: 60, placeholder: "Spring ladder" }),
      ),
      games.length > 1 && field("Game", select(game, games, choose)),
      options.draw(),
      field(
        "Length in days",
        input(days, (text) => (days = text), { type: "number", min: 1, max: 3660 }),
        "Leave it empty to close the season yourself.",
      ),
      h("div.actions", {}, button("Cancel", closeDialog), h("button.button.primary", {}, "Open the season")),
    ),
  );
}

/** @param {Season} season @param {() => unknown} changed */
export function closeButton({ season, title }, changed) {
  const text = "No new match can begin, and the season cannot be opened again. Matches under way still count.";
  const close = () => call("ladder.close", { season }).then(changed);
  return button("Close the season", () => confirmThen(`Close ${title}?`, text, "Close it", close), { look: "danger" });
}

/** @param {Season} season @param {Player} player @param {() => unknown} changed */
export function removeButton({ season }, { user, name, removed }, changed) {
  const act = () => call("ladder.remove", { season, user, removed: !removed }).then(changed);
  if (removed) return button("Restore to the season", act);
  const text = "They leave the leaderboard and cannot look for a match, until you restore them.";
  const ask = () => confirmThen(`Remove ${name}?`, text, "Remove", act);
  return button("Remove from the season", ask, { look: "danger" });
}
