// The sound of the clock, made on the spot.

const BEEP_STARTS = [0, 0.22, 0.44];
const BEEP_SECONDS = 0.16;

let audio = null;

/** Browsers let a page make sound only from a context that a tap has started. */
export function allowRinging() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function ring() {
  if (!audio) return;
  navigator.vibrate?.([150, 70, 150, 70, 150]);
  if (audio.state !== "running") return;
  const volume = new GainNode(audio, { gain: 0.3 });
  volume.connect(audio.destination);
  for (const start of BEEP_STARTS) {
    const beep = new OscillatorNode(audio, { type: "triangle", frequency: 1320 });
    beep.connect(volume);
    beep.start(audio.currentTime + start);
    beep.stop(audio.currentTime + start + BEEP_SECONDS);
  }
}
