/** All that the page keeps between visits. Every tab has a store, and all of them save. */
import type * as v from 'valibot';
import type { Context, Message, StoreEvent } from './context.ts';
import { Database } from './database.ts';
import { StoredDisk } from './disk.ts';
import { Kept } from './kept.ts';
import type { DiskRules } from './merging.ts';
import { Sessions } from './sessions.ts';

/** As much of a `BroadcastChannel` as is needed. Nothing is lost if a message is. */
export type Channel = Pick<BroadcastChannel, 'postMessage' | 'onmessage' | 'close'>;

export class Store {
  readonly sessions: Sessions;

  private readonly context: Context;
  private readonly listeners = new Set<(event: StoreEvent) => void>();
  private readonly rows = new Map<string, Kept<object>>();
  private storedDisk: StoredDisk | undefined;

  constructor(private readonly channel: Channel) {
    const database = new Database(() => {
      if (!database.hasFailed) void this.flush();
      this.context.emit({ kind: 'changed' });
    });
    this.context = {
      database,
      emit: (event) => this.listeners.forEach((listener) => listener(event)),
      broadcast: (message) => channel.postMessage(message),
    };
    this.sessions = new Sessions(
      this.context,
      ({ diskRules }) => diskRules && this.disk(diskRules),
    );
    this.subscribe(
      (event) => event.kind === 'no room' && this.sessions.fileNotKept(event.id, event.name),
    );
    channel.onmessage = ({ data }: MessageEvent<Message>) => this.hear(data);
  }

  /** Whether the browser has refused storage or run out of it. Play then goes on in memory. */
  get hasFailed(): boolean {
    return this.context.database.hasFailed;
  }

  /** Disk A:. It is empty until it has been loaded. */
  disk(rules: DiskRules): StoredDisk {
    return (this.storedDisk ??= new StoredDisk(this.context, rules));
  }

  /** The row of that name. It has its defaults until it has been loaded. */
  kept<Values extends object>(key: string, schema: v.GenericSchema<unknown, Values>): Kept<Values> {
    const kept = this.rows.get(key) ?? new Kept<object>(this.context, key, schema);
    this.rows.set(key, kept);
    return kept as Kept<Values>;
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (event: StoreEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Tries again whatever could not be stored, and settles when every write has ended. */
  async flush(): Promise<void> {
    await this.sessions.saveUnsaved();
    if (this.storedDisk?.isSaved === false) await this.storedDisk.load();
    for (const kept of this.rows.values()) await kept.save();
    await this.storedDisk?.settled();
    await this.context.database.settled();
  }

  /** For a page that is being left. WebKit would freeze it in mid-read, and lock out every other. */
  letGo(): void {
    this.context.database.letGo();
  }

  close(): void {
    this.channel.close();
    this.context.database.close();
  }

  private hear(message: Message): void {
    if (message.kind === 'claimed') this.sessions.hearOfClaim(message.id, message.claim);
    else for (const part of [this.storedDisk, ...this.rows.values()]) void part?.load();
  }
}
