// What an organiser does to a season.
import {
  button,
  closeDialog,
  confirmThen,
  field,
  gameOptions,
  go,
  h,
  input,
  link,
  openDialog,
  route,
  select,
  twoPlayerGames,
} from "/web/kit.js";
/** @import { Player, Season } from "./types.js" */

export function newSeasonButton() {
  return link.roles.includes("organiser") && twoPlayerGames().length > 0 && button("New season", openNewSeason);
}

async function openNewSeason() {
  const games = twoPlayerGames().map(({ name, title }) => /** @type {const} */ ([name, title]));
  let [game, title, days] = [games[0][0], "", ""];
  let options = await gameOptions(game);
  const choose = async (/** @type {string} */ name) => {
    const form = await gameOptions((game = name));
    if (game === name) options = form;
  };
  const onsubmit = async () => {
    const { season } = await link.call("ladder.open", { title, game, options: options.value(), days: +days || null });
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
  const close = () => link.call("ladder.close", { season }).then(changed);
  return button("Close the season", () => confirmThen(`Close ${title}?`, text, "Close it", close), { look: "danger" });
}

/** @param {Season} season @param {Player} player @param {() => unknown} changed */
export function removeButton({ season }, { user, name, removed }, changed) {
  const act = () => link.call("ladder.remove", { season, user, removed: !removed }).then(changed);
  if (removed) return button("Restore to the season", act);
  const text = "They leave the leaderboard and cannot look for a match, until you restore them.";
  const ask = () => confirmThen(`Remove ${name}?`, text, "Remove", act);
  return button("Remove from the season", ask, { look: "danger" });
}
