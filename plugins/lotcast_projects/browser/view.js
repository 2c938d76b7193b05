// A chronicle in the browser.
import { button, copyField, h, recall, remember } from "/web/kit.js";
import { openAward } from "./awards.js";
import { charactersTab } from "./characters.js";
import { Chronicle } from "./chronicle.js";
import { endingPanel } from "./ending.js";
import { choiceField, textField } from "./forms.js";
import { inboxTab, waitingOnMe } from "./inbox.js";
import { feed, ledger } from "./ledger.js";
import { openNotes } from "./notes.js";
import { invitationsPanel, openRecovery, peoplePanel } from "./people.js";
import { pictureTab } from "./picture.js";
import { projectsTab } from "./projects.js";
import { MATCHES, settingsPanel } from "./settings.js";
import { transferPanel } from "./transfer.js";
/** @import { GameView, Setup, SetupContext, Table } from "/web/types.js" */
/** @import { View } from "./types.js" */

export { beforeMatch } from "./stakes.js";
export const stylesheets = [import.meta.resolve("./view.css"), import.meta.resolve("./picture.css")];
export const home = { pitch: "Keep the books for a campaign of Projects, or for a league of card players." };

/** @param {Record<string, any>} options */
export const describeOptions = ({ title }) => title;

/** @param {SetupContext} context @returns {Setup} */
export function createSetup({ options }) {
  if (options) return { draw: () => null, value: () => ({}) };
  const values = { title: "", matches: "confirm" };
  return {
    draw: () => [
      h(
        "p",
        {},
        "A chronicle keeps a campaign's Projects, Destiny and miracle points for as long as it runs. You will be its HG.",
      ),
      h(
        "div.fields",
        {},
        textField("Title", values, "title", "name"),
        choiceField("Staked matches", values, "matches", MATCHES),
      ),
    ],
    value: () =>
      values.title.trim() ? { options: { title: values.title, settings: { matches: values.matches } } } : null,
  };
}

/** @param {Table<View>} table @returns {GameView} */
export function createView(table) {
  const chronicle = new Chronicle(table);
  const [history, picture, transfer] = [ledger(chronicle), pictureTab(chronicle), transferPanel(chronicle)];
  const tabs = {
    Projects: () => projectsTab(chronicle),
    Characters: () => charactersTab(chronicle),
    Inbox: () => inboxTab(chronicle),
    Overview: picture,
    Ledger: () => h("div.panel.chr-card", {}, history()),
    Table: () =>
      h("div.chr-cards", {}, peoplePanel(chronicle), invitationsPanel(chronicle), settingsPanel(chronicle), transfer()),
  };
  /** @type {keyof typeof tabs} */
  let current = chronicle.isHg || chronicle.playable.length || !table.view.you.member ? "Projects" : "Characters";

  function navigation() {
    const unsettled = chronicle.characters.filter(
      ({ id, held, unplaced }) => chronicle.owns(id) && (held > 0 || (unplaced > 0 && chronicle.keepsMp(id))),
    );
    /** @type {Record<string, number>} */
    const counts = { Inbox: waitingOnMe(chronicle), Characters: unsettled.length };
    const tab = (/** @type {keyof typeof tabs} */ name) =>
      h(
        "button",
        { type: "button", "aria-current": name === current, onclick: () => (current = name) },
        name,
        counts[name] > 0 && h("b", {}, counts[name]),
      );
    return h(
      "nav.chr-tabs",
      { "aria-label": "Chronicle" },
      /** @type {(keyof typeof tabs)[]} */ (Object.keys(tabs)).map(tab),
    );
  }

  function draw() {
    const { ending } = table.view;
    const main = h(
      "div.stack",
      { key: current },
      ending && endingPanel(chronicle, ending),
      current !== "Table" && welcome(chronicle),
      tabs[current](),
    );
    const withFeed = current !== "Ledger" && current !== "Overview";
    const body = h(
      "div.chr-body",
      { class: { "with-feed": withFeed, wide: current === "Overview" } },
      main,
      withFeed && feed(chronicle),
    );
    return h("div.chronicle", {}, h("div.chr-page", {}, heading(chronicle), navigation(), body));
  }
  return { draw, ownLog: true, ownInvitation: true };
}

/** @param {Chronicle} chronicle */
function heading(chronicle) {
  const { title, story, ending, you, members, hg } = chronicle.view;
  const role = { hg: "You are the HG", player: `HG: ${members[hg].name}`, spectator: "You are watching" }[you.role];
  const awards = chronicle.playable.length > 0 && chronicle.earning.length > 0;
  return h(
    "header.chr-heading",
    {},
    h("div.grow", {}, h("h2", {}, title), h("p.hint", {}, `Story ${story}${ending ? ", ending" : ""} · ${role}`)),
    h(
      "div.actions",
      {},
      chronicle.isHg && [
        button("Notes", () => openNotes(chronicle)),
        !ending && button("End the Story", () => chronicle.send("wind_down")),
      ],
      awards &&
        button(chronicle.isHg ? "Give an award" : "Claim an award", () => openAward(chronicle, "project", {}), {
          look: "primary",
        }),
    ),
  );
}

/** Asks the HG to keep the recovery code, until they have looked at the present one. @param {Chronicle} chronicle */
function welcome(chronicle) {
  const { you, members } = chronicle.view;
  if (!you.codes) return null;
  const key = `recovery seen ${chronicle.table.info.room}`;
  const ending = you.codes.recovery.slice(-3);
  const alone = Object.keys(members).length === 1;
  const unseen = recall(key, "") !== ending;
  const show = () => (remember(key, ending), openRecovery(chronicle));
  return (
    (alone || unseen) &&
    h(
      "section.panel.chr-card.chr-welcome",
      {},
      alone && copyField("Invite your players", chronicle.linkWith(you.codes.invitation)),
      alone && h("p.hint", {}, "To carry on from an export, import it under Table before you add a character."),
      unseen &&
        h(
          "div.chr-row",
          {},
          h("p.grow", {}, "If you lose this device, only your recovery code brings the table back."),
          button("Show the code", show),
        ),
    )
  );
}
