/** Every sound is synthesised, so there is nothing to download. */
import { stored } from "../../storage";

export const muted = stored("muted", false);

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Browsers allow sound only after a gesture, so the table calls this on each one. */
export function wakeAudio(): void {
  if (muted.value || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

function fade(audio: AudioContext, at: number, seconds: number, volume: number): GainNode {
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(volume, at);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  gain.connect(audio.destination);
  return gain;
}

/** A struck or plucked note. */
function note(delay: number, frequency: number, seconds: number, volume: number): void {
  if (!context) return;
  const at = context.currentTime + delay;
  const oscillator = new OscillatorNode(context, { frequency, type: "triangle" });
  oscillator.connect(fade(context, at, seconds, volume));
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

/** A burst of noise around a pitch: paper, clay or gunpowder. */
function rustle(delay: number, frequency: number, seconds: number, volume: number): void {
  if (!context) return;
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss
      .getChannelData(0)
      .set(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  }
  const at = context.currentTime + delay;
  const source = new AudioBufferSourceNode(context, { buffer: hiss });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 1.4 }))
    .connect(fade(context, at, seconds, volume));
  source.start(at, 0, seconds);
}

function melody(frequencies: number[], step: number): void {
  for (const [index, frequency] of frequencies.entries()) note(index * step, frequency, 0.7, 0.14);
}

/** Metal rings at pitches that are not multiples of the lowest. */
function metal(delay: number, lowest: number, seconds: number): void {
  for (const ratio of [1, 1.47, 2.09, 2.56, 3.7])
    note(delay, lowest * ratio, seconds, 0.14 / ratio);
}

const SOUNDS = {
  card: () => rustle(0, 2600, 0.12, 0.4),
  deal() {
    for (let card = 0; card < 7; card++) rustle(card * 0.09, 2400 + 90 * card, 0.08, 0.3);
  },
  chips() {
    for (const delay of [0, 0.05, 0.12]) {
      rustle(delay, 5200, 0.04, 0.4);
      note(delay, 2900 + delay * 4000, 0.05, 0.05);
    }
  },
  check() {
    for (const delay of [0, 0.12]) note(delay, 150, 0.1, 0.45);
  },
  fold: () => rustle(0, 900, 0.25, 0.3),
  clash() {
    rustle(0.4, 6000, 0.4, 0.4);
    metal(0.4, 1100, 0.8);
  },
  gong: () => metal(0.25, 130, 2.6),
  fireworks() {
    for (const delay of [0.4, 0.7, 1.1, 1.3, 1.8]) rustle(delay, 500, 0.6, 0.6);
  },
  turn: () => melody([784, 1047], 0.13),
  tick: () => note(0, 1320, 0.07, 0.1),
  // A pentatonic run, as on a guzheng.
  win: () => melody([523, 587, 659, 784, 880, 1047], 0.08),
};

export type Sound = keyof typeof SOUNDS;

export function play(sound: Sound): void {
  if (!muted.value && context?.state === "running") SOUNDS[sound]();
}
