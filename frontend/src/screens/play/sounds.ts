interface Tune {
  wave: OscillatorType;
  /** In hertz, one after another. */
  notes: number[];
  /** How long each note rings, in seconds. */
  length: number;
}

const TUNES = {
  open: { wave: "sine", notes: [520], length: 0.05 },
  opening: { wave: "sine", notes: [520, 690], length: 0.07 },
  flag: { wave: "triangle", notes: [880], length: 0.06 },
  win: { wave: "triangle", notes: [523, 659, 784, 1047], length: 0.18 },
  loss: { wave: "triangle", notes: [165, 123, 82], length: 0.22 },
} satisfies Record<string, Tune>;

export type Sound = keyof typeof TUNES;

const VOLUME = 0.08;
const SILENT = 0.0001;
/** A running audio device keeps the processor awake, so it is put to rest soon after the last sound. */
const REST_MS = 3000;

let audio: AudioContext | undefined;
let rest: number | undefined;

export function play(sound: Sound): void {
  const { wave, notes, length }: Tune = TUNES[sound];
  audio ??= new AudioContext();
  const device = audio;
  device.resume().catch(() => undefined); // with no sound device, the game is quiet
  notes.forEach((frequency, i) => {
    const start = device.currentTime + i * length * 0.6;
    const tone = new OscillatorNode(device, { type: wave, frequency });
    const volume = new GainNode(device, { gain: 0 });
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENT, start + length);
    tone.connect(volume).connect(device.destination);
    tone.start(start);
    tone.stop(start + length);
  });
  clearTimeout(rest);
  rest = setTimeout(() => device.suspend(), REST_MS);
}
