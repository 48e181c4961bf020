import { signal } from '@preact/signals';
import type { Mode } from './display/modes.ts';
import { database, store } from './storage/database.ts';

export interface Settings {
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  /** Whether a countdown waits for the player to start it. */
  holdsCountdown: boolean;
  /** The display mode last chosen for each game. */
  displays: Partial<Record<string, Mode>>;
}

const KEY = 'page';

export const settings = signal<Settings>({
  volume: 0.7,
  muted: false,
  holdsCountdown: false,
  displays: {},
});

export async function loadSettings(): Promise<void> {
  const stored = (await (await database)?.get('settings', KEY)) as Partial<Settings> | undefined;
  settings.value = { ...settings.value, ...stored };
}

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  store('settings', KEY, settings.value);
}
