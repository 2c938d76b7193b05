// Tells a player who is looking elsewhere that the table waits for them.
import { recall, remember } from "../core/storage.js";

const TITLE = document.title;
const LONG_WAIT_MS = 8000;
const NOTES = [660, 880];

let asked = false;
let since = 0;
let call = "";
/** @type {AudioContext | undefined} */
let audio;

export const chimes = () => recall("chime", true);

/** @param {boolean} on */
export const setChimes = (on) => remember("chime", on);

/** @param {boolean} yourTurn */
export function alertTurn(yourTurn) {
  if (yourTurn === asked) return;
  const unwatched = !document.hasFocus() || performance.now() - since > LONG_WAIT_MS;
  if (yourTurn && unwatched) chime();
  asked = yourTurn;
  since = performance.now();
  retitle();
}

/** Calls the player to another table, until it is given no text. @param {string} text */
export function alertCall(text) {
  if (text === call) return;
  if (text) chime();
  call = text;
  retitle();
}

function retitle() {
  const news = call || (asked && "Your turn");
  document.title = news ? `▶ ${news} · ${TITLE}` : TITLE;
}

function chime() {
  if (!chimes() || !navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  NOTES.forEach((frequency, at) => {
    const start = context.currentTime + at * 0.12;
    const tone = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0.08 });
    volume.gain.setTargetAtTime(0, start, 0.12);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
}
