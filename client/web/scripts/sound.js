// The game's sounds, which a browser allows only after a touch or a key.

import { preference } from "./storage.js";

const LOUDNESS = 0.12;
const ATTACK_S = 0.004;

/** @type {AudioContext | undefined} */
let audio;

for (const gesture of ["pointerup", "touchend", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume().catch(() => {}), { capture: true });
}

/** @param {Extract<Output, { type: "play" }>["value"]} notes */
export function play(notes) {
  if (audio?.state !== "running" || !preference("sound")) return;
  for (const [delay, length, frequency] of notes) {
    const start = audio.currentTime + delay;
    const [note, envelope] = [new OscillatorNode(audio, { frequency, type: "triangle" }), new GainNode(audio)];
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(LOUDNESS, start + ATTACK_S);
    envelope.gain.exponentialRampToValueAtTime(LOUDNESS / 200, start + length);
    note.connect(envelope).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
