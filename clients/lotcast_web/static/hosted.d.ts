// The server writes `hosted.js` from its plugins and settings.
import type { GameInfo } from "./types.js";

export const settings: { card_images: string } & Record<string, string | undefined>;
export const extensionNames: string[];
/** As `welcome` will give them. */
export const games: GameInfo[];

declare global {
  /** From linker.js. `styles` has the text of the bundles' stylesheets, by URL. */
  var lotcastLinker: { exportsOf(address: string): object; styles: Map<string, string> };
}
