import type { Database } from './database.ts';
import type { MergeNews } from './merging.ts';

/** What the store has to tell the page. */
export type StoreEvent =
  | { kind: 'changed' }
  | { kind: 'disk written' }
  | { kind: 'set aside'; what: 'settings' | 'game' | 'file' }
  /** Moves were made here in a session that was not this tab's to write, and now have one of their own. */
  | { kind: 'copied'; from: string; to: string; wasTaken: boolean }
  | MergeNews;

/** What one tab's store tells the others. */
export type Message = { kind: 'claimed'; id: string; claim: number } | { kind: 'changed' };

/** What the parts of a store share. */
export interface Context {
  database: Database;
  emit(event: StoreEvent): void;
  broadcast(message: Message): void;
}
