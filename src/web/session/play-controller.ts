import { signal } from '@preact/signals';
import { dealOf } from '../../contests/terms.ts';
import { differingFiles, type Files } from '../../engine/disk.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Run } from '../../engine/run.ts';
import { sessionOf, type Session } from '../../engine/session.ts';
import { movesAfterUndo, undoing } from '../../engine/undo.ts';
import type { LoadedGame, PlayHost } from '../games/card.ts';
import type { Source } from '../player/pacer.ts';
import type { Journal, Origin } from '../store/journal.ts';
import type { SessionKind } from '../store/session-rows.ts';
import { chosenOptions, queryOf, SESSION_FRAGMENT } from './address.ts';
import { dayOf, today } from './calendar.ts';
import { StoredContest } from './contest-results.ts';
import { Controller, type SessionHost } from './controller.ts';
import { KINDS } from './kinds.ts';
import type { GameLaunch } from './launch.ts';

/** What a launch leaves to its session. */
type Link = Pick<GameLaunch, 'fragment' | 'rival' | 'isToday'>;

const FILES_CHANGED = 'files changed';
const MOVED = 'moved';

/** A game that is being played. Its kind decides what may be done with it. */
export class PlayController extends Controller implements PlayHost {
  readonly kind: SessionKind;
  /** The id of its contest, if it is one. */
  readonly contestId: string | undefined;
  /** Whether another tab has taken it. */
  readonly hasMoved = signal(false);

  /** The stored files that it has changed from, while there is any. */
  private newerFiles: Files | undefined;
  /** The stored files at the last check, so that a change is told of once. */
  private checkedFiles: Files | undefined;

  constructor(
    game: LoadedGame,
    run: Run,
    host: SessionHost,
    readonly origin: Origin,
    /** There is none without a store. */
    readonly journal?: Journal,
    readonly link: Link = {},
  ) {
    super(game, { run }, host);
    this.kind = origin.kind;
    this.contestId = origin.kind === 'contest' ? origin.deal : undefined;
  }

  /** Whether it is the player's own game, and not one that came from somebody else. */
  get isOwn(): boolean {
    return KINDS[this.kind].resumes;
  }

  /** Up to the picture on the screen. */
  get recording(): Recording {
    this.player.peek()?.catchUp();
    return this.run.recording();
  }

  /** Whether its kind has an undo at all. */
  get allowsUndo(): boolean {
    return KINDS[this.kind].undo;
  }

  get canUndo(): boolean {
    return this.allowsUndo && !this.hasMoved.value && movesAfterUndo(this.run) !== undefined;
  }

  get contest(): StoredContest | undefined {
    const { store, contestId } = this;
    return store && contestId ? new StoredContest(store, this.module.game, contestId) : undefined;
  }

  /** Of the list, in a contest that a teacher has set. */
  get title(): string | undefined {
    const isSet = this.link.fragment ?? this.contest?.row.list;
    return isSet && this.run.dealt()?.title;
  }

  /** The name that its player gave on a shared computer. */
  get playerName(): string | undefined {
    return this.journal && this.contest?.row.players[this.journal.id];
  }

  /** Its query and fragment. A drawn seed stays out, or a bookmark would deal the same luck for ever. */
  address(display?: string): string {
    const { run, origin, journal, link } = this;
    const [game, daily, options] = [this.card.id, dayOf(this.contestId), chosenOptions(run)];
    if (daily)
      return queryOf({ game, daily: link.isToday && daily === today() ? 'today' : daily, display });
    if (link.fragment) {
      const { players } = dealOf(run).options;
      return (
        queryOf({ game, seed: run.seed, display, ...options, players, file: '' }) + link.fragment
      );
    }
    if (!journal) return queryOf({ game, display });
    // Files that are not on disk A: are only in the stored session.
    if (!this.isOwn || (run.game.drive && !this.module.disk))
      return queryOf({ game, display }) + SESSION_FRAGMENT + journal.id;
    return queryOf({ game, seed: origin.seeded ? run.seed : '', display, ...options });
  }

  /** Returns whether a move was taken back. */
  async undo(): Promise<boolean> {
    const run = this.canUndo && (await this.slowly(undoing(this.run)));
    if (!run || this.hasMoved.peek()) return false;
    // Before the player describes the screen that it leads to.
    this.player.peek()?.say(`Move ${run.moves.length + 1} is undone.`);
    this.journal?.replaceRun(run);
    this.source.value = { run };
    return true;
  }

  playOn(run: Run): Promise<void> {
    return this.host.open({ kind: this.isOwn ? 'own' : 'taken over', game: this.game, run });
  }

  /** The same options on the files as they now are. A drawn seed that has been played is not dealt twice. */
  restartLaunch(): GameLaunch {
    const { game, run, origin } = this;
    const { file, ...others } = run.options;
    const hasFile = file !== undefined && file in (this.storedFiles() ?? {});
    const seed = origin.seeded ? run.seed : undefined;
    return { kind: 'own', game, seed, options: hasFile ? run.options : others };
  }

  beforeAnotherGame(): void {
    const { notes } = this.host;
    // A contest has no other game to give.
    if (this.contestId) void notes.attempt(() => this.newGame());
    else if (this.changedPuzzles().length > 0) void notes.attempt(() => this.restart());
  }

  /** Stores a contest's result, or else that this is the try that is under way. */
  async keepResult(): Promise<void> {
    if (this.journal) await this.contest?.follow(this.journal.id, this.run);
  }

  /**
   * A run keeps the files that it began with. If the stored ones now differ, this gives the launch
   * that goes on from the same place with them, where there is such a place.
   */
  carryOverLaunch(): GameLaunch | undefined {
    const files = this.storedFiles();
    const isStale = files && differingFiles(files, this.run.disk.files()).length > 0;
    this.newerFiles = isStale ? files : undefined;
    return this.carriedOver();
  }

  get isStale(): boolean {
    return this.newerFiles !== undefined;
  }

  /** The host calls this when the stored files may have changed. */
  async checkFiles(): Promise<void> {
    const launch = this.carryOverLaunch();
    if (launch) return this.giveWayTo(launch);
    const [files, checked, changed] = [
      this.storedFiles(),
      this.checkedFiles,
      this.changedPuzzles(),
    ];
    if (!files) return;
    this.checkedFiles = files;
    // Of what changed while the game was closed, only the files that it has opened matter.
    const news = checked ? differingFiles(checked, files) : this.run.disk.opened;
    if (changed.length === 0) this.host.notes.withdraw(FILES_CHANGED);
    if (!changed.some((name) => news.includes(name))) return;
    this.notify({
      topic: FILES_CHANGED,
      words: 'Your puzzles have changed since this game began.',
      action: { label: 'Start again with them', run: () => this.restart() },
    });
  }

  /** Marks the session as one that another has carried on from. */
  supersede(): void {
    if (!this.journal) return;
    this.journal.isSuperseded = true;
    void this.journal.save();
  }

  override activate(): () => void {
    const { notes } = this.host;
    const stopFollowing = super.activate();
    const unsubscribe = this.store?.subscribe(() => this.checkClaim());
    this.checkClaim();
    void this.keepResult();
    return () => {
      stopFollowing();
      unsubscribe?.();
      notes.withdraw(FILES_CHANGED);
      notes.withdraw(MOVED);
    };
  }

  protected sessionFor({ run }: Source): Session {
    return sessionOf(run);
  }

  protected follow(run: Run): () => void {
    const followGame = this.module.follow?.(run, this);
    let hadResult = run.resultAt !== undefined;
    return () => {
      followGame?.();
      if (!hadResult && run.resultAt) void this.keepResult();
      hadResult = run.resultAt !== undefined;
      // It may now have come to a place that it can be carried over from.
      if (this.carriedOver()) queueMicrotask(() => void this.checkFiles());
    };
  }

  private restart(): Promise<void> {
    return this.host.open(this.restartLaunch());
  }

  private giveWayTo(launch: GameLaunch): Promise<void> {
    this.newerFiles = undefined;
    this.supersede();
    return this.host.open(launch, { replaces: true });
  }

  private carriedOver(): GameLaunch | undefined {
    const { game, run, newerFiles, journal } = this;
    const { seeded } = this.origin;
    if (!newerFiles) return undefined;
    if (journal?.row.phase === 'fresh') return { ...this.restartLaunch(), seed: run.seed, seeded };
    const carried = this.module.disk?.carryOver(run, newerFiles);
    return carried && { kind: 'own', game, run: carried, seeded };
  }

  /** Nothing, if the session does not follow disk A:, or has written what is not there yet. */
  private storedFiles(): Files | undefined {
    const { store, journal, module, run } = this;
    const follows = this.isOwn && journal?.isMerged && !journal.hasMoved;
    return store && follows ? module.disk?.files(store, run.options.file) : undefined;
  }

  /** The names of the files that have changed, but for scores, which are merged anyway. */
  private changedPuzzles(): string[] {
    const changed = this.newerFiles ? differingFiles(this.newerFiles, this.run.disk.files()) : [];
    return changed.filter((name) => !this.module.disk?.rules.isScores(name));
  }

  private checkClaim(): void {
    const { game, run, origin, journal, link } = this;
    if (!journal?.hasMoved || this.hasMoved.peek()) return;
    this.hasMoved.value = true;
    // If the session has since been pruned, it goes on from the run that is here.
    const launch = { ...origin, ...link, game, run, resume: { session: journal.id } };
    this.notify({
      topic: MOVED,
      words: 'This game has moved to another tab.',
      action: { label: 'Bring it back', run: () => this.host.open(launch, { replaces: true }) },
      isFixed: true,
    });
  }
}
