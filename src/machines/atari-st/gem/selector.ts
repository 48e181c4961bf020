/** GEM's item selector. */
import { typedKey, type Control } from '../../../engine/controls.ts';
import { at } from '../../../engine/lists.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import { area, type Area } from '../../../framebuffer/area.ts';
import type { Computer } from '../computer.ts';
import { DIGITS, LETTERS } from '../keyboard.ts';
import { BELL, KEY_CLICK } from '../sounds.ts';
import { fileControls, scrollControls } from './file-controls.ts';
import { buttonArea, CELL, Gem, type Button } from './widgets.ts';

const ROWS = 9;
const BOX = area(3, 32, 314, 146);
const LIST = area(25, 75, 174, 97);
const TITLE = area(38, 75, 161, 9);
const ARROWS = { up: area(187, 84, 13, 11), down: area(187, 162, 13, 11) };
const CLOSER = area(24, 74, 14, 11);

const TYPING = [...LETTERS, ...DIGITS, '.', '-', '_', 'Backspace', 'Escape'];
const PART_OF_A_NAME = /^[^.]{1,8}(\.[^.]{0,3})?$/;

interface Selector {
  /** The first is the usual one. */
  extensions: readonly string[];
  names: string[];
  /** The first row in sight. */
  top: number;
  selection: string;
  /** Whether the selection was typed. One that was not is replaced by the first key. */
  typed: boolean;
}

/** Kind by kind. */
export function filesEndingIn(st: Computer, extensions: readonly string[]): string[] {
  const names = st.stage.disk.names();
  return extensions.flatMap((extension) => names.filter((name) => name.endsWith(`.${extension}`)));
}

/** Returns a name, which need not be on the disk, or null for Cancel. */
export function* selectFile(
  st: Computer,
  extensions: readonly string[],
  offered?: string,
): Script<string | null> {
  const names = filesEndingIn(st, extensions);
  const selector: Selector = { extensions, names, top: 0, selection: '', typed: false };
  select(selector, offered ?? names[0] ?? '');
  for (;;) {
    st.input = selector.selection;
    const request = prompt(controlsOf(selector), { typing: TYPING });
    const action = yield* st.over(request, (surface, _, palette) =>
      draw(new Gem(surface, palette), selector),
    );
    st.input = null;
    const [verb, name = ''] = action.split(':');
    if (verb === 'cancel') return null;
    if (verb === 'open') return name;
    if (verb === 'ok') return withExtension(selector);
    if (verb === 'file') select(selector, name);
    else if (verb === 'scroll-up') selector.top -= 1;
    else if (verb === 'scroll-down') selector.top += 1;
    else st.stage.play(type(selector, typedKey(action) ?? '') ? KEY_CLICK : BELL);
  }
}

function select(selector: Selector, name: string): void {
  selector.selection = name;
  selector.typed = false;
  const row = selector.names.indexOf(name);
  if (row >= 0) selector.top = Math.min(row, Math.max(selector.top, row - ROWS + 1));
}

/** Returns false for a key that would not leave an 8.3 name. */
function type(selector: Selector, key: string): boolean {
  const { selection, typed } = selector;
  const longer = (typed ? selection : '') + key;
  if (key === 'Escape') selector.selection = '';
  else if (key === 'Backspace') selector.selection = selection.slice(0, -1);
  else if (PART_OF_A_NAME.test(longer)) selector.selection = longer;
  else return false;
  selector.typed = true;
  return true;
}

function withExtension({ selection, extensions, names }: Selector): string {
  if (/\.[^.]/.test(selection)) return selection;
  const possible = extensions.map((extension) => `${selection.replace('.', '')}.${extension}`);
  return possible.find((name) => names.includes(name)) ?? at(possible, 0);
}

function rowArea(row: number): Area {
  return area(32, 93 + row * CELL, 148, CELL);
}

function buttonsOf({ selection }: Selector): Button[] {
  return [
    {
      id: 'ok',
      label: 'OK',
      enabled: selection !== '',
      keys: ['Enter'],
      area: buttonArea(216, 130, 64),
    },
    { id: 'cancel', label: 'Cancel', enabled: true, keys: [], area: buttonArea(216, 150, 64) },
  ];
}

function controlsOf(selector: Selector): Control[] {
  const { names, top, selection } = selector;
  const files = names.flatMap((name, index): Control[] => {
    const inSight = index >= top && index < top + ROWS;
    const place = inSight ? rowArea(index - top) : undefined;
    return fileControls('file', name, place, selection);
  });
  return [
    ...buttonsOf(selector),
    ...files,
    ...scrollControls(ARROWS, { up: top > 0, down: top + ROWS < names.length }),
  ];
}

/** A name with its dot in the ninth column. */
export function inColumns(name: string, padding: string): string {
  const [stem = '', extension = ''] = name.split('.');
  return `${stem.padEnd(8, padding)}.${extension.padEnd(3, padding)}`;
}

function draw(gem: Gem, selector: Selector): void {
  const { extensions, names, top, selection } = selector;
  const pattern = extensions
    .filter(
      (extension, index) => index === 0 || names.some((name) => name.endsWith(`.${extension}`)),
    )
    .map((extension) => `*.${extension}`)
    .join();
  gem.dialog(BOX);
  gem.text('ITEM SELECTOR', 24, 38);
  gem.text('Directory:', 8, 53);
  gem.field(`A:\\${pattern}`, 38, 8, 62, null);
  gem.text('Selection:', 208, 77);
  const dot = selection.indexOf('.');
  gem.field(inColumns(selection, '_'), 12, 208, 87, selection.length + (dot < 0 ? 0 : 8 - dot));

  gem.box(LIST);
  gem.titleBar(TITLE, pattern);
  gem.gadget('closer', CLOSER);
  gem.scrollBar(ARROWS, top, ROWS, names.length);
  for (let row = 0; row < ROWS; row++) {
    const name = names[top + row];
    const place = rowArea(row);
    const selected = name === selection;
    if (selected) gem.surface.fill({ ...place, y: place.y - 1, height: CELL + 1 }, gem.black);
    gem.text(
      inColumns(name ?? '', name ? ' ' : '_'),
      56,
      place.y,
      selected ? gem.white : gem.black,
    );
  }
  for (const button of buttonsOf(selector)) gem.button(button);
}
