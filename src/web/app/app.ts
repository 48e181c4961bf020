/** The page's state, and what can be done to it. It needs no document, so it runs in Node too. */
import { computed, signal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { at } from '../../engine/lists.ts';
import type { Options } from '../../engine/options.ts';
import type { Run } from '../../engine/run.ts';
import { MODE_NAMES, type Mode } from '../display/modes.ts';
import type { Host, Setup } from '../games/card.ts';
import type { Player } from '../player/player.tsx';
import type { Journal } from '../store/journal.ts';
import type { Kept } from '../store/kept.ts';
import { settingsSchema, type Settings } from '../store/settings.ts';
import type { Store } from '../store/store.ts';
import type { Note } from '../widgets/notice.tsx';
import type { History } from './address.ts';
import { loadNewGame } from './new-game-loader.tsx';
import { Navigation } from './navigation.ts';
import { Notes } from './notes.ts';
import { reportStore } from './store-news.ts';

export class App implements Host {
  readonly notes = new Notes();
  readonly navigation: Navigation;
  /** The modal panel that is open. */
  readonly dialog = signal<VNode>();
  /** Shown in it, for what happens to the page meanwhile. */
  readonly dialogNote = signal<Note>();
  /** The id of the menu that is open. */
  readonly openMenu = signal<string>();
  readonly isInsideOpen = signal(false);
  /** The player that is on the page. */
  readonly player = signal<Player>();

  readonly speed = signal(1);
  readonly paused = signal(false);
  readonly leastPause = signal(0);
  readonly skipsThinking = signal(false);
  /** False once it is known that there is no WebGL. */
  readonly canShade = signal(true);
  /** Whether the player has yet clicked or typed, which allows sound. */
  isTouched = false;

  private readonly kept: Kept<Settings<Mode>>;
  private stopFollowing: (() => void) | undefined;

  /** Whether another tab has taken the game that is showing. */
  readonly hasMoved = signal(false);
  readonly hasStorageFailed = signal(false);
  readonly settings: Signal<Settings<Mode>>;

  /** The address's display mode, or else the one last chosen for the game on show. */
  readonly display = computed((): Mode => {
    const showing = this.navigation.showing.value;
    if (!showing || showing.kind === 'chooser' || !this.canShade.value) return 'sharp';
    const { card } = showing;
    return this.navigation.display.value ?? this.settings.value.displays[card.id] ?? card.display;
  });

  constructor(
    readonly store: Store,
    history: History,
  ) {
    this.kept = store.kept('page', settingsSchema(MODE_NAMES));
    this.navigation = new Navigation(this, history, this.notes);
    this.settings = signal(this.kept.value);
    store.subscribe(() => this.followStore());
    reportStore(store, this.notes);
    this.hasMoved.subscribe((hasMoved) => this.offerToBringBack(hasMoved));
    this.navigation.showing.subscribe(() => this.followGame());
  }

  async start(): Promise<void> {
    await Promise.all([this.kept.load(), this.navigation.follow()]);
  }

  changeSettings(changes: Partial<Settings<Mode>>): void {
    this.kept.change(changes);
  }

  chooseDisplay(mode: Mode): void {
    const showing = this.navigation.showing.peek();
    if (!showing || showing.kind === 'chooser' || !this.canShade.peek()) return;
    this.changeSettings({ displays: { ...this.kept.value.displays, [showing.card.id]: mode } });
    this.navigation.dropDisplay();
  }

  nextDisplay(): void {
    this.chooseDisplay(
      at(MODE_NAMES, (MODE_NAMES.indexOf(this.display.peek()) + 1) % MODE_NAMES.length),
    );
  }

  notify(note: Note): void {
    this.notes.add(note);
  }

  setCaption(words: string): void {
    if (words) this.notes.add({ topic: 'caption', words });
    else this.notes.withdraw('caption');
  }

  attempt(work: () => unknown, subject?: string): void {
    void this.notes.attempt(work, subject);
  }

  openDialog(dialog: VNode): void {
    this.notes.clearPassing();
    this.dialogNote.value = undefined;
    this.dialog.value = dialog;
  }

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };

  async openNewGame(game: string, chosen?: Options): Promise<void> {
    this.openDialog(await loadNewGame(this, game, chosen));
  }

  newGame(game: string, setup?: Setup): Promise<void> {
    return this.navigation.newGame(game, setup);
  }

  playing(): Journal | undefined {
    const showing = this.navigation.showing.peek();
    return showing?.kind === 'playing' ? showing.journal : undefined;
  }

  runOnScreen(): Run | undefined {
    return this.player.peek()?.source.peek().run;
  }

  restart(): Promise<void> {
    return this.navigation.restart();
  }

  private followStore(): void {
    const showing = this.navigation.showing.peek();
    this.settings.value = this.kept.value;
    this.hasStorageFailed.value = this.store.hasFailed;
    this.hasMoved.value = showing?.kind === 'playing' && showing.journal.hasMoved;
  }

  private followGame(): void {
    const showing = this.navigation.showing.peek();
    this.stopFollowing?.();
    this.setCaption('');
    this.followStore();
    if (showing?.kind !== 'playing') return;
    const { run } = showing.journal;
    const changed = showing.page.follow?.(run, this);
    this.stopFollowing = changed && run.observe({ changed });
  }

  private offerToBringBack(hasMoved: boolean): void {
    const showing = this.navigation.showing.peek();
    if (!hasMoved || showing?.kind !== 'playing') {
      this.notes.withdraw('moved');
      return;
    }
    const run = (): Promise<void> => this.navigation.bringBack(showing);
    this.notes.add({
      topic: 'moved',
      words: 'This game has moved to another tab.',
      action: { label: 'Bring it back', run },
      isFixed: true,
    });
  }
}
