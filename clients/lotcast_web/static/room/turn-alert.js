// Tells a player who is looking elsewhere that the table waits for them.
import { recall, remember } from "../core/storage.js";

const TITLE = document.title;
const LONG_WAIT_MS = 8000;
const NOTES = [660, 880];

let asked = false;
let since = 0;
/** @type {AudioContext | undefined} */
let audio;

export const chimes = () => recall("chime", true);

/** @param {boolean} on */
export const setChimes = (on) => remember("chime", on);

/** @param {boolean} yourTurn */
export function alertTurn(yourTurn) {
  if (yourTurn === asked) return;
  const unwatched = !document.hasFocus() || performance.now() - since > LONG_WAIT_MS;
  if (yourTurn && unwatched && chimes() && navigator.userActivation.hasBeenActive) chime();
  asked = yourTurn;
  since = performance.now();
  document.title = yourTurn ? `▶ Your turn · ${TITLE}` : TITLE;
}

function chime() {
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
