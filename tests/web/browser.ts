/** A browser in Node: one storage, and tabs that each have the real app, a store and a history. */
import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, vi } from 'vitest';
import { sessionOf } from '../../src/engine/session.ts';
import { App } from '../../src/web/app/app.ts';
import { loadGame } from '../../src/web/games/cards.ts';
import { Store } from '../../src/web/store/store.ts';

afterEach(() => vi.restoreAllMocks());

export class Browser {
  tabs = [];
  /** True, or the name of the one store that refuses writes. */
  isFull = false;
  /** Whether messages between tabs are lost, as they are to a frozen tab. */
  isDeaf = false;

  constructor() {
    globalThis.indexedDB = new IDBFactory();
    vi.restoreAllMocks();
    let now = Date.UTC(2030, 0);
    vi.spyOn(Date, 'now').mockImplementation(() => ++now);
    // Seeds and ids are drawn from it.
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((numbers) =>
      numbers.map(() => (now += 7)),
    );
    const { put } = IDBObjectStore.prototype;
    const refuse = (name) => {
      if ([true, name].includes(this.isFull)) throw new DOMException('Full', 'QuotaExceededError');
    };
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
      refuse(this.name);
      return put.apply(this, args);
    });
  }

  async open(address = '') {
    const tab = new Tab(this, address);
    this.tabs.push(tab);
    await tab.load();
    return tab;
  }

  /** Until every tab has finished what the others set off. */
  async settle() {
    for (let round = 0; round < 3; round++)
      for (const { store, app } of this.tabs) {
        await store.flush();
        if (app.navigation.isLoading.peek())
          await vi.waitUntil(() => !app.navigation.isLoading.peek(), {
            interval: 1,
            timeout: 9000,
          });
      }
  }
}

class Tab {
  place = 0;

  constructor(browser, address) {
    Object.assign(this, { browser, entries: [{ address }] });
  }

  async load() {
    const { browser } = this;
    const channel = {
      postMessage(data) {
        const others = browser.isDeaf ? [] : browser.tabs.filter((tab) => tab.channel !== channel);
        for (const tab of others) tab.channel.onmessage({ data });
      },
      close: () => (channel.postMessage = () => {}),
    };
    this.channel = channel;
    this.store = new Store(channel);
    this.app = new App(this.store, {
      current: () => this.entries[this.place],
      push: (entry) => this.entries.splice(++this.place, Infinity, entry),
      replace: (entry) => (this.entries[this.place] = entry),
    });
    await this.app.start();
    await browser.settle();
  }

  get controller() {
    return this.app.controller.value;
  }

  /** What is on the screen. */
  get kind() {
    return this.controller?.journal ? 'playing' : this.controller ? 'watching' : 'chooser';
  }

  get session() {
    return sessionOf(this.controller.run);
  }

  get actions() {
    return this.controller.run.moves.map(([, action]) => action);
  }

  get address() {
    return this.entries[this.place].address;
  }

  get notes() {
    return this.app.notes.shown.value.map(({ words }) => words);
  }

  async do(work) {
    await work(this.app);
    await this.browser.settle();
    return this;
  }

  newGame(game, setup) {
    return this.do(async (app) => app.open({ kind: 'own', game: await loadGame(game), ...setup }));
  }

  /** Presses the button of the note that has one with this label. */
  take(label) {
    const note = this.app.notes.shown.value.find(({ action }) => action?.label === label);
    return this.do(({ notes }) => notes.act(note));
  }

  play(moves) {
    return this.do(() => moves(this.session));
  }

  go(steps) {
    if (!this.entries[this.place + steps]) return undefined;
    this.place += steps;
    return this.do((app) => app.navigation.follow());
  }

  async reload() {
    this.store.close();
    await this.load();
  }

  close() {
    this.store.close();
    this.browser.tabs.splice(this.browser.tabs.indexOf(this), 1);
  }
}

/** Reads or changes the database behind the page's back. */
export async function inDatabase(work) {
  const { openDB } = await import('idb');
  const database = await openDB('reels-and-wheels');
  try {
    return await work(database);
  } finally {
    database.close();
  }
}
