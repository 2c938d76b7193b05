// Run by test_javascript.py in a project that has installed the package. `ask` has that test act on the server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, patched, randomAnswer } from "lotcast";

const [name, url] = process.argv.slice(2);

async function ask(act) {
  console.log(act);
  await once(process.stdin, "data");
}

async function match(options = {}) {
  const clients = [await connect(url, { name: "Ann" }), await connect(url.replace(/ws(.*)ws/, "http$1"))];
  const ann = await clients[0].create("lots", { options, private: true });
  const bob = await clients[1].join(`https://cards.example/#/table/${ann.invitation.replace("/", "?code=")}`);
  await Promise.all([ann, bob].map((room) => room.until(() => room.seq)));
  return { ann, bob, clients };
}

async function all(generator) {
  const items = [];
  for await (const item of generator) items.push(item);
  return items;
}

const scenarios = {
  async "play goes on through drops and a restart"() {
    const { ann, bob, clients } = await match({ goal: 2 });
    const eve = await (await connect(url)).watch(ann.watchInvitation);
    const mishaps = ["restart", "drop", "lose replies"];
    let answered = 0;
    const play = async (room) => {
      for await (const prompt of room.prompts()) {
        const mishap = room === ann && mishaps.pop();
        if (mishap) await ask(mishap);
        const stored = room.answer(prompt, prompt.default);
        if (mishap === "lose replies") await ask("drop once it has moved");
        assert.equal(await stored, true);
        answered += 1;
      }
    };
    await Promise.all([ann, bob].map(play));
    assert.deepEqual([mishaps, await eve.finished()], [[], ann.result]);
    const histories = await Promise.all([ann, bob, eve].map((room) => all(room.history())));
    assert.equal(histories.flat().filter((update) => update.answered).length, answered);
    assert.deepEqual(
      eve.events,
      histories[2].flatMap((update) => update.events),
    );
    assert.deepEqual(
      ann.view,
      histories[0].reduce((view, { ops }) => patched(view, ops), {}),
    );
    const again = await (await connect(url, { token: clients[0].welcome.token })).resume(ann.id);
    assert.deepEqual([again.seat, again.view], [0, ann.view]);
  },

  async "a prompt comes again only after a refusal"() {
    const { ann, bob } = await match();
    const prompts = ann.prompts();
    const { value: bid } = await prompts.next();
    await assert.rejects(ann.answer(bid, 10), { name: "Refusal", code: "illegal", message: /0 to 9/ });
    assert.equal((await prompts.next()).value, bid);
    const answers = [ann.answer(bid, 9), ann.answer(bid, 8), bob.answer(bob.prompt, 0)]; // Not awaited.
    assert.notEqual((await prompts.next()).value.id, bid.id);
    assert.deepEqual(await Promise.all(answers), [true, false, true]);
    await bob.concede();
    assert.deepEqual((await ann.finished()).winners, [0]);
    assert.deepEqual(await all(ann.prompts()), []);
  },

  async "every wait ends with its cause"() {
    const { ann, bob, clients } = await match();
    await assert.rejects(connect("127.0.0.1:8765"), /must look like ws:/);
    await assert.rejects(connect(url, { nmae: "Ann" }), /not nmae/);
    await assert.rejects(connect(url, { token: "none" }), { code: "unauthorized" });
    await assert.rejects(connect(`${url}/other`), { code: "unreachable", message: /ws\/other/ });
    await assert.rejects(clients[0].catalogue("chess"), { code: "not_found" });
    await assert.rejects(clients[0].create("lots", { entyr: 1 }), { code: "malformed", message: /entyr/ });
    assert.equal((await clients[0].request("rename", { name: "Ann 🎲".slice(0, 5) })).value, "Ann \ufffd");
    await assert.rejects(ann.answer(ann.prompt, "x".repeat(300_000)), { code: "malformed", message: /larger/ });
    assert.deepEqual(
      (await all(clients[0].rooms({ mine: true }))).map((info) => info.room),
      [ann.id],
    );

    const left = assert.rejects(bob.finished(), { code: "left" });
    await bob.leave();
    await left;
    await ask("lose replies");
    const unknown = assert.rejects(clients[1].create("lots"), { code: "offline" });
    await ask("drop");
    await unknown;
    const closed = assert.rejects(ann.finished(), { code: "closed" });
    clients[0].close();
    await closed;
    const waiting = await (await connect(url, { patience: 0.3 })).create("lots");
    const unreachable = assert.rejects(waiting.finished(), { code: "unreachable", message: /0.3 seconds/ });
    await ask("stop");
    await unreachable;
  },

  async hint() {
    const room = await (await connect(url)).create("lots", { bots: [{ name: "random" }] });
    const { value: prompt } = await room.prompts().next();
    assert.equal(await room.hint(prompt), prompt.max);
    await room.answer(prompt, 0);
    assert.equal(await room.hint(prompt), undefined);
  },

  async "answer and patch"() {
    const chunks = await all(process.stdin);
    const { prompts, patches } = JSON.parse(Buffer.concat(chunks), (_, value) => Object.freeze(value));
    let state = 1;
    const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    const answers = prompts.map((prompt) => Array.from({ length: 50 }, () => randomAnswer(prompt, random)));
    console.log(JSON.stringify([answers, patches.map(([old, ops]) => patched(old, ops))]));
  },
};

await scenarios[name]();
process.stdout.write("", () => process.exit());
