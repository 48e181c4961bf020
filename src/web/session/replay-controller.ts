import { InputError } from '../../engine/errors.ts';
import type { Files } from '../../engine/disk.ts';
import { Playback } from '../../engine/playback.ts';
import type { Progress } from '../../engine/work.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import { checkTicks, sessionOf, type Session } from '../../engine/session.ts';
import type { Survey } from '../../engine/survey.ts';
import type { Source } from '../player/pacer.ts';
import { Controller, type SessionHost } from './controller.ts';
import type { ReplayLaunch } from './launch.ts';
import { withProgress } from './progress.ts';

/** A recording that is being watched. */
export class ReplayController extends Controller {
  readonly recording: Recording;
  /** The fragment of the link that it came by. */
  readonly fragment: string | undefined;

  private playback: Playback;
  private sought: Playback | undefined;

  constructor(
    { game, recording, fragment }: ReplayLaunch,
    readonly survey: Survey,
    host: SessionHost,
    /** These stand in for the files that the recording never opened, in case it is taken over. */
    private readonly files?: Files,
  ) {
    const playback = new Playback(game.module.game, recording, files);
    super(game, { run: playback.run, playback }, host);
    [this.recording, this.fragment, this.playback] = [recording, fragment, playback];
  }

  /** The last move that was made, in words. */
  get lastMove(): string | undefined {
    return this.playback.lastMove;
  }

  get hasEnded(): boolean {
    return this.playback.finished;
  }

  /** Runs the recording again up to a tick. Nobody observes that, so it is silent. */
  seek(tick: number): void {
    const playback = (this.sought = new Playback(this.module.game, this.recording, this.files));
    const goal = Math.max(0, tick);
    const show = (): void => {
      if (this.sought === playback)
        this.source.value = { run: (this.playback = playback).run, playback };
    };
    if (playback.advanceSome(goal)) {
      show();
      return;
    }
    const { notes } = this.host;
    const goOn = async (progress: Progress): Promise<void> => {
      // A later seek takes this one's place.
      while (this.sought === playback && !playback.advanceSome(goal))
        await progress(playback.run.tick / goal);
      show();
    };
    void notes.attempt(() => withProgress(notes, goOn));
  }

  playOrPause(): void {
    const { hasEnded } = this;
    if (hasEnded) this.seek(0);
    this.paused.value = !hasEnded && !this.paused.peek();
  }

  takeOver(): Promise<void> {
    return this.playOn(this.run);
  }

  /** Not with the luck of a contest that is under way, for which it would be an undo. */
  async playOn(run: Run): Promise<void> {
    const isUnderWay = (await this.store?.sessions.list())?.some(
      ({ kind, hasResult, heading: { game, seed } }) =>
        kind === 'contest' && !hasResult && game === this.card.id && seed === run.seed,
    );
    if (isUnderWay) throw new InputError('Finish your one try at this contest first.');
    await this.host.open({ kind: 'taken over', game: this.game, run });
  }

  /** It takes no moves, and its time passes as it was recorded. */
  protected sessionFor({ run }: Source): Session {
    const { playback } = this;
    return Object.assign(sessionOf(run), {
      press: () => false,
      key: () => false,
      step: (ticks = 1) => playback.advanceTo(checkTicks(run.tick + checkTicks(ticks))),
      settle() {
        while (!run.prompt && !playback.finished) playback.advanceTo(playback.nextEvent);
      },
    });
  }

  protected follow(): undefined {
    return undefined;
  }
}
