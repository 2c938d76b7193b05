// A visitor's own part in an event: registering, checking in, their table, and dropping.
import { button, closeDialog, confirmThen, field, h, input, link, openDialog, route, setupFor } from "/web/kit.js";
import { secondsLeft } from "./countdown.js";
import { openGame } from "./following.js";
import { openList } from "./lists.js";
/** @import { Child } from "/web/types.js" */
/** @import { FollowedEvent } from "./following.js" */

const CHECK_IN_SECONDS = 3600;

/** @param {string} title @param {string} text @param {...Child} actions */
function card(title, text, ...actions) {
  const words = h("div.grow", {}, h("h2", {}, title), h("p.hint", {}, text));
  return h("section.panel.ev-part", { "aria-label": "Your part" }, words, h("div.actions", {}, actions));
}

/** @param {FollowedEvent} event */
export function ownPart(event) {
  const { state, room } = event;
  const me = state.entrants[link.user];
  if (state.phase === "registration") return me ? registered(event) : invitation(event);
  if (!me || event.ended) return null;
  if (me.dropped) return card("You have dropped", "Your results stay in the standings.");
  const drop = button("Drop…", () => confirmDrop(event), { key: "drop", look: "quiet" });
  if (me.missed) {
    const stay = button("Stay in the event", () => room.call("entry.stay"), { look: "primary" });
    return card("You missed this round", "You will be dropped at the next pairing, unless you stay.", drop, stay);
  }
  const table = event.matches.findIndex(({ players }) => players.includes(link.user));
  const match = event.matches[table];
  if (!match) return state.round && card("You are out of the cut", "Your place is in the standings.");
  const [opponent] = match.players.filter((each) => each !== link.user).map((each) => event.name(each));
  if (!opponent) return card("You have a bye", "It counts as a win.", drop);
  const game = openGame(match);
  if (game) {
    const go = h("a.button.primary", { href: route("table", game.room) }, "Go to your table");
    return card(`Table ${table + 1}, against ${opponent}`, "Your table is open.", drop, go);
  }
  if (!match.over) return card(`Table ${table + 1}, against ${opponent}`, "A judge will decide your match.", drop);
  const won = match.winner === link.user;
  const title = `You ${won ? "won" : "lost"} against ${opponent}`;
  if (event.inLastRound) return card(title, "That was the last round.");
  if (!won && state.round?.elimination) return card(title, "You are out of the cut.");
  return card(title, "If you are in the next round, you will be called to it.", drop);
}

/** @param {FollowedEvent} event */
function invitation(event) {
  const { entrants, capacity, settings } = event.state;
  if (Object.keys(entrants).length >= capacity)
    return card("This event is full", "A place frees if a player withdraws.");
  const tooPublic = link.roles.includes("unlisted") && !event.room.info?.private;
  if (tooPublic || (link.badge === "guest" && !link.roles.includes("entrant"))) {
    const href = route("account", "claim", { then: `events/${event.room.id}` });
    return card("Entering needs an account", "It takes a moment.", h("a.button.primary", { href }, "Make an account"));
  }
  const shown = settings.open_lists ? "Everyone sees it from the start." : "It stays secret until the end.";
  const text = event.entryName ? `You play one ${event.entryName} throughout. ${shown}` : "Then check in.";
  return card(
    "Play in this event",
    text,
    button("Register", () => openRegistration(event), { look: "primary" }),
  );
}

/** @param {FollowedEvent} event */
function registered(event) {
  const { room, entryName } = event;
  const { timer, received } = room.features.rounds;
  const early = timer && secondsLeft(timer, received) > CHECK_IN_SECONDS;
  const others = [
    button("Withdraw", () => confirmDrop(event), { key: "drop", look: "quiet" }),
    entryName && [
      button(`Your ${entryName}`, () => openList(event, link.user), { key: "read", look: "quiet" }),
      button(`Change ${entryName}…`, () => openRegistration(event), { key: "change" }),
    ],
  ];
  if (event.state.entrants[link.user].checked_in)
    return card("You are checked in", "Keep this site open, and you will be called to your table.", others);
  const text = early ? "Come back to check in during the last hour." : "Check in, or the event starts without you.";
  const checkIn = button("Check in", () => room.call("entry.check_in"), {
    key: "in",
    look: "primary",
    disabled: early,
  });
  return card("You are registered", text, others, checkIn);
}

/** @param {FollowedEvent} event */
function confirmDrop({ state, room }) {
  const drop = () => room.call("entry.drop");
  if (state.phase === "registration")
    confirmThen("Withdraw?", "You can register again until the start.", "Withdraw", drop);
  else confirmThen("Drop from the event?", "You concede any match in progress, and cannot return.", "Drop", drop);
}

/** @param {FollowedEvent} event */
async function openRegistration({ state: { settings }, room }) {
  const setup = await setupFor(settings.game, { options: settings.options, bots: false });
  const onsubmit = async () => {
    if (link.typedName) await link.saveName();
    await room.call("entry.register", { entry: setup.value()?.entry });
    closeDialog();
  };
  const name = () =>
    input(link.typedName ?? link.name, (typed) => (link.typedName = typed), { maxlength: 40, required: true });
  const draw = () =>
    h(
      "form.stack",
      { onsubmit },
      !link.roles.includes("account") && field("Your name", name()),
      setup.draw(),
      h("div.actions.pinned", {}, h("button.button.primary", { disabled: !setup.value() }, "Register")),
    );
  openDialog(`Register for ${settings.title}`, draw, "wide");
}
