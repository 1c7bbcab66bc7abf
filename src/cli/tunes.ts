// The command's own tunes, and the little synthesiser that turns them into WAV files.

export type Tune = 'opening' | 'close' | 'phone' | 'deal' | 'noDeal';

/** How long it lasts in seconds, then its pitches as MIDI numbers. A rest has none. */
type Note = readonly [seconds: number, ...pitches: number[]];

const RING: Note[] = Array.from({ length: 8 }, (_, strike) => [0.045, strike % 2 ? 88 : 84]);

// prettier-ignore
const TUNES: Record<Tune, readonly Note[]> = {
  opening: [[0.14, 62], [0.14, 69], [0.14, 67], [0.14, 71], [0.28, 69, 74], [0.14, 76], [0.5, 69, 74, 78]],
  close: [[0.16, 78], [0.16, 74], [0.16, 76], [0.16, 69], [0.45, 62, 66, 74]],
  phone: [...RING, [0.18], ...RING],
  deal: [[0.09, 72], [0.09, 79], [0.09, 76], [0.09, 81], [0.45, 76, 79, 84]],
  noDeal: [[0.18, 55, 62], [0.05], [0.4, 50, 56]],
};

const SAMPLE_RATE = 22_050;
const VOLUME = 0.5;
/** A note fades in and out over this many seconds, so that it does not click. */
const FADE = 0.005;

export function secondsOf(tune: Tune): number {
  return TUNES[tune].reduce((sum, [seconds]) => sum + seconds, 0);
}

/** A tune as a WAV file: one channel of 16-bit samples. */
export function toWav(tune: Tune): Buffer {
  const samples = TUNES[tune].flatMap(samplesOf);
  const wav = Buffer.alloc(44 + 2 * samples.length);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // the size of the format
  wav.writeUInt16LE(1, 20); // uncompressed
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) => wav.writeInt16LE(Math.round(32_767 * sample), 44 + 2 * index));
  return wav;
}

/** A struck chime: each pitch with a little of its octave, dying away. */
function samplesOf([seconds, ...pitches]: Note): number[] {
  return Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => {
    const time = index / SAMPLE_RATE;
    const loudness = Math.min(
      time / FADE,
      (seconds - time) / FADE,
      Math.exp((-2 * time) / seconds),
    );
    const wave = pitches.reduce((sum, pitch) => {
      const angle = 2 * Math.PI * 440 * 2 ** ((pitch - 69) / 12) * time;
      return sum + (0.75 * Math.sin(angle) + 0.25 * Math.sin(2 * angle)) / pitches.length;
    }, 0);
    return VOLUME * loudness * wave;
  });
}
