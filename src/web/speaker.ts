/** Plays the games' sounds through howler, which is not loaded until the player has done something. */
import { effect } from '@preact/signals';
import type { Sound } from '../audio/sound.ts';
import { settings } from './settings.ts';
import type * as HowlerOutput from './howler-output.ts';

let output: Promise<typeof HowlerOutput | undefined> | undefined;

/** Browsers allow sound only after a gesture. Whatever is cued before one is dropped. */
export function startSpeaker(): void {
  const load = (): void => {
    output ??= import('./howler-output.ts').then(
      (loaded) => {
        effect(() => loaded.setVolume(settings.value.muted ? 0 : settings.value.volume));
        return loaded;
      },
      () => undefined,
    );
  };
  for (const gesture of ['pointerdown', 'click', 'keydown']) {
    addEventListener(gesture, load, { capture: true, once: true });
  }
}

export function play(sound: Sound, rate: number): void {
  void output?.then((howler) => howler?.play(sound, rate));
}

export function stop(sound: Sound): void {
  void output?.then((howler) => howler?.stop(sound));
}

export function hush(): void {
  void output?.then((howler) => howler?.hush());
}
