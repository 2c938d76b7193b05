// What an organiser chooses for others to play: a game for two, and its options.
import { loadGame } from "../core/games.js";
import { link } from "../core/link.js";
import { field, select } from "../ui/controls.js";
import { schemaForm } from "../ui/schema-form.js";

export function twoPlayerGames() {
  return link.games.filter((each) => !each.drop_in && each.min_seats <= 2 && each.max_seats >= 2);
}

/** A game whose catalogue lists formats gets a list of them. @param {string} game @param {Record<string, any>} [given] */
export async function gameOptions(game, given) {
  const { catalogue, schemas } = (await loadGame(game)).reference;
  if (!catalogue.formats)
    return given ? { draw: () => null, value: () => given } : schemaForm(schemas.options, "options");
  /** @type {{code: string, name: string, playable?: boolean}[]} */
  const formats = catalogue.formats;
  let format = given?.format ?? catalogue.default_format;
  const offered = formats.filter(({ code, playable }) => playable !== false || code === format);
  const choices = offered.map(({ code, name }) => /** @type {const} */ ([code, name]));
  return {
    draw: () =>
      field(
        "Format",
        select(format, choices, (code) => (format = code)),
      ),
    value: () => ({ format }),
  };
}
