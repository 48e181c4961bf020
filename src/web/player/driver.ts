/** Runs a game in real time, and sends its pictures and cues where they go. */
import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Sound } from '../../audio/sound.ts';
import type { Cue } from '../../engine/game.ts';
import type { Screen } from '../display/screen.ts';
import { Loop } from './loop.ts';
import { transcriptOf, type Narrator, type Transcribe } from './narration.ts';
import { Pacer, type Source } from './pacer.ts';
import type { PlayerSettings } from './settings.ts';
import type { Speaker } from './speaker.ts';

interface Outputs {
  screen: Screen;
  speaker: Speaker;
  narrator: Narrator;
  transcribe: Transcribe;
}

export class Driver {
  /** It is renewed whenever the script moves on, and with it whatever reads it. */
  readonly source: Signal<Source>;
  /** The tick of the picture on the screen. */
  readonly shownTick = signal(0);
  readonly pacer: Pacer;

  private readonly loop: Loop;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private staleAt = 0;
  /** What the script has cued since it last waited. */
  private sounds: Sound[] = [];
  private isStanding = false;
  private stopObserving: (() => void) | undefined;

  constructor(
    source: Source,
    private readonly settings: ReadonlySignal<PlayerSettings>,
    private readonly outputs: Outputs,
    disposal: AbortSignal,
  ) {
    this.source = signal(source);
    const pacer = (this.pacer = new Pacer(this.source, settings));
    const subject = {
      rate: () => pacer.rate(),
      step: (ticks: number) => pacer.step(ticks),
      present: (ms: number) => this.present(ms),
    };
    this.loop = new Loop(subject, disposal);
    document.addEventListener('visibilitychange', () => this.catchUp(), { signal: disposal });
    this.reducedMotion.addEventListener('change', () => this.redraw(), { signal: disposal });
    disposal.addEventListener('abort', () => this.stopObserving?.());
  }

  load(source: Source): void {
    const { run, playback } = source;
    this.stopObserving?.();
    this.outputs.speaker.stop();
    this.sounds = [];
    this.source.value = { ...source };
    this.stopObserving = run.observe({
      cue: (cue) => this.hear(cue),
      changed: () => this.follow(),
    });
    // A game that is resumed or undone tells where it stands.
    if (!playback && (run.tick > 0 || run.moves.length > 0)) this.readScreen();
    else if (!playback) for (const cue of run.openingCues) this.hear(cue);
    this.follow();
    this.loop.restart();
    // So that the first picture waits for no frame.
    this.present(performance.now());
  }

  /** Steps the ticks that have passed. It is called before any move, and after any change of pace. */
  catchUp(): void {
    this.loop.catchUp();
    this.playSounds();
  }

  startCountdown(): void {
    this.pacer.startCountdown();
    this.catchUp();
  }

  /** In silence. */
  skipToPrompt(): void {
    const source = this.source.peek();
    this.stopObserving?.();
    source.run.settle();
    this.load(source);
  }

  readScreen(): void {
    const { narrator, transcribe } = this.outputs;
    for (const words of transcriptOf(this.source.peek().run, transcribe).flat(2))
      narrator.say(words);
  }

  private hear(cue: Cue): void {
    if (cue.kind === 'play') this.sounds.push(cue.sound);
    else if (cue.kind === 'say') this.outputs.narrator.say(cue.words);
    else if (cue.kind === 'stop') {
      this.sounds = this.sounds.filter((sound) => sound !== cue.sound);
      this.outputs.speaker.stop(cue.sound);
    }
  }

  private follow(): void {
    this.source.value = { ...this.source.peek() };
    this.redraw();
    if (this.pacer.isHeld.peek())
      this.outputs.narrator.say('The clock is held. Type your answer, or press Enter to start it.');
    this.playSounds();
  }

  private redraw(): void {
    this.staleAt = 0;
    this.loop.wake();
  }

  /** Only once the script waits is it known how fast its sounds should go. They stand when it does. */
  private playSounds(): void {
    const { speaker } = this.outputs;
    const rate = this.pacer.rate();
    if (this.isStanding !== (rate === 0)) speaker.setPaused((this.isStanding = rate === 0));
    if (rate === 0 && this.source.peek().run.prompt?.realTime) return;
    for (const sound of this.sounds.splice(0))
      speaker.play(sound, rate || this.settings.peek().speed);
  }

  private present(ms: number): number {
    const { run, playback } = this.source.peek();
    const steady = this.reducedMotion.matches;
    const picture = run.tick >= this.staleAt ? run.draw(steady) : undefined;
    this.staleAt = picture?.staleAt ?? this.staleAt;
    const isFading = this.outputs.screen.show(picture?.frame, { ms, steady });
    this.shownTick.value = run.tick;
    if (isFading) return 0;
    if (this.pacer.awaitsStep) return Infinity;
    // A recording's timeline moves even while its picture stands still.
    if (playback) return playback.finished ? Infinity : 1;
    return Math.max(1, Math.min(this.staleAt, run.nextEvent) - run.tick);
  }
}
