// The table's house rules.
import { button, checkbox, h } from "/web/kit.js";
import { choiceField, edited, numberField, openForm, textField } from "./forms.js";
/** @import { Chronicle } from "./chronicle.js" */

const SWITCHES = {
  carry_over: "Destiny beyond 15 counts toward the next advancement",
  closed_projects_earn: "Closed Projects can still earn Destiny",
  hold_destiny: "Personal Destiny may be held until allocated",
  struggle_needed: "An unsolved trouble pays only after a marked struggle",
  players_keep_mp: "Players place and spend their own MP",
  refill: "Pools refill to 5 when a Story ends",
  keep_surplus: "MP above 5 are kept when a Story ends",
};

export const MATCHES = [
  { id: "confirm", name: "The HG confirms each award" },
  { id: "league", name: "League: results confirm themselves" },
  { id: "off", name: "No stakes" },
];

/** @param {Chronicle} chronicle */
export function settingsPanel(chronicle) {
  const { settings, house_rules } = chronicle.view;
  const inForce = [
    ...Object.entries(SWITCHES).flatMap(([name, label]) => (settings[name] ? [label] : [])),
    ...Object.values(house_rules).flatMap(({ title, on }) => (on ? [title] : [])),
    `Staked matches · ${MATCHES.find(({ id }) => id === settings.matches)?.name}`,
  ];
  return h(
    "section.panel.chr-card",
    { key: "settings" },
    h("h3", {}, "House rules"),
    h("ul.chr-list", {}, inForce.map((label) => h("li", {}, label))),
    chronicle.isHg && h("div.actions", {}, button("Change settings", () => openSettings(chronicle))),
  );
}

/** @param {Chronicle} chronicle */
function openSettings(chronicle) {
  const { title, story, house_rules } = chronicle.view;
  const [values, shown] = [{ title, story: String(story) }, structuredClone(chronicle.view.settings)];
  const settings = structuredClone(shown);
  const draw = () => [
    h("div.fields", {}, textField("Title", values, "title", "name"), numberField("Story number", values, "story", 1)),
    Object.entries(SWITCHES).map(([name, label]) => checkbox(label, settings[name], (on) => (settings[name] = on))),
    Object.entries(house_rules).map(([id, rule]) => checkbox(rule.title, settings.house_rules[id] ?? rule.on, (on) => (settings.house_rules[id] = on))),
    choiceField("Staked matches", settings, "matches", MATCHES),
  ];
  const changes = () => ({ ...edited({ title, story }, { title: values.title, story: Number(values.story) }), settings: edited(shown, settings) });
  openForm("Table settings", "Save", draw, () => chronicle.send("configure", changes()));
}
