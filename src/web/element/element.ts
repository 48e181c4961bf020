/** `<reels-and-wheels>` is only an empty box until it comes on screen, and then fetches the rest. */
import type { Session } from '../../engine/session.ts';
import boxStyles from './box.css?inline';
import type { Machine } from './machine.tsx';
import { sheetOf } from '../widgets/sheet.ts';
import type { WebGlQuota } from './webgl-quota.ts';

const NOT_FETCHED = 'Reels & Wheels could not be fetched; reconnect and refresh.';

export function createElementClass(quota: WebGlQuota, siteUrl: string): CustomElementConstructor {
  return class extends HTMLElement {
    readonly #box = Object.assign(document.createElement('div'), {
      className: 'box',
      role: 'group',
      ariaLabel: 'Reels & Wheels',
      lang: 'en-GB',
      tabIndex: 0,
    });

    // The attributes include each game's options, which are not known until it has been fetched.
    readonly #changes = new MutationObserver(() => this.#follow());
    readonly #sightings = new IntersectionObserver((sightings) => {
      this.#isOnScreen = sightings.at(-1)?.isIntersecting ?? false;
      this.#follow();
    });

    #isOnScreen = false;
    #hasAsked = false;
    #machine: Machine | undefined;

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
      root.adoptedStyleSheets = [sheetOf(boxStyles)];
      root.append(this.#box);
    }

    get session(): Session | undefined {
      if (this.#changes.takeRecords().length > 0) this.#follow();
      return this.#machine?.session();
    }

    connectedCallback(): void {
      this.#changes.observe(this, { attributes: true });
      this.#sightings.observe(this);
    }

    /** An element that is only being moved is back before the microtask, and keeps its player. */
    disconnectedCallback(): void {
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#changes.disconnect();
        this.#sightings.takeRecords();
        this.#sightings.disconnect();
        this.#isOnScreen = false;
        this.#machine?.detach();
      });
    }

    #follow(): void {
      if (this.#machine) this.#machine.follow(this.#isOnScreen);
      else if (this.#isOnScreen && !this.#hasAsked) void this.#fetchMachine();
    }

    async #fetchMachine(): Promise<void> {
      this.#hasAsked = true;
      const module = await import('./machine.tsx').catch(() => undefined);
      if (module) this.#machine = new module.Machine(this, this.#box, quota, siteUrl);
      else this.#box.append(sentence(NOT_FETCHED));
      this.#follow();
    }
  };
}

function sentence(textContent: string): HTMLElement {
  return Object.assign(document.createElement('p'), { className: 'fault', textContent });
}
