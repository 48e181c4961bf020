/** Using the page through either browser's driver. Each step waits for what it needs. */
import { expect, vi } from 'vitest';

const PATIENCE = { timeout: 30_000, interval: 100 };

export function visitor(driver, baseUrl) {
  const until = (work, ...args) => expect.poll(() => driver.evaluate(work, ...args), PATIENCE);
  const click = (selector) => vi.waitFor(() => driver.click(selector), PATIENCE);

  /** Gives a selector for the widget in sight whose words begin so. */
  async function named(words) {
    await until((words) => {
      document.querySelector('[data-named]')?.removeAttribute('data-named');
      const scope = document.querySelector('dialog[open], :popover-open') ?? document;
      const found = [...scope.querySelectorAll('button:enabled, a, label')].find(
        (widget) =>
          widget.offsetWidth && (widget.ariaLabel ?? widget.textContent).trim().startsWith(words),
      );
      found?.setAttribute('data-named', '');
      return found ? words : document.body.innerText;
    }, words).toBe(words);
    return '[data-named]';
  }

  return {
    ...driver,
    until,
    async open(address) {
      await driver.goto('about:blank');
      await driver.goto(baseUrl + address);
      await until(() => !!document.querySelector('#screen:not([aria-busy]) canvas')).toBe(true);
    },
    press: (id) => click(`[data-control="${id}"]:enabled`),
    async use(...names) {
      for (const words of names) await click(await named(words));
    },
    pick: async (words, path) => driver.upload(`${await named(words)} input`, path),
    view: () => driver.evaluate(() => window.reelsAndWheels.session.view()),
    reaches: (view) => until(() => window.reelsAndWheels.session.view()).toMatchObject(view),
    reads: (words) => until(() => document.body.innerText).toContain(words),
    disk: () =>
      driver.evaluate(() =>
        Object.fromEntries(
          Object.entries(window.reelsAndWheels.session.disk()).map(([name, bytes]) => [
            name,
            [...bytes],
          ]),
        ),
      ),
    /** Neither driver can answer a browser's own Save dialog, so the file is taken on its way there. */
    async download(...names) {
      await driver.evaluate(() => {
        window.saved = undefined;
        HTMLAnchorElement.prototype.click = async function () {
          window.saved = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
        };
      });
      await this.use(...names);
      await until(() => !!window.saved).toBe(true);
      return Buffer.from(await driver.evaluate(() => window.saved));
    },
  };
}
