/** What the page is showing. Panels read these signals, and are redrawn when they change. */
import { computed, signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { InputError } from '../engine/errors.ts';
import type { Playback } from '../engine/playback.ts';
import type { Recording } from '../engine/recording.ts';
import type { Run } from '../engine/run.ts';
import type { Survey } from '../engine/survey.ts';
import type { Card, GamePage } from './games/card.ts';
import type { Journal } from './storage/journal.ts';

/** A game on the screen. */
export interface Table {
  card: Card;
  page: GamePage;
  run: Run;
}

/** A game that the player is playing. */
export interface Sitting extends Table {
  journal: Journal;
}

export interface Viewing extends Table, Survey {
  recording: Recording;
  playback: Playback;
  /** It comes with the viewing, since it is fetched only when there is one. */
  Player: ComponentType<{ viewing: Viewing }>;
}

/** The game in progress. There is none at the chooser. */
export const live = signal<Sitting>();

/** A recording that is being watched. The game in progress waits meanwhile. */
export const viewing = signal<Viewing>();

export const showing = computed(() => viewing.value ?? live.value);

/** Goes up whenever the script of the game on the screen moves on. */
export const revision = signal(0);

/** A panel or a computed signal that calls this is renewed whenever the script moves on. */
export function followScript(): number {
  return revision.value;
}

/** The tick of the picture on the screen. */
export const shownTick = signal(0);

export const speed = signal(1);
export const paused = signal(false);
export const skipsThinking = signal(false);

/** The modal panel that is open. */
export const dialog = signal<VNode>();

export function closeDialog(): void {
  dialog.value = undefined;
}

/** Something that the player should read. */
export const notice = signal('');

export function addToNotice(words: string): void {
  notice.value = `${notice.peek()} ${words}`.trim();
}

/** Runs `work`. If it refuses its input, the reason is shown and the rest of the page goes on. */
export async function noticing(
  work: () => unknown,
  subject?: string,
  where = notice,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    where.value = subject ? `${subject}: ${error.message}` : error.message;
  }
}
