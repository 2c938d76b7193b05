// Plays both seats of some duels at random, and reads each one's history: node duels.mjs URL COUNT
import { connect, randomAnswer } from "../../../../clients/lotcast_js/node.js";

const [url, count] = process.argv.slice(2);

async function play(room) {
  for await (const prompt of room.prompts()) await room.answer(prompt, randomAnswer(prompt));
}

async function duel() {
  const [ann, bob] = [await connect(url), await connect(url)];
  const room = await ann.create("duel", { entry: "Moth Court" });
  await Promise.all([room, await bob.join(room.invitation, { entry: "Kite Pirates" })].map(play));
  let last;
  for await (last of room.history());
  if (!last.result) throw new Error("The history has no end.");
  ann.close();
  bob.close();
}

await Promise.all(Array.from({ length: Number(count) }, duel));
