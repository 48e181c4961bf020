/** Keeping a contest's results. They outlast its sessions, which are pruned. */
import { finishOf } from '../../contests/finish.ts';
import { latestGameOf } from '../../contests/latest-game.ts';
import { recordingToResult } from '../../contests/terms.ts';
import { errorMessageOf } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { playThrough } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import { newContest, ownResult, storedResultOf, withResults } from '../store/contests.ts';
import { keyIn, type Contest, type StoredResult } from '../store/rows.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { Store } from '../store/store.ts';
import { dayOf, today } from './calendar.ts';
import { dealIdOf } from './contest.ts';

/** One contest in one browser. */
export class StoredContest {
  readonly key: string;

  constructor(
    private readonly store: Store,
    private readonly game: Game,
    readonly id: string,
  ) {
    this.key = keyIn(game.id, id);
  }

  /** As it was when it was last loaded or changed. */
  get row(): Contest {
    return this.store.results.rows.get(this.key) ?? newContest(0);
  }

  async load(): Promise<Contest> {
    await this.store.results.load([this.key]);
    return this.row;
  }

  /** The latest first. */
  async sessions(): Promise<SessionRow[]> {
    return (await this.store.sessions.list()).filter(
      ({ kind, deal, heading }) =>
        kind === 'contest' && deal === this.id && heading.game === this.game.id,
    );
  }

  update(change: (contest: Contest) => Contest): Promise<void> {
    const fresh = newContest(Date.now());
    return this.store.results.update(this.key, (contest = fresh) => change(contest));
  }

  namePlayer(session: string, name: string): Promise<void> {
    return this.update((contest) => ({
      ...contest,
      players: { ...contest.players, [session]: name },
    }));
  }

  /** Notes that a session is the one being played here, or keeps its result. Only a first try is kept. */
  async follow(session: string, run: Run): Promise<void> {
    if (!run.result()) {
      if (this.row.list && this.row.playing !== session)
        await this.update((contest) => ({ ...contest, playing: session }));
      return;
    }
    const result = this.resultOf(recordingToResult(run), session);
    const { identity } = result.finish;
    const keep = ({ playing, ...rest }: Contest): Contest => {
      const contest = !playing || playing === session ? rest : { ...rest, playing };
      const name = contest.players[session];
      const own = name === undefined ? ownResult(contest) : undefined;
      if (contest.removed.includes(identity) || (own && own.finish.identity !== identity))
        return contest;
      const finish = name ? { ...result.finish, name, isNamed: true } : result.finish;
      return withResults(contest, [{ ...result, finish }]);
    };
    await Promise.all([this.update(keep), this.noteDay(result.finish.score)]);
  }

  /** A friend's result. It may answer an ordinary game, which then counts as the player's try. */
  async addOther(theirs: StoredResult): Promise<void> {
    const isUnplayed = !dayOf(this.id) && !ownResult(await this.load());
    const earlier = isUnplayed ? await this.ordinaryResults(theirs.recording.seed) : [];
    await this.update((contest) => withResults(contest, [...earlier.slice(0, 1), theirs]));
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

  /** It has no name yet, since the one on the machine is cut short, and may be an earlier player's. */
  private resultOf(recording: Recording, session: string): StoredResult {
    const finish = { ...finishOf(this.game, recording, ''), name: 'You', isNamed: false };
    return storedResultOf(finish, recording, session);
  }

  /** The player's results on this deal in sessions that were no contest, the earliest first. */
  private async ordinaryResults(seed: string): Promise<StoredResult[]> {
    const { sessions } = this.store;
    const found: StoredResult[] = [];
    for (const { id, heading, kind } of (await sessions.list()).toReversed()) {
      if (kind === 'contest' || heading.game !== this.game.id || heading.seed !== seed) continue;
      await errorMessageOf(async () => {
        const played = playThrough(this.game, await sessions.recordingOf(id));
        played.settle();
        for (const run of new Set([played, latestGameOf(played)]))
          if (run.result() && dealIdOf(run) === this.id)
            found.push(this.resultOf(recordingToResult(run), id));
      });
    }
    return found;
  }
}
