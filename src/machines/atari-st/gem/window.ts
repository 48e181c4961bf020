/** The desktop's picture: its two icons, and the window of disk A:. */
import { sum } from '../../../engine/lists.ts';
import { area, centreOf, inset, type Area } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import { DESKTOP_GREEN } from '../palette.ts';
import { inColumns } from './selector.ts';
import type { Gem } from './widgets.ts';

/** A program has no size, since it is not stored. */
export interface ListedFile {
  name: string;
  size: number | undefined;
}

export interface DiskWindow {
  open: boolean;
  asText: boolean;
  /** The first row in sight. */
  top: number;
  /** A file's name, `disk` or `trash`. */
  selected: string | null;
}

const FRAME = area(70, 13, 248, 185);
const TITLE = area(83, 14, 234, 9);
const INFO = area(71, 24, 246, 9);
const CORNER = area(305, 187, 13, 11);

export const CLOSER = area(70, 13, 13, 11);
export const ARROWS = { up: area(305, 33, 13, 11), down: area(305, 177, 13, 11) };
export const DRIVES = { disk: area(0, 16, 70, 40), trash: area(0, 154, 70, 40) };

const GRIDS = {
  icons: { columns: 3, rows: 4, width: 78, height: 38 },
  text: { columns: 1, rows: 16, width: 234, height: 9 },
};

export function gridOf({ asText }: DiskWindow): (typeof GRIDS)['icons'] {
  return asText ? GRIDS.text : GRIDS.icons;
}

/** Where an entry is, if it is in sight. */
export function entryArea(window: DiskWindow, index: number): Area | undefined {
  const { columns, rows, width, height } = gridOf(window);
  const row = Math.floor(index / columns) - window.top;
  if (row < 0 || row >= rows) return undefined;
  return area(
    FRAME.x + 1 + (index % columns) * width,
    (window.asText ? 37 : 34) + row * height,
    width,
    height,
  );
}

export function infoLine(entries: readonly ListedFile[]): string {
  return `${sum(entries.map(({ size }) => size ?? 0))} bytes used in ${entries.length} items`;
}

export function drawDesktop(gem: Gem, window: DiskWindow, entries: readonly ListedFile[]): void {
  gem.surface.clear(DESKTOP_GREEN);
  drawIcon(gem, 'disk', 'FLOPPY DISK', DRIVES.disk, window.selected === 'disk');
  drawIcon(
    gem,
    'trash',
    'TRASH',
    { ...DRIVES.trash, y: DRIVES.trash.y + 1 },
    window.selected === 'trash',
  );
  if (!window.open) return;

  drawFrame(gem, window, entries);
  entries.forEach(({ name, size }, index) => {
    const place = entryArea(window, index);
    const selected = name === window.selected;
    if (!place) return;
    if (!window.asText) {
      drawIcon(gem, size === undefined ? 'program' : 'document', name, place, selected);
      return;
    }
    const line = `${inColumns(name, ' ').replace('.', ' ')} ${String(size ?? 'program').padStart(9)}`;
    gem.box(place, 0, selected);
    gem.text(line, place.x + 16, place.y + 1, selected ? gem.white : gem.black);
  });
}

function drawFrame(gem: Gem, window: DiskWindow, entries: readonly ListedFile[]): void {
  const { columns, rows } = gridOf(window);
  gem.surface.fill({ ...FRAME, x: FRAME.x + 2, y: FRAME.y + 2 }, gem.black);
  gem.box(inset(FRAME, 1));
  gem.titleBar(TITLE, 'A:\\');
  gem.gadget('closer', CLOSER);
  gem.box(INFO);
  gem.text(infoLine(entries), INFO.x + 2, INFO.y + 1);
  gem.scrollBar(ARROWS, window.top, rows, Math.ceil(entries.length / columns));
  gem.box(area(FRAME.x + 1, CORNER.y + 1, FRAME.width - 2, 9));
  gem.gadget('left', { ...CORNER, x: FRAME.x });
  gem.gadget('right', { ...CORNER, x: CORNER.x - 12 });
}

function drawIcon(gem: Gem, icon: string, label: string, place: Area, selected: boolean): void {
  const { x } = centreOf(place);
  const width = SMALL.width(label) + 2;
  gem.icon(icon, x - 16, place.y - (icon === 'trash' ? 2 : 1), selected);
  gem.box(area(x - (width >> 1), place.y + 31, width, 7), 0, selected);
  SMALL.draw(gem.surface, label, x, place.y + 32, {
    ink: selected ? gem.white : gem.black,
    align: 'centre',
  });
}
