import { drawWith, h, redraw, render } from "./core/dom.js";
import { extensionPages, importExtensions, slot } from "./core/extensions.js";
import { gamePages, importModules, loadGame, modules } from "./core/games.js";
import { Refusal, link, listen } from "./core/link.js";
import { cameByGo, currentRoute } from "./core/routes.js";
import { forgetsUser, keepTokenInHistory, recall } from "./core/storage.js";
import { games } from "./hosted.js";
import "./kit.js";
import { gamePageScreen } from "./lobby/game-page.js";
import { gate } from "./lobby/gate.js";
import { homeScreen } from "./lobby/home.js";
import { pairingScreen } from "./lobby/identity.js";
import { replayScreen } from "./replay/screen.js";
import { roomScreen } from "./room/screen.js";
import { shielding } from "./ui/clicks.js";
import { notice } from "./ui/controls.js";
import { closeDialogs, overlays, toast } from "./ui/overlays.js";
import { message } from "./ui/page.js";
/** @import { Screen } from "./types.js" */

/** @type {Record<string, (subject: string, fields: Record<string, string>) => Screen>} */
const SCREENS = {
  table: (room) => roomScreen(room, "table"),
  watch: (room) => roomScreen(room, "watch"),
  stream: (room) => roomScreen(room, "stream"),
  replay: replayScreen,
  pair: pairingScreen,
};

const FORGETS = "This browser blocks site storage, so it will forget you and all that is yours when this tab closes.";

/** @type {Screen} */
let screen = { draw: () => message("Connecting…") };
let visits = 0;
let user = "";
let imported = false;
/** Whether the screen is a lobby that was opened before the server's welcome. */
let early = false;

function navigate() {
  early = false;
  closeDialogs(cameByGo());
  show();
}

function show() {
  const { screen: name, subject, fields } = currentRoute();
  const own = Object.hasOwn(SCREENS, name) ? SCREENS[name] : extensionPages().find((page) => page.name === name)?.open;
  // A table need not wait for the other games' modules.
  if (!user || !(own || imported)) return redraw();
  const added = gamePages().find((page) => page.name === name);
  screen.close?.();
  screen = own ? own(subject, fields) : added ? gamePageScreen(added, subject, fields) : homeScreen();
  visits += 1;
  scrollTo(0, 0);
  redraw();
}

/** Done while connecting. The lobby's game is likely to be wanted, whatever the address. */
async function importGames() {
  await importModules();
  const featured = [...modules].find(([, { home }]) => home);
  if (featured) loadGame(featured[0]);
  // Connecting takes three round trips, which someone who has been let in before need not watch.
  if (user || currentRoute().screen || !recall("token", null)) return;
  early = true;
  link.name = recall("name", "");
  screen = homeScreen();
  redraw();
}

async function importPlugins() {
  await Promise.all([gamesImported, importExtensions()]);
  imported = true;
  redraw();
  if (!early && !Object.hasOwn(SCREENS, currentRoute().screen)) show();
}

listen(({ type, room, message: reason }) => {
  if (type === "error" && !room) toast(reason);
  if (type !== "welcome" || user === link.user) return;
  if (!user) importPlugins();
  // Later, so that the new screen does not hear this welcome twice.
  if (user || !early) queueMicrotask(navigate);
  user = link.user;
});
addEventListener("hashchange", navigate);
addEventListener("resize", redraw);
addEventListener("offline", () => link.drop());
addEventListener("online", () => link.connect());
addEventListener("unhandledrejection", (event) => {
  const refused = event.reason instanceof Refusal;
  if (refused) event.preventDefault();
  toast(refused ? event.reason.message : "Something went wrong. Reloading the page keeps your seat.");
});

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
drawWith(() => {
  const content = link.barrier ? gate(link.barrier) : screen.draw();
  const banners = [forgetsUser() && !currentRoute().screen && notice("bad", FORGETS), slot("banner")];
  const parts = [h("div.banners", {}, banners), h("div.screen", { key: visits }, content), overlays()];
  shielding(() => render(root, parts));
  keepTokenInHistory(); // Any screen may have replaced the entry.
});
link.connect();
link.games = games;
const gamesImported = importGames();
