/** WHSHELL.PRG. */
import type { Script } from '../../../engine/script.ts';
import { area } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import type { Surface } from '../../../framebuffer/surface.ts';
import * as C from '../picture/colours.ts';
import { answerButtons, gilded } from '../picture/widgets.ts';
import { drawLogo } from '../picture/setup.ts';
import type { St } from '../st.ts';

export const SHELL = 'WHSHELL.PRG';

const PANEL = area(36, 34, 248, 142);

const MENU = [
  {
    id: 'file-edit',
    label: 'File edit',
    key: 'E',
    program: 'FILEEDIT.PRG',
    does: 'TYPE IN PUZZLES',
  },
  {
    id: 'file-code',
    label: 'File code',
    key: 'C',
    program: 'FILECODE.PRG',
    does: 'MAKE THEM PLAYABLE',
  },
  {
    id: 'file-list',
    label: 'File list',
    key: 'L',
    program: 'FILELIST.PRG',
    does: 'PRINT THEM OUT',
  },
  {
    id: 'play-wheel',
    label: 'Play wheel',
    key: 'Enter',
    program: 'WHEEL2_0.PRG',
    does: 'OR PRESS RETURN',
  },
  { id: 'exit', label: 'Exit', key: 'X', program: null, does: 'TO THE DESKTOP' },
].map((item, row) => ({
  ...item,
  enabled: true,
  keys: [item.key],
  area: area(44, 42 + row * 26, 108, 22),
}));

/** Returns the program to run, or null for the desktop. */
export function* shellMenu(st: St): Script<string | null> {
  st.show({ name: 'shell', palette: C.COLOURS, draw });
  st.tell('CHOOSE A PROGRAM');
  const chosen = yield* st.choose(MENU);
  yield* st.spinDrive();
  return MENU.find(({ id }) => id === chosen)?.program ?? null;
}

function draw(surface: Surface): void {
  drawLogo(surface);
  gilded(surface, PANEL, C.BLACK);
  answerButtons(surface, MENU);
  for (const { does, area: place } of MENU) {
    SMALL.draw(surface, does, place.x + place.width + 10, place.y + 8, { ink: C.LIGHT_BLUE });
  }
}
