import type { Database, StoreName } from './database.ts';
import type { MergeEvent } from './file-changes.ts';

/** What the store has to tell the page. */
export type StoreEvent =
  | { kind: 'changed'; store?: StoreName }
  /** Something has been stored that the user would not want to lose. */
  | { kind: 'saved' }
  | { kind: 'set aside'; store: StoreName }
  /** Moves were made here in a session that was not this tab's to write, and now have one of their own. */
  | { kind: 'copied'; from: string; to: string; wasTaken: boolean }
  | MergeEvent;

/** What one tab's store tells the others. */
export type Message =
  | { kind: 'claimed'; id: string; claim: number }
  | { kind: 'changed'; store: StoreName; keys?: string[] };

/** What the parts of a store share. */
export interface Context {
  database: Database;
  emit(event: StoreEvent): void;
  broadcast(message: Message): void;
}
