/** Three ways to press a control, hold one and type a key. Each uses its own device and no other. */
import { expect } from './page.ts';

const controlButton = (id) => `[data-control="${id}"]`;
const keyButton = (key) => `[data-key="${key}"]`;

/** What is wrong with the deck for a finger. The editor's squares slide, so they need only be large. */
export const faultsOfDeck = async (page) => (await page.locator('.deck').evaluate(lookAt)).faults;

/** Runs in the page, and gives the middle of one element too. */
function lookAt(element) {
  const fits = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const faults = [...document.querySelectorAll('[data-control], [data-key]')].flatMap((button) => {
    const box = button.getBoundingClientRect();
    const { x, y } = middleOf(box);
    const slides = button.matches('[data-control^=square]:not(.marked)');
    if (Math.min(box.width, box.height) < 44) return [`${button.ariaLabel} is small`];
    if (button.scrollWidth > button.clientWidth) return [`${button.ariaLabel} is cut off`];
    return slides || (fits(box) && button.contains(document.elementFromPoint(x, y)))
      ? []
      : [`${button.ariaLabel} is out of sight`];
  });
  const picture = document.querySelector('#screen canvas').getBoundingClientRect();
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (!fits(picture) || picture.width < 300) faults.push('the picture is not all in sight');
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
  return { faults, middle: middleOf(element.getBoundingClientRect()) };
}

/** It touches only by coordinates, so it never scrolls, and it checks the deck before each touch. */
export async function finger(page) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  const find = async (selector) => {
    const { faults, middle } = await page.locator(`${selector}:enabled`).evaluate(lookAt);
    expect(faults).toEqual([]);
    return middle;
  };
  const tap = async (selector) => {
    const { x, y } = await find(selector);
    await page.touchscreen.tap(x, y);
  };
  const holdAt = async (place, meanwhile) => {
    await touch('touchStart', place);
    await meanwhile();
    await touch('touchEnd');
  };
  return {
    press: (id) => tap(controlButton(id)),
    type: (key) => tap(keyButton(key)),
    hold: async (id, meanwhile) => holdAt(await find(controlButton(id)), meanwhile),
    holdAt,
  };
}

/** It reaches each control with Tab, so that none is playable only by its shortcut. */
export function keyboard(page) {
  const tabTo = async (id) => {
    const button = page.locator(`${controlButton(id)}:enabled`);
    for (let tabs = 0; tabs < 60; tabs++) {
      const key = await button.evaluate((wanted) => {
        const { activeElement } = document;
        if (activeElement === document.body) throw new Error('The focus is lost.');
        const isAfter =
          activeElement.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
        return activeElement === wanted ? null : isAfter ? 'Tab' : 'Shift+Tab';
      });
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab does not reach ${id}.`);
  };
  return {
    async press(id) {
      await tabTo(id);
      await page.keyboard.press('Enter');
    },
    async type(key) {
      await page.keyboard.press(key.length === 1 ? key.toLowerCase() : key);
    },
    async hold(id, meanwhile) {
      await tabTo(id);
      await page.keyboard.down('Space');
      await meanwhile();
      await page.keyboard.down('Space');
      await page.keyboard.up('Space');
    },
  };
}

/** Runs in the page. It gives the page its frames at once, so that a push takes no time. */
function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const places = { a: 0, b: 1, up: 12, down: 13, left: 14, right: 15 };
  const frames = new Map();
  const { requestAnimationFrame: ask, cancelAnimationFrame: cancel } = window;
  window.cancelAnimationFrame = (id) => (frames.delete(id), cancel(id));
  window.requestAnimationFrame = (callback) => {
    const id = ask((time) => frames.delete(id) && callback(time));
    frames.set(id, callback);
    return id;
  };
  const set = async (name, pressed) => {
    buttons[places[name]].pressed = pressed;
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(performance.now());
  };
  const push = async (name) => {
    await set(name, true);
    await set(name, false);
  };
  const wayTo = (wanted) => {
    const [from, to] = [document.activeElement, wanted].map((each) => each.getBoundingClientRect());
    const { outlineStyle } = getComputedStyle(wanted.closest('label:not(.setting)') ?? wanted);
    if (document.activeElement === wanted && outlineStyle !== 'none') return null;
    if (!document.documentElement.matches('.gamepad')) return 'right';
    if (to.top >= from.bottom - 1) return 'down';
    if (to.bottom <= from.top + 1) return 'up';
    return to.x > from.x ? 'right' : 'left';
  };
  const steerTo = async (wanted) => {
    for (let pushes = 0; wayTo(wanted); pushes++) {
      if (pushes === 60) throw new Error(`The pad does not reach ${wanted.outerHTML}.`);
      await push(wayTo(wanted));
    }
  };
  window.pad = { set, push, steerTo };
  window.pads = [null, { mapping: 'standard', buttons, axes: [0, 0, 0, 0] }];
  dispatchEvent(new Event('gamepadconnected'));
  // Until the page has fetched its code for pads, and has begun to poll.
  return new Promise((polled) => (navigator.getGamepads = () => (polled(), window.pads)));
}

/** A standard pad, plugged in to a page that is open. It steers by where things are, as eyes would. */
export async function gamepad(page) {
  await page.evaluate(plugIn);
  const set = (...args) => page.evaluate((args) => window.pad.set(...args), args);
  const steerTo = (target) => target.evaluate((wanted) => window.pad.steerTo(wanted));
  const use = (target) =>
    target.evaluate((wanted) => window.pad.steerTo(wanted).then(() => window.pad.push('a')));
  return {
    press: (id) => use(page.locator(`${controlButton(id)}:enabled`)),
    type: (key) => use(page.locator(keyButton(key))),
    async hold(id, meanwhile) {
      await steerTo(page.locator(`${controlButton(id)}:enabled`));
      await set('a', true);
      await meanwhile();
      await set('a', false);
    },
    push: (name) => page.evaluate((name) => window.pad.push(name), name),
    set,
    steerTo,
    use,
  };
}
