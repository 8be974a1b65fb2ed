// Soft sounds, made on the spot. They are off unless the player asks.

const TUNES = {
  pick: [392],
  deal: [262],
  remove: [523, 659],
  win: [392, 523, 659, 784, 1047],
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * 0.1;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.005);
    volume.gain.setTargetAtTime(0, start + 0.03, 0.07);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}
