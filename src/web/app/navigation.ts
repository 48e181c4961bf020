/** The one place where what is on the screen changes. The address follows from it. */
import { batch, signal } from '@preact/signals';
import { errorMessageOf, InputError } from '../../engine/errors.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Mode } from '../display/modes.ts';
import type { Host } from '../features/host.ts';
import { parseAddress, queryOf } from '../session/address.ts';
import { isHomework } from '../session/contest.ts';
import { contestOf, createController, type AnyController } from '../session/create-controller.ts';
import { launchRecording, readDisplay, resolveLaunch } from '../session/launch.ts';
import type { GameLaunch, Launch } from '../session/launch.ts';
import { PlayController } from '../session/play-controller.ts';
import { withProgress } from '../session/progress.ts';
import { ReplayController } from '../session/replay-controller.ts';
import type { SessionRow } from '../store/session-rows.ts';
import { loadFeatures } from './features.ts';
import type { History, HistoryEntry } from './history.ts';
import { loadRooms } from './rooms.ts';

/** `swap` replaces the history's entry, as `replace` does, and leaves the dialog and the notes. */
type Step = 'push' | 'replace' | 'swap';

interface Destination {
  /** The chooser has none. */
  controller?: AnyController;
  /** Sentences for the player to read once it is on show. */
  messages?: string[];
  /** The id of the session that a recording was watched from. */
  session?: string;
  /** The address to keep over the chooser, while a dialog leads on from it. */
  address?: string;
  /** Is called once it is on show. */
  onShown?: () => unknown;
}

export class Navigation {
  readonly controller = signal<AnyController>();
  /** The stored sessions, while the chooser is on the screen. */
  readonly sessions = signal<readonly SessionRow[]>();
  /** The game on the screen, or the one that waits behind a recording. */
  readonly playing = signal<PlayController>();
  /** The display mode that the address asks for. */
  readonly display = signal<Mode>();
  /** Whether something else is on its way to the screen. */
  readonly isLoading = signal(false);
  /** The id of the session that the end of a recording leads back to. */
  waitingSession: string | undefined;

  private latest = 0;
  private deactivate: (() => void) | undefined;
  private readonly recordings = new Map<string, Recording>();

  constructor(
    private readonly host: Host & { closeDialog(): void },
    private readonly history: History,
  ) {
    host.store.subscribe((event) => {
      const entry = history.current();
      if (event.kind === 'changed' && event.store === 'sessions') void this.refreshChooser();
      if (event.kind === 'copied' && entry.session === event.from) this.writeAddress('replace');
    });
  }

  /** Shows what the history's present entry stands for: at the start, and after Back or Forward. */
  async follow(): Promise<void> {
    const entry = this.history.current();
    const words = await errorMessageOf(() => this.go('replace', () => this.find(entry)));
    if (words === undefined) return;
    // The first address stays as it is, for a refresh to try again.
    if (this.controller.peek() ?? this.sessions.peek()) this.writeAddress('replace');
    else this.sessions.value = await this.host.store.sessions.list();
    this.host.notes.add({ words });
  }

  /** `session` is the id of a stored session that the address is to mean. */
  openAddress(address: string, session?: string): Promise<void> {
    const isShowing = session !== undefined && session === this.currentSession();
    return this.go(isShowing ? 'replace' : 'push', () => this.find({ address, session }));
  }

  open(launch: Launch | Promise<Launch>, step: Step): Promise<void> {
    return this.go(step, async () => createController(await launch, this.host));
  }

  /** Back to the game that waits behind a recording, or else to the player's own. */
  async stopWatching({ card }: ReplayController): Promise<void> {
    const controller = this.playing.peek();
    if (controller) return this.go('push', () => Promise.resolve({ controller }));
    const sessions = await this.host.store.sessions.list();
    const waiting = sessions.find(({ id }) => id === this.waitingSession);
    const game = waiting?.heading.game ?? card.id;
    return this.openAddress(queryOf({ game, display: this.display.peek() }), waiting?.id);
  }

  /** For when the player has chosen a display mode of their own. */
  dropDisplay(): void {
    this.display.value = undefined;
    if (!this.isLoading.peek()) this.writeAddress('replace');
  }

  async refreshChooser(): Promise<void> {
    const sessions = this.sessions.peek() && (await this.host.store.sessions.list());
    if (this.sessions.peek()) this.sessions.value = sessions;
  }

  private async go(step: Step, find: () => Promise<Destination>): Promise<void> {
    const attempt = ++this.latest;
    const { store, notes } = this.host;
    this.isLoading.value = true;
    void this.playing.peek()?.journal?.save();
    try {
      const next = await find();
      const sessions = next.controller ? undefined : await store.sessions.list();
      // The player has moved on while this was being fetched.
      if (attempt !== this.latest) return;
      if (step !== 'swap') {
        this.host.closeDialog();
        notes.clearPassing();
      }
      this.show(next, sessions);
      this.writeAddress(step === 'push' ? step : 'replace', next.address);
      if (next.messages?.length) notes.add({ words: next.messages.join(' ') });
      await next.onShown?.();
    } catch (error) {
      if (attempt === this.latest) throw error;
    } finally {
      if (attempt === this.latest) this.isLoading.value = false;
    }
    void this.tidy();
  }

  private show(
    { controller, session, address }: Destination,
    sessions?: readonly SessionRow[],
  ): void {
    const last = this.playing.peek();
    this.waitingSession = session ?? last?.journal?.id;
    const waiting = controller && this.waitingSession === last?.journal?.id ? last : undefined;
    this.deactivate?.();
    batch(() => {
      if (!controller && !address && !this.host.room.peek()) this.display.value = undefined;
      this.controller.value = controller;
      this.sessions.value = sessions;
      this.playing.value = controller instanceof PlayController ? controller : waiting;
    });
    this.deactivate = controller?.activate();
  }

  private async tidy(): Promise<void> {
    const { sessions } = this.host.store;
    await sessions.keepOnly(
      (journal) => this.isLoading.peek() || journal === this.playing.peek()?.journal,
    );
    await sessions.prune();
  }

  private currentSession(): string | undefined {
    const controller = this.controller.peek();
    return controller instanceof PlayController ? controller.journal?.id : undefined;
  }

  private writeAddress(step: 'push' | 'replace', kept?: string): void {
    const [controller, playing] = [this.controller.peek(), this.playing.peek()];
    const display = this.display.peek();
    const entry: HistoryEntry = {
      address: kept ?? playing?.address(display) ?? queryOf({ display }),
      session: playing?.journal?.id ?? (controller && this.waitingSession),
    };
    if (controller instanceof ReplayController) {
      if (controller.fragment) entry.address = queryOf({ display }) + controller.fragment;
      else entry.recording = this.keyOf(controller.recording);
    }
    this.history[step](entry);
  }

  private keyOf(recording: Recording): string {
    const [key = String(Math.random())] =
      [...this.recordings].find(([, known]) => known === recording) ?? [];
    this.recordings.set(key, recording);
    return key;
  }

  private async find({ session, ...entry }: HistoryEntry): Promise<Destination> {
    const { host } = this;
    const faults: string[] = [];
    const context = {
      store: host.store,
      findList: async (fingerprint: string) =>
        (await loadFeatures()).listFinder(host.store)(fingerprint),
      onFault: ({ message }: InputError) => faults.push(`${message} The default is used instead.`),
    };
    const address = parseAddress(entry.address);
    this.display.value = readDisplay(address, context);
    const recording = this.recordings.get(entry.recording ?? '');
    let launch = await (recording
      ? launchRecording(recording)
      : withProgress(host.notes, (progress) => resolveLaunch(address, { ...context, progress })));
    const room = address.parameter('room');
    // A server with rooms gives a guest another page.
    if (room !== undefined && room !== 'new')
      throw new InputError('This address has no rooms. Ask the host for the link again.');
    if (room && launch.kind !== 'replay') {
      const kept = launch.list && (await (await loadFeatures()).keepSharedList(host, launch.list));
      if (kept && launch.kind !== 'none') launch.options = { ...launch.options, file: kept.file };
      await (await loadRooms()).openRoom(host, launch.kind === 'none' ? undefined : launch);
      return { messages: faults };
    }
    if (launch.kind === 'none') {
      const { list } = launch;
      const features = list && (await loadFeatures());
      return { messages: faults, onShown: () => list && features?.offerSharedList(host, list) };
    }
    if (launch.kind === 'own' && launch.list) {
      const { file } = await (await loadFeatures()).keepSharedList(host, launch.list);
      launch = { ...launch, files: undefined, options: { ...launch.options, file } };
    }
    const detour =
      launch.kind === 'contest' && (await this.detourFor(launch, entry.address, session));
    if (detour) return { ...detour, messages: faults };
    if ((launch.kind === 'own' || (launch.kind === 'contest' && launch.list)) && session)
      launch = { ...launch, resume: { ...launch.resume, session } };
    const { controller, messages } = await createController(launch, host);
    return { controller, session, messages: [...faults, ...messages] };
  }

  /** A pupil's result goes to its table, and a teacher's link may first ask who is playing. */
  private async detourFor(
    launch: GameLaunch,
    address: string,
    session?: string,
  ): Promise<Destination | undefined> {
    const { host } = this;
    const { store } = host;
    const { rival, list, run } = launch;
    const contest = contestOf(launch, store);
    if (!contest || !run?.game.drive) return undefined;
    if (rival) {
      const lists = [...(await store.lists.load()).values()];
      if (!isHomework(run) && !lists.some(({ contestSeed }) => contestSeed === run.seed))
        return undefined;
      const { openResults } = await loadFeatures();
      return { onShown: () => openResults(host, rival.recording) };
    }
    if (!list) return undefined;
    const { keepSetList, askWhoPlays } = await loadFeatures();
    await keepSetList(store, contest, list);
    const { players } = contest.row;
    const sessions = await contest.sessions();
    const isKnown = sessions.some(({ id }) => id === session || !(id in players));
    if (isKnown || !(isHomework(run) || Object.keys(players).length > 0)) return undefined;
    return { address, onShown: () => askWhoPlays(host, launch) };
  }
}
