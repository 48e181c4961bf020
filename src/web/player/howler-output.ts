import { Howl, Howler } from 'howler';
import type { Sound } from '../../audio/sound.ts';
import { SAMPLE_RATE, synthesise } from '../../audio/synthesiser.ts';
import { encodeWav } from '../../formats/wav.ts';

/** Of any one sound at a time. */
const MOST_VOICES = 8;

/** A BASIC program may play any number of different notes. */
const MOST_SOUNDS = 200;

interface Loaded {
  howl: Howl;
  voices: number[];
  paused: number[];
}

interface Waiting {
  sound: Sound;
  rate: number;
  deadline: number;
}

/** One player's sounds. Howler's audio context is the page's, and every player shares it. */
export class HowlerOutput {
  private readonly sounds = new Map<Sound, Loaded>();
  private readonly disposal = new AbortController();
  /** Howler would itself queue what is played on a suspended context, and play it all at once. */
  private waiting: Waiting[] = [];

  constructor(private volume: number) {
    // Waking a suspended context would make the first sound after a long think late.
    Howler.autoSuspend = false;
    // On a device whose rate is not 44,100, its unlocking would close the context under our sounds.
    Howler.autoUnlock = false;
    // Asking for the volume makes the context.
    Howler.volume();
    this.context?.addEventListener('statechange', () => this.followContext(), this.disposal);
  }

  resumeContext(): void {
    if (this.context?.state !== 'running') this.context?.resume().catch(() => undefined);
  }

  play(sound: Sound, rate: number, deadline: number): void {
    const now = performance.now();
    if (!this.context || now > deadline) return;
    if (this.context.state !== 'running') {
      this.waiting = [
        ...this.waiting.filter((each) => each.deadline > now),
        { sound, rate, deadline },
      ];
      this.resumeContext();
      return;
    }
    const loaded = this.sounds.get(sound) ?? this.load(sound);
    const { howl } = loaded;
    // A script can make hundreds of moves at once, and each voice makes howler slower.
    loaded.voices = loaded.voices.filter(
      (voice) => howl.playing(voice) || howl.state() !== 'loaded',
    );
    if (loaded.voices.length >= MOST_VOICES) return;
    const voice = howl.play();
    howl.rate(rate, voice);
    loaded.voices.push(voice);
  }

  /** With no sound named, it stops them all. */
  stop(only?: Sound): void {
    this.waiting = this.waiting.filter(({ sound }) => only && sound !== only);
    for (const [sound, loaded] of this.sounds) {
      if (only && sound !== only) continue;
      loaded.howl.stop();
      loaded.paused = [];
    }
  }

  setPaused(isPaused: boolean): void {
    for (const { howl, voices, paused } of this.sounds.values()) {
      if (!isPaused) for (const voice of paused.splice(0)) howl.play(voice);
      for (const voice of isPaused ? voices.filter((each) => howl.playing(each)) : []) {
        howl.pause(voice);
        paused.push(voice);
      }
    }
  }

  setVolume(volume: number): void {
    this.volume = volume;
    for (const { howl } of this.sounds.values()) howl.volume(volume);
  }

  dispose(): void {
    this.disposal.abort();
    for (const { howl } of this.sounds.values()) {
      // Howler would otherwise cache the sound that it is still decoding.
      const unload = (): void => void howl.unload();
      if (howl.state() === 'loading') howl.mute(true).once('load', unload);
      else unload();
    }
  }

  /** There is none without Web Audio. */
  private get context(): AudioContext | undefined {
    return Howler.usingWebAudio ? Howler.ctx : undefined;
  }

  private followContext(): void {
    if (this.context?.state !== 'running') this.stop();
    else
      for (const { sound, rate, deadline } of this.waiting.splice(0))
        this.play(sound, rate, deadline);
  }

  private load(sound: Sound): Loaded {
    const samples = synthesise(sound);
    const url = dataUrlOf(encodeWav([samples], samples.length, SAMPLE_RATE));
    const howl = new Howl({ src: [url], format: ['wav'], volume: this.volume });
    const loaded = { howl, voices: [], paused: [] };
    this.sounds.set(sound, loaded);
    for (const [old, { howl }] of this.sounds) {
      if (this.sounds.size <= MOST_SOUNDS) break;
      if (howl.state() === 'loaded' && !howl.playing() && this.sounds.delete(old)) howl.unload();
    }
    return loaded;
  }
}

/** Howler decodes such a URL without fetching it, so no host page's security policy can forbid it. */
function dataUrlOf(wav: ArrayBuffer): string {
  const characters = new Uint16Array(new Uint8Array(wav));
  return `data:audio/wav;base64,${btoa(new TextDecoder('utf-16').decode(characters))}`;
}
