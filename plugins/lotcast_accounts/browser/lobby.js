// The lobby's chat, its notice and how many are online. The server sends them only while the lobby is shown.
import { Remote, badge, h, icon, input, link, listen, patiently, route, unlessOffline, when } from "/web/kit.js";
import { speaker } from "./people.js";
import { currentMute, has, muting } from "./profile.js";
/** @import { ChatLine } from "./types.js" */

const LINES_KEPT = 50;
const REPORTS_MS = 30_000;

export const lobby = { online: 0, notice: "", lines: /** @type {ChatLine[]} */ ([]) };
let following = false;
let typed = "";

const reports = new Remote(() => link.call("moderation.reports"), { everyMs: REPORTS_MS });

listen(({ type, topic, value }) => {
  if (type === "welcome") following = false;
  if (type !== "news" || topic !== "lobby") return;
  const { said = [], ...changed } = value;
  Object.assign(lobby, changed);
  lobby.lines = [...lobby.lines, ...said].slice(-LINES_KEPT);
});

addEventListener("hashchange", () => {
  if (following) link.send("call", { name: "lobby.follow", arguments: { on: false } });
  following = false;
});

/** Call it while drawing what needs it. */
export function followLobby() {
  if (following || !link.online) return;
  following = true;
  patiently(
    () => link.call("lobby.follow"),
    () => following,
  ).catch(unlessOffline);
}

export function lobbyNotice() {
  const shown = lobby.notice && location.hash.length <= "#/".length;
  return shown && h("p.lobby-notice", { role: "status" }, icon("flag"), h("span", {}, lobby.notice));
}

export function lobbyPanel() {
  followLobby();
  const waiting = has("moderator") && reports.get()?.items.length > 0;
  const lines = lobby.lines.map((line) => {
    const name = speaker(line);
    const at = new Date(line.at * 1000).toLocaleTimeString([], { timeStyle: "short" });
    const said = h("span.grow", {}, h("b", {}, name, badge(line.badge)), " ", line.text);
    return name && h("p", { key: line.id }, said, h("time", { title: when(line.at) }, at));
  });
  return h(
    "section.panel.lobby-chat",
    {},
    h(
      "header",
      {},
      h("h2.grow", {}, "Lobby chat"),
      waiting && h("a.button", { href: route("moderation") }, icon("flag"), "Open reports"),
      lobby.online > 0 && h("span.online", {}, h("i"), `${lobby.online} online`),
    ),
    h(
      "div.lines",
      { tabindex: 0, role: "log", "aria-label": "Lobby chat" },
      h("div", {}, lines.length ? lines : h("span.hint", {}, "Nobody has spoken yet. Ask for a game, or say hello.")),
    ),
    speaking(),
  );
}

function speaking() {
  const mute = currentMute();
  if (mute) return h("p.hint", {}, muting(mute));
  if (has("listener")) {
    const claim = h("a.button", { href: route("account", "claim") }, "Claim a name");
    return h("div.account-other", {}, h("span.hint", {}, "You need an account to chat here."), claim);
  }
  const props = { maxlength: 300, placeholder: "Say something to everyone", autocomplete: "off" };
  return h(
    "form",
    { key: "lobby chat", onsubmit: say },
    input(typed, (value) => (typed = value), { ...props, "aria-label": "Message to the lobby" }),
    h("button.button", {}, "Say"),
  );
}

async function say() {
  const text = typed.trim();
  if (!text) return;
  if (link.typedName) await link.saveName();
  await link.call("lobby.say", { text });
  if (typed.trim() === text) typed = "";
}
