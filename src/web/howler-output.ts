import { Howl, Howler } from 'howler';
import type { Sound } from '../audio/sound.ts';
import { SAMPLE_RATE, synthesise } from '../audio/synthesiser.ts';
import { encodeWav } from '../formats/wav.ts';

// Waking a suspended context would make the first sound after a long think late.
Howler.autoSuspend = false;

/** Of any one sound at a time. */
const MOST_VOICES = 8;

const howls = new Map<Sound, Howl>();
const voicesOf = new Map<Howl, number[]>();

export function play(sound: Sound, rate: number): void {
  if (Howler.noAudio) return;
  const howl = howls.get(sound) ?? load(sound);
  // A script can make hundreds of moves at once, and each voice makes howler slower.
  const voices =
    voicesOf.get(howl)?.filter((voice) => howl.playing(voice) || howl.state() !== 'loaded') ?? [];
  if (voices.length >= MOST_VOICES) return;
  const voice = howl.play();
  howl.rate(rate, voice);
  voicesOf.set(howl, [...voices, voice]);
}

export function stop(sound: Sound): void {
  howls.get(sound)?.stop();
}

export function hush(): void {
  Howler.stop();
}

export function setVolume(volume: number): void {
  Howler.volume(volume);
}

function load(sound: Sound): Howl {
  const wav = new Blob([encodeWav(synthesise(sound), SAMPLE_RATE)], { type: 'audio/wav' });
  const howl = new Howl({ src: [URL.createObjectURL(wav)], format: ['wav'] });
  howls.set(sound, howl);
  return howl;
}
