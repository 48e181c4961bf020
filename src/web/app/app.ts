/** The site's state, and what can be done to it. It needs no document, so it runs in Node too. */
import { computed, effect, signal, untracked, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { at } from '../../engine/lists.ts';
import type { Recording } from '../../engine/recording.ts';
import { MODE_NAMES, type Mode } from '../display/modes.ts';
import type { Host, OpenRoom } from '../features/host.ts';
import { pageSettingsOf, type PageSettings } from '../features/page-settings.ts';
import { loadGame } from '../games/cards.ts';
import { queryOf, SESSION_FRAGMENT } from '../session/address.ts';
import { dayOf, today } from '../session/calendar.ts';
import type { AnyController } from '../session/create-controller.ts';
import { launchRecording, type Launch } from '../session/launch.ts';
import { PlayController } from '../session/play-controller.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { Store } from '../store/store.ts';
import { Notes } from '../widgets/notes.ts';
import { loadFeatures, type Features } from './features.ts';
import { watchGames } from './game-events.ts';
import type { History } from './history.ts';
import { Navigation } from './navigation.ts';
import { reportStore } from './storage-notes.ts';

export class App implements Host {
  readonly notes = new Notes();
  readonly navigation: Navigation;
  readonly controller: Signal<AnyController | undefined>;
  readonly player = computed(() => this.controller.value?.player.value);
  /** The modal panel that is open. */
  readonly dialog = signal<VNode>();
  /** The id of the menu that is open. */
  readonly openMenu = signal<string>();
  readonly room = signal<OpenRoom>();
  readonly isInsideOpen = signal(false);

  readonly settings: Signal<PageSettings>;
  readonly speed = signal(1);
  readonly leastPause = signal(0);
  readonly skipsThinking = signal(false);
  readonly canShade = signal(true);
  readonly hasStorageFailed = signal(false);
  /** Whether the player has yet clicked or typed, which allows sound. */
  isTouched = false;

  /** The address's display mode, or else the one last chosen for the game on show. */
  readonly display = computed((): Mode => {
    const card = this.controller.value?.card;
    if (!card || !this.canShade.value) return 'sharp';
    return this.navigation.display.value ?? this.settings.value.displays[card.id] ?? card.display;
  });

  constructor(
    readonly store: Store,
    history: History,
  ) {
    this.navigation = new Navigation(this, history);
    this.controller = this.navigation.controller;
    this.settings = signal(pageSettingsOf(store).value);
    store.subscribe((event) => {
      this.settings.value = pageSettingsOf(store).value;
      this.hasStorageFailed.value = store.hasFailed;
      const changed = event.kind === 'changed' ? event.store : undefined;
      // In a dialog, a list may be changing at every key.
      if (changed === 'disk' || (changed === 'lists' && !this.dialog.peek())) this.checkFiles();
    });
    effect(() => {
      if (!this.dialog.value && !this.navigation.isLoading.value)
        untracked(() => this.checkFiles());
    });
    reportStore(store, this.notes, () => this.use(({ saveEverything }) => saveEverything(this)));
    watchGames(this);
  }

  async start(): Promise<void> {
    await Promise.all([pageSettingsOf(this.store).load(), this.navigation.follow()]);
  }

  changeSettings(changes: Partial<PageSettings>): void {
    pageSettingsOf(this.store).change(changes);
  }

  chooseDisplay(mode: Mode): void {
    const card = this.controller.peek()?.card;
    if (!card || !this.canShade.peek()) return;
    this.changeSettings({ displays: { ...this.settings.peek().displays, [card.id]: mode } });
    this.navigation.dropDisplay();
  }

  nextDisplay(): void {
    this.chooseDisplay(
      at(MODE_NAMES, (MODE_NAMES.indexOf(this.display.peek()) + 1) % MODE_NAMES.length),
    );
  }

  attempt(work: () => unknown, subject?: string): void {
    void this.notes.attempt(work, subject);
  }

  /** Fetches the features, if need be, and attempts something with them. */
  use(work: (features: Features) => unknown): void {
    this.attempt(async () => work(await loadFeatures()));
  }

  openDialog(dialog: VNode): void {
    this.notes.clearPassing();
    this.dialog.value = dialog;
  }

  closeDialog(): void {
    this.notes.clearMessages();
    this.dialog.value = undefined;
  }

  open(launch: Launch, how?: { replaces: boolean }): Promise<void> {
    return this.navigation.open(launch, how?.replaces ? 'swap' : 'push');
  }

  /** A new game, as the original was. */
  play(game: string): Promise<void> {
    const launch = loadGame(game).then((loaded): Launch => ({ kind: 'own', game: loaded }));
    return this.navigation.open(launch, 'push');
  }

  openAddress(address: string): Promise<void> {
    return this.navigation.openAddress(address);
  }

  async openFiles(files: readonly File[]): Promise<void> {
    await (await loadFeatures()).openFiles(this, files);
  }

  resume({ id, heading: { game } }: SessionRow): Promise<void> {
    return this.navigation.openAddress(queryOf({ game }) + SESSION_FRAGMENT + id, id);
  }

  watch(recording: Recording): Promise<void> {
    return this.navigation.open(launchRecording(recording), 'push');
  }

  /** For a tab that was left open overnight at today's game. One that is under way may be finished. */
  async followToday(): Promise<void> {
    const playing = this.controller.peek();
    if (!(playing instanceof PlayController) || !playing.link.isToday) return;
    if (dayOf(playing.contestId) === today()) return;
    // The address still says `daily=today`.
    const run = (): Promise<void> => this.navigation.follow();
    if (playing.run.moves.length === 0 || playing.run.result()) return run();
    this.notes.add({
      words: 'This is an earlier day’s game.',
      action: { label: 'Play today’s', run },
    });
  }

  async newGame(game: string): Promise<void> {
    // A room's next game is chosen in its lobby.
    if (this.room.peek()?.isPlaying()) return this.openAddress('');
    await (await loadFeatures()).openNewGame(this, game);
  }

  private checkFiles(): void {
    const controller = this.controller.peek();
    if (controller instanceof PlayController && !this.navigation.isLoading.peek())
      this.attempt(() => controller.checkFiles());
  }
}
