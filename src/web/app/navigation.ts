/** The one place where what is showing changes. The address follows from it. */
import { signal } from '@preact/signals';
import { InputError, oneOf } from '../../engine/errors.ts';
import { Playback } from '../../engine/playback.ts';
import type { Recording } from '../../engine/recording.ts';
import { undone } from '../../engine/undo.ts';
import { CONTEST_FRAGMENT, FRAGMENT } from '../../formats/link-text.ts';
import { MODE_NAMES, type Mode } from '../display/modes.ts';
import { checkDay } from '../games/calendar.ts';
import type { Host, Setup } from '../games/card.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { Store } from '../store/store.ts';
import { fetched } from '../widgets/fetched.ts';
import { refusalOf } from '../widgets/notice.tsx';
import { Address, addressOf, entryFor, type Entry, type History } from './address.ts';
import { findCard, findGame, loadGame } from './catalogue.ts';
import type { Notes } from './notes.ts';
import {
  begin,
  beginAgain,
  filesOf,
  playOn,
  readAddress,
  resume,
  takeLink,
  verified,
} from './opening.ts';
import {
  gameInProgress,
  type Choosing,
  type Playing,
  type Showing,
  type Watching,
} from './showing.ts';

type Step = 'push' | 'replace';

/** Finds what to show. It may add sentences for the player to read once that is on show. */
type Finder = (news: string[]) => Showing | Promise<Showing>;

const CHALLENGE = 'A challenge! You have the same luck as whoever sent it.';

const contests = (): Promise<typeof import('./contests/entering.ts')> =>
  fetched('The contest', import('./contests/entering.ts'));

export class Navigation {
  /** Nothing, until the first address has been followed. */
  readonly showing = signal<Showing>();
  /** The display mode that the address asks for. */
  readonly display = signal<Mode>();
  /** Whether something else is on its way to the screen. */
  readonly isLoading = signal(false);

  private readonly store: Store;
  private latest = 0;
  private readonly recordings = new Map<string, Recording>();

  constructor(
    private readonly host: Host,
    private readonly history: History,
    private readonly notes: Notes,
  ) {
    this.store = host.store;
    this.store.subscribe((event) => {
      const entry = history.current();
      if (event.kind === 'copied' && entry.session === event.from) this.writeAddress('replace');
    });
  }

  /** Shows what the history's present entry stands for: at the start, and after Back or Forward. */
  async follow(): Promise<void> {
    const entry = this.history.current();
    const words = await refusalOf(() => this.go('replace', (news) => this.find(entry, news)));
    if (words === undefined) return;
    // The first address stays as it is, for a refresh to try again.
    if (this.showing.peek()) this.writeAddress('replace');
    else this.showing.value = await this.chooser();
    this.notes.add({ words });
  }

  /** Opens another of the page's own addresses. */
  open(address: string): Promise<void> {
    // A double click is one step.
    if (!this.isLoading.peek() || this.history.current().address !== address)
      this.history.push({ address });
    return this.follow();
  }

  newGame(game: string, setup: Setup = {}): Promise<void> {
    return this.go('push', async () => begin(this.store, await loadGame(game), setup));
  }

  /** A new game, in the way that the player usually has it. */
  play(id: string): Promise<void> {
    return this.go('push', async () => {
      const game = await loadGame(id);
      return begin(this.store, game, { options: await game.page.usualOptions?.(this.host) });
    });
  }

  async restart(): Promise<void> {
    const playing = gameInProgress(this.showing.peek());
    const step = playing?.journal.row.phase === 'fresh' ? 'replace' : 'push';
    if (playing) await this.go(step, () => beginAgain(this.store, playing));
  }

  /** Takes the session from any other tab that has it. */
  continue(session: SessionRow): Promise<void> {
    const isShowing =
      this.showing.peek()?.kind === 'playing' && this.history.current().session === session.id;
    return this.go(isShowing ? 'replace' : 'push', () => resume(this.store, session));
  }

  /** Takes back a session that has moved. If it has since been pruned, it goes on from what is here. */
  bringBack(moved: Playing): Promise<void> {
    const { id, run, origin } = moved.journal;
    return this.go('replace', async () => {
      const session = (await this.store.sessions.list()).find((row) => row.id === id);
      return session ? resume(this.store, session) : playOn(this.store, moved, run, origin);
    });
  }

  /** One with no moves is a challenge, and is played. */
  watch(recording: Recording): Promise<void> {
    return this.go('push', (news) => this.recorded(recording, news));
  }

  /** Runs the recording again up to a tick. Nobody observes that, so it is silent. */
  seek(tick: number): void {
    const watching = this.showing.peek();
    if (watching?.kind !== 'watching') return;
    const files = watching.playback.run.disk.startingFiles();
    const playback = new Playback(watching.page.game, watching.recording, files);
    playback.advanceTo(Math.max(0, tick));
    this.showing.value = { ...watching, playback };
  }

  /** Back to the game that waits behind a recording, or else to the player's own. */
  stopWatching({ card, waiting, session }: Watching): Promise<void> {
    const entry = { address: addressOf({ game: card.id, display: this.display.peek() }), session };
    return this.go('push', (news) => waiting ?? this.find(entry, news));
  }

  takeOver(watching: Watching): Promise<void> {
    return this.go('push', () =>
      playOn(this.store, watching, watching.playback.run, { borrowed: true }),
    );
  }

  /** Returns the number of the move that was taken back, if one was. */
  undo(): number | undefined {
    const playing = this.showing.peek();
    if (playing?.kind !== 'playing' || playing.journal.hasMoved) return undefined;
    if (playing.journal.origin.contest) return undefined;
    const run = undone(playing.journal.run);
    if (!run) return undefined;
    playing.journal.replaceRun(run);
    this.showing.value = { ...playing };
    return run.moves.length + 1;
  }

  /** For when the player has chosen a display mode of their own. */
  dropDisplay(): void {
    this.display.value = undefined;
    if (!this.isLoading.peek()) this.writeAddress('replace');
  }

  /** Brings the chooser's list of sessions up to date. */
  async refreshChooser(): Promise<void> {
    const fresh = await this.chooser();
    if (this.showing.peek()?.kind === 'chooser') this.showing.value = fresh;
  }

  private async go(step: Step, find: Finder): Promise<void> {
    const attempt = ++this.latest;
    const news: string[] = [];
    this.isLoading.value = true;
    this.notes.clearPassing();
    void gameInProgress(this.showing.peek())?.journal.save();
    try {
      const next = await find(news);
      // The player has moved on while this was being fetched.
      if (attempt !== this.latest) return;
      if (next.kind === 'chooser') this.display.value = undefined;
      this.showing.value = next;
      this.writeAddress(step);
      if (news.length > 0) this.notes.add({ words: news.join(' ') });
    } catch (error) {
      if (attempt === this.latest) throw error;
    } finally {
      if (attempt === this.latest) this.isLoading.value = false;
    }
    void this.tidy();
  }

  private async tidy(): Promise<void> {
    const { sessions } = this.store;
    await sessions.keepOnly(
      (journal) =>
        this.isLoading.peek() || journal === gameInProgress(this.showing.peek())?.journal,
    );
    await sessions.prune();
  }

  private writeAddress(step: Step): void {
    const showing = this.showing.peek();
    if (!showing) return;
    const entry = entryFor(showing, this.display.peek());
    if (showing.kind === 'watching' && !showing.fragment) {
      const known = [...this.recordings].find(([, recording]) => recording === showing.recording);
      entry.recording = known?.[0] ?? String(Math.random());
      this.recordings.set(entry.recording, showing.recording);
    }
    this.history[step](entry);
  }

  private async find(entry: Entry, news: string[]): Promise<Showing> {
    const address = new Address(entry.address);
    this.display.value = address.get('display', (value) => oneOf('display', value, MODE_NAMES));
    const found = await this.findAt(address, entry, news);
    news.unshift(...address.faults);
    return found;
  }

  private async findAt(address: Address, entry: Entry, news: string[]): Promise<Showing> {
    const { store } = this;
    const { fragment } = address;
    if (fragment.startsWith(FRAGMENT)) {
      const { readLink } = await fetched('The link’s reader', import('../../formats/link.ts'));
      return this.recorded(await readLink(fragment, findGame), news, entry.session, fragment);
    }
    if (fragment.startsWith(CONTEST_FRAGMENT))
      return (await contests()).enterChallenge(store, fragment, news);
    const recording = this.recordings.get(entry.recording ?? '');
    if (recording) return this.recorded(recording, news, entry.session);
    const card = address.get('game', findCard);
    const arrival = await takeLink(this.host, fragment);
    if (!card) arrival?.offer();
    if (!card) return this.chooser();
    address.set(arrival?.options ?? {});

    const loading = loadGame(card.id);
    const date = address.get('daily', checkDay);
    if (date) return (await contests()).enterDaily(store, await loading, date);
    const [game, files, sessions] = await Promise.all([
      loading,
      loading.then((loaded) => filesOf(store, loaded)),
      store.sessions.list(),
    ]);
    const left = !arrival && sessions.find(({ id }) => id === entry.session);
    const { setup, match } = left
      ? { setup: {} as Setup, match: left }
      : readAddress(address, game, files, sessions);
    // A link that sets both the puzzles and the seed is a teacher's contest.
    if (arrival && setup.seed)
      return { ...(await (await contests()).enterSet(store, game, setup, news)), fragment };
    const isExact = !!left || setup.seed !== undefined;
    try {
      const resumed =
        match && (await resume(store, match, isExact ? undefined : ['fresh', 'idle', 'ended']));
      if (resumed && setup.seed !== undefined) resumed.journal.origin.seeded = true;
      if (resumed) return resumed;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      news.push(
        `Your last game could not be resumed, and stays under Recent games. ${error.message}`,
      );
    }
    return begin(store, game, setup);
  }

  /** `session` is the one that waited behind it before, if it is being returned to. */
  private async recorded(
    recording: Recording,
    news: string[],
    session?: string,
    fragment?: string,
  ): Promise<Showing> {
    const watching = await verified(this.store, recording);
    if (recording.moves.length === 0) {
      news.push(CHALLENGE);
      return playOn(this.store, watching, watching.playback.run, { borrowed: true });
    }
    const open = gameInProgress(this.showing.peek());
    const waiting = (session ?? open?.journal.id) === open?.journal.id ? open : undefined;
    return { ...watching, fragment, waiting, session };
  }

  private async chooser(): Promise<Choosing> {
    return { kind: 'chooser', sessions: await this.store.sessions.list() };
  }
}
