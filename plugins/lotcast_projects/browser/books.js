// The HG's adjustments and opening balances.
import { h, titled } from "/web/kit.js";
import { POOLS } from "./chronicle.js";
import { choiceField, edited, numberField, openForm, textField } from "./forms.js";
/** @import { Chronicle } from "./chronicle.js" */
/** @import { Character, Project } from "./types.js" */

const DIRECTIONS = [
  { id: "1", name: "Add" },
  { id: "-1", name: "Take away" },
];

/** @param {Chronicle} chronicle @param {Character | Project} subject */
export function openAdjustment(chronicle, subject) {
  const values = { pool: null, sign: "1", amount: "1", why: "" };
  const accounts = [{ id: null, name: "Destiny held" }, ...POOLS.map((id) => ({ id, name: `${titled(id)} MP` }))];
  const draw = () => [
    "name" in subject ? choiceField("What", values, "pool", accounts) : h("p", {}, `The Destiny of “${subject.title}”.`),
    h("div.fields", {}, choiceField("Change", values, "sign", DIRECTIONS), numberField("Amount", values, "amount", 1)),
    textField("Why", values, "why", "line"),
  ];
  openForm(`Adjust ${"name" in subject ? subject.name : "a Project"}`, "Adjust", draw, (once) =>
    chronicle.send("adjust", { once, subject: subject.id, pool: values.pool, amount: Number(values.sign) * Number(values.amount), why: values.why }),
  );
}

/** The numbers that were changed. @param {Record<string, string>} shown @param {Record<string, string>} values */
const retyped = (shown, values) => Object.fromEntries(Object.entries(edited(shown, values)).map(([name, text]) => [name, Number(text)]));

/** @param {number} balance */
const debtHint = (balance) => balance < 0 && h("p.hint", {}, `${-balance} Destiny is owed after a correction. That stands unless you enter more than 0.`);

/** @param {Chronicle} chronicle @param {Character} character */
export function openCharacterOpening(chronicle, character) {
  const { aspect, domain, persona, treasure, held } = character;
  const shown = { aspect: `${aspect}`, domain: `${domain}`, persona: `${persona}`, treasure: `${treasure}`, held: `${Math.max(held, 0)}` };
  const values = { ...shown };
  const draw = () => [
    h("p.hint", {}, `For a campaign already under way: copy the numbers from ${character.name}'s sheet.`),
    h("div.fields", {}, POOLS.map((pool) => numberField(titled(pool), values, pool)), numberField("Destiny held", values, "held")),
    debtHint(held),
  ];
  openForm("Opening balances", "Enter", draw, (once) => {
    const { held: newHeld, ...pools } = retyped(shown, values);
    return chronicle.send("set_character_opening", { once, character: character.id, pools, held: newHeld });
  });
}

/** @param {Chronicle} chronicle @param {Project} project */
export function openProjectOpening(chronicle, { id, title, advancements, unspoken, summary }) {
  const shown = { advancements: String(advancements), destiny: String(Math.max(unspoken, 0)) };
  const [values, words] = [{ ...shown }, { summary }];
  const draw = () => [
    h("p.hint", {}, `For a campaign already under way: how far “${title}” has come.`),
    h("div.fields", {}, numberField("Advancements", values, "advancements"), numberField("Destiny since", values, "destiny")),
    debtHint(unspoken),
    textField("The story so far", words, "summary", "text", { optional: true }),
  ];
  openForm("Opening balance", "Enter", draw, (once) => chronicle.send("set_project_opening", { once, project: id, ...retyped(shown, values), ...edited({ summary }, words) }));
}
