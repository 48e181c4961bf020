/** All that the page keeps between visits. Every tab has a store, and all of them save. */
import type * as v from 'valibot';
import type { Context, Message, StoreEvent } from './context.ts';
import { Database } from './database.ts';
import { StoredDisk } from './disk.ts';
import type { DiskRules } from './file-changes.ts';
import { Contest, Day, StoredList } from './rows.ts';
import { Sessions } from './sessions.ts';
import { Setting } from './setting.ts';
import { Table } from './table.ts';

/** As much of a `BroadcastChannel` as is needed. Nothing is lost if a message is. */
export type Channel = Pick<BroadcastChannel, 'postMessage' | 'onmessage' | 'close'>;

export class Store {
  readonly sessions: Sessions;
  readonly lists: Table<StoredList>;
  readonly results: Table<Contest>;
  readonly days: Table<Day>;

  private readonly context: Context;
  private readonly listeners = new Set<(event: StoreEvent) => void>();
  private readonly settings = new Map<string, Setting<object>>();
  private storedDisk: StoredDisk | undefined;

  constructor(private readonly channel: Channel) {
    const onChange = (): void => {
      if (!database.hasFailed) void this.flush();
      this.context.emit({ kind: 'changed' });
    };
    const database = new Database(onChange, async () => (await import('./migration.ts')).migrate);
    const context: Context = (this.context = {
      database,
      emit: (event) => this.listeners.forEach((listener) => listener(event)),
      broadcast: (message) => channel.postMessage(message),
    });
    this.sessions = new Sessions(context, ({ disk }) => disk && this.disk(disk.rules));
    this.lists = new Table(context, 'lists', StoredList);
    this.results = new Table(context, 'results', Contest);
    this.days = new Table(context, 'days', Day);
    this.subscribe(
      (event) => event.kind === 'no room' && this.sessions.fileNotKept(event.id, event.name),
    );
    channel.onmessage = ({ data }: MessageEvent<Message>) => this.receive(data);
  }

  /** Whether the browser has refused storage or run out of it. Play then goes on in memory. */
  get hasFailed(): boolean {
    return this.context.database.hasFailed;
  }

  /** Whether every read and write is waiting for a tab of an older version to close. */
  get isBlocked(): boolean {
    return this.context.database.isBlocked;
  }

  /** Disk A:. It is empty until it has been loaded. */
  disk(rules: DiskRules): StoredDisk {
    return (this.storedDisk ??= new StoredDisk(this.context, rules));
  }

  /** It has its defaults until it has been loaded. */
  setting<Values extends object>(
    key: string,
    schema: v.GenericSchema<unknown, Values>,
  ): Setting<Values> {
    const setting = this.settings.get(key) ?? new Setting<object>(this.context, key, schema);
    this.settings.set(key, setting);
    return setting as unknown as Setting<Values>;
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
    for (const part of [...this.tables, ...this.settings.values()]) await part.save();
    await this.storedDisk?.settled();
    await this.context.database.settled();
  }

  /** For a page that is being left. WebKit would freeze it in mid-read, and lock out every other. */
  abortReads(): void {
    this.context.database.abortReads();
  }

  close(): void {
    this.channel.close();
    this.context.database.close();
  }

  private get tables(): Pick<Table<unknown>, 'name' | 'load' | 'save'>[] {
    return [this.lists, this.results, this.days];
  }

  private receive(message: Message): void {
    if (message.kind === 'claimed') {
      this.sessions.hearOfClaim(message.id, message.claim);
      return;
    }
    const { store, keys = [] } = message;
    if (store === 'disk') void this.storedDisk?.load();
    if (store === 'settings') for (const key of keys) void this.settings.get(key)?.load();
    void this.tables.find(({ name }) => name === store)?.load(keys);
  }
}
