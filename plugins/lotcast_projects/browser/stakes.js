// The offer, on a match's waiting screen, to play it for a Project.
import { button, h, notice } from "/web/kit.js";
import { choiceField, projectChoices } from "./forms.js";
/** @import { GameModule, Reference } from "/web/types.js" */
/** @import { StakeChoices } from "./types.js" */

const POLL_MS = 150;
const POLLS = 100;

/** @type {NonNullable<GameModule["beforeMatch"]>} */
export async function beforeMatch({ room: match, rooms, request }) {
  const found = await Promise.all(rooms.filter(({ parked }) => !parked).map(({ room }) => offer(room, match, request)));
  const offers = found.filter((each) => each !== null);
  return offers.length ? { draw: () => offers.map((draw) => draw()) } : null;
}

/** @param {string} room @param {string} match @param {Reference["request"]} request */
async function offer(room, match, request) {
  /** @returns {Promise<StakeChoices>} */
  const read = async () => (await request("query", { room, name: "stake_choices", arguments: {} })).value;
  /** @template T @param {() => Promise<T>} work */
  const visiting = async (work) => {
    await request("resume", { room });
    return work().finally(() => request("leave", { room }));
  };
  let choices = await visiting(read);
  const { characters, projects } = choices;
  if (!characters.length || !projects.length) return null;
  const values = { character: characters[0].id, project: (projects.length === 1 ? projects[0] : projects.find(({ owner }) => owner === characters[0].id))?.id ?? null };
  const placed = () => choices.stakes.find((each) => each.match === match);

  async function stake() {
    await request("command", { room, name: "stake", arguments: { match, ...values } });
    for (let polls = 0; polls < POLLS; polls++) {
      choices = await read();
      if (placed()?.status !== "asked") return;
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
  }

  return () => {
    const mine = placed();
    const form = () => [
      mine?.problem && notice("bad", mine.problem),
      choiceField("Project", values, "project", projectChoices(values.project, projects)),
      characters.length > 1 && choiceField("Character", values, "character", characters),
      h("small", {}, "The other players are told. The chronicle gets the result, and the replay of a private match if they agree."),
      h("div.actions", {}, button("Stake this match", () => visiting(stake), { disabled: !values.project })),
    ];
    const title = projects.find(({ id }) => id === mine?.project)?.title;
    const content = mine?.status === "placed" ? notice("good", `Staked on “${title}”.`) : form();
    return h("section.chr-card.chr-stake", { key: room }, h("h2", {}, `Play it for ${choices.title}?`), content);
  };
}
