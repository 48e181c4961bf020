/** Plays a game's sounds through howler, which is not fetched until the player has done something. */
import type { Sound } from '../../audio/sound.ts';
import type { HowlerOutput } from './howler-output.ts';

/** A sound that could not start within this long, because audio is locked or loading, is dropped. */
const LATEST_MS = 500;

export class Speaker {
  private output: Promise<HowlerOutput | undefined> | undefined;
  private volume = 0;

  /** Browsers start or resume sound only at a gesture, so this is called at every one. */
  wake(): void {
    this.output ??= import('./howler-output.ts').then(
      ({ HowlerOutput }) => new HowlerOutput(this.volume),
      () => (this.output = undefined),
    );
    this.withOutput((output) => output.resumeContext());
  }

  play(sound: Sound, rate: number): void {
    const deadline = performance.now() + LATEST_MS;
    this.withOutput((output) => output.play(sound, rate, deadline));
  }

  stop(sound?: Sound): void {
    this.withOutput((output) => output.stop(sound));
  }

  setPaused(isPaused: boolean): void {
    this.withOutput((output) => output.setPaused(isPaused));
  }

  setVolume(volume: number): void {
    this.volume = volume;
    this.withOutput((output) => output.setVolume(volume));
  }

  dispose(): void {
    this.withOutput((output) => output.dispose());
  }

  private withOutput(use: (output: HowlerOutput) => void): void {
    void this.output?.then((output) => output && use(output));
  }
}
