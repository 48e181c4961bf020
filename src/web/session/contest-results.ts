/** Keeping a contest's results. They outlast its sessions, which are pruned. */
import { identityOf } from '../../contests/identity.ts';
import { recordingToResult } from '../../contests/terms.ts';
import { errorMessageOf, InputError } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { playThrough } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import { keyIn, NO_RESULTS, type ContestResults } from '../store/rows.ts';
import type { Store } from '../store/store.ts';
import { dayOf, today } from './calendar.ts';
import { dealIdOf } from './contest.ts';

/** One contest in one browser. */
export class StoredContest {
  private readonly key: string;

  constructor(
    private readonly store: Store,
    private readonly game: Game,
    readonly id: string,
  ) {
    this.key = keyIn(game.id, id);
  }

  async results(): Promise<ContestResults> {
    return (await this.store.results.get(this.key)) ?? NO_RESULTS;
  }

  /** Only the first attempt is kept. */
  async keepOwn(session: string, run: Run): Promise<void> {
    const own = recordingToResult(run);
    await Promise.all([
      this.update((results) =>
        session in results.formerPlayers ? {} : { own: results.own ?? own },
      ),
      this.noteDay(run.result()?.score),
    ]);
  }

  /** A friend's result. It may answer an ordinary game, which then counts as the player's try. */
  async addOther(recording: Recording): Promise<void> {
    const isUnplayed = !dayOf(this.id) && !(await this.results()).own;
    const earlier = isUnplayed ? await this.ordinaryResult(recording.seed) : undefined;
    await this.update(({ own = earlier, others }) => {
      const id = identityOf(this.game, recording);
      const isKnown = [own, ...others].some((each) => each && identityOf(this.game, each) === id);
      return { own, others: isKnown ? others : [...others, recording] };
    });
  }

  /** On a shared computer, makes the player's result one of the others', under a name. */
  async handOn(session: string, run: Run, name: string): Promise<void> {
    if (session in (await this.results()).formerPlayers)
      throw new InputError('Someone else has had a turn since; open the contest’s link again.');
    const result = { ...recordingToResult(run), name };
    await this.update(({ others, formerPlayers }) => ({
      own: undefined,
      others: [...others, result],
      formerPlayers: { ...formerPlayers, [session]: name },
    }));
  }

  /** For a daily game: notes when it was begun, and its first score. */
  async noteDay(score?: number): Promise<void> {
    const [date, begun] = [dayOf(this.id), today()];
    if (!date) return;
    await this.store.days.update(keyIn(this.game.id, date), (day) => ({
      begun: day?.begun ?? begun,
      score: day?.score ?? score,
    }));
  }

  private update(change: (results: ContestResults) => Partial<ContestResults>): Promise<void> {
    return this.store.results.update(this.key, (results = NO_RESULTS) => ({
      ...results,
      ...change(results),
    }));
  }

  /** The player's first result on this deal in a session that was no contest. */
  private async ordinaryResult(seed: string): Promise<Recording | undefined> {
    const { sessions } = this.store;
    for (const { id, heading, kind } of (await sessions.list()).toReversed()) {
      if (kind === 'contest' || heading.game !== this.game.id || heading.seed !== seed) continue;
      let found: Recording | undefined;
      await errorMessageOf(async () => {
        const run = playThrough(this.game, await sessions.recordingOf(id));
        run.settle();
        if (run.result() && dealIdOf(run) === this.id) found = recordingToResult(run);
      });
      if (found) return found;
    }
    return undefined;
  }
}
