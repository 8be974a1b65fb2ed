// Soft sounds, made on the spot: paper from filtered noise, and a few notes. Off unless asked for.

/** A pentatonic scale in hertz, so that any of its notes sound well together. */
const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047];
/** Longer than any sound. */
const QUIET_AFTER_MS = 5000;

/** @type {AudioContext} */
let audio;
/** @type {AudioBuffer} */
let noise;
/** @type {number | undefined} */
let quietTimer;

function startAudio() {
  audio = new AudioContext();
  noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
}

/**
 * Plays a source that swells and dies away. The times are in seconds.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output The source itself, or the filter that it goes through.
 * @param {{after: number, gain: number, swell: number, fade: number}} shape
 */
function sound(source, output, { after, gain, swell, fade }) {
  const start = audio.currentTime + after;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(gain, start, swell / 3);
  volume.gain.setTargetAtTime(0, start + swell, fade);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + swell + fade * 8);
}

/** @type {(frequency: number, shape: Parameters<typeof sound>[2]) => void} */
function paper(frequency, shape) {
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.9 });
  sound(source, source.connect(filter), shape);
}

const flick = (after = 0, gain = 0.3) => paper(2600, { after, gain, swell: 0.004, fade: 0.012 });
const slide = () => paper(1300, { after: 0, gain: 0.14, swell: 0.07, fade: 0.035 });

/** @type {(degree: number, after: number) => void} */
function note(degree, after) {
  const frequency = SCALE[Math.min(degree, SCALE.length - 1)];
  const tone = new OscillatorNode(audio, { type: "triangle", frequency });
  sound(tone, tone, { after, gain: 0.08, swell: 0.015, fade: 0.16 });
}

function riffle() {
  for (let card = 0; card < 14; card += 1) flick(card * 0.034, 0.1 + 0.012 * card);
}

const SOUNDS = {
  pick: () => flick(),
  deal() {
    slide();
    flick(0.13, 0.2);
  },
  undo: slide,
  shuffle: riffle,
  /** @param {number} run How many pairs have gone in a row. The note climbs with it. */
  remove(run) {
    slide();
    note(run - 1, 0.14);
  },
  win() {
    riffle();
    for (const [at, degree] of [0, 2, 4, 5, 7].entries()) note(degree, 0.3 + at * 0.13);
  },
};

/** @param {keyof typeof SOUNDS} name */
export function playSound(name, run = 1) {
  if (!audio) startAudio();
  void audio.resume();
  SOUNDS[name](run);
  // A running context drains the battery, and keeps other sound off some hearing aids.
  clearTimeout(quietTimer);
  quietTimer = setTimeout(() => audio.suspend(), QUIET_AFTER_MS);
}
