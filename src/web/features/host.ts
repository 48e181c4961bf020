import type { ReadonlySignal, Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Recording } from '../../engine/recording.ts';
import type { Mode } from '../display/modes.ts';
import type { SessionHost } from '../session/controller.ts';
import type { AnyController } from '../session/create-controller.ts';
import type { SessionRow } from '../store/session-rows.ts';
import type { Store } from '../store/store.ts';

/** Under which a tab keeps the room that it hosts. */
export const ROOM_KEY = 'reels-and-wheels room';

/** As much of a room as the rest of the site knows. */
export interface OpenRoom {
  code: string;
  guests(): string[];
  /** Whether the game on the screen is the room's. */
  isPlaying(): boolean;
  /** It takes the chooser's place. */
  lobby: VNode;
  /** For the bar. */
  button: VNode;
}

/** What the site lends to a feature. Whatever shows a game also closes the dialog. */
export interface Host extends SessionHost {
  readonly store: Store;
  /** The game or the recording that is on the screen. The chooser has none. */
  readonly controller: ReadonlySignal<AnyController | undefined>;
  readonly dialog: ReadonlySignal<VNode | undefined>;
  readonly room: Signal<OpenRoom | undefined>;
  readonly display: ReadonlySignal<Mode>;
  /** False once it is known that there is no WebGL. */
  readonly canShade: Signal<boolean>;
  readonly skipsThinking: ReadonlySignal<boolean>;
  openDialog(dialog: VNode): void;
  /** Does some work. If it throws an `InputError`, the user is shown the message. */
  attempt(work: () => unknown, subject?: string): void;
  /** Opens one of the page's own addresses, from its `?` or its `#`. */
  openAddress(address: string): Promise<void>;
  /** Sends each to its place, as if it had been dropped on the page. */
  openFiles(files: readonly File[]): Promise<void>;
  /** Goes on with a stored session, which it takes from any other tab. */
  resume(session: SessionRow): Promise<void>;
  watch(recording: Recording): Promise<void>;
  chooseDisplay(mode: Mode): void;
}
