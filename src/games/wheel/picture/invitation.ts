/** The screen that invites guests into a room. */
import { area, centreOf } from '../../../framebuffer/area.ts';
import { SMALL } from '../../../framebuffer/fonts.ts';
import { Surface, type Frame } from '../../../framebuffer/surface.ts';
import { SCREEN } from '../../../machines/atari-st/computer.ts';
import { namesOnSt } from '../options.ts';
import * as C from './colours.ts';
import { drawNameTags } from './name-tags.ts';
import { caption, drawStage, gilded, headline, messageBox } from './widgets.ts';

export interface Invitation {
  /** Where the code is typed in. */
  address: string;
  code: string;
  /** The rows of a QR code, with its margin. Dark is true. */
  squares: readonly (readonly boolean[])[];
  names: readonly string[];
}

const QR = area(6, 25, 103, 103);
const CARD = area(113, 25, 201, 103);
const TAGS = area(2, 130, 316, 70);
const MESSAGE = area(56, 152, 208, 25);
const LETTERS_A_LINE = 24;

export function drawInvitation({ address, code, squares, names }: Invitation): Frame {
  const surface = new Surface(SCREEN, C.COLOURS.bytes);
  drawStage(surface, 'PLAY TOGETHER');
  drawQrCode(surface, squares);

  gilded(surface, CARD, C.BLACK);
  const { x } = centreOf(CARD);
  const small = { ink: C.LIGHT_BLUE, align: 'centre' } as const;
  SMALL.draw(surface, 'SCAN THE SQUARE, OR GO TO', x, CARD.y + 10, small);
  const lines = address.match(new RegExp(`.{1,${LETTERS_A_LINE}}`, 'g')) ?? [];
  caption(surface, lines.slice(0, 3).join('\n'), { ...CARD, y: CARD.y + 19, height: 29 }, C.WHITE);
  SMALL.draw(surface, 'AND TYPE THE CODE', x, CARD.y + 54, small);
  headline(surface, Array.from(code).join(' '), x, CARD.y + 71);

  if (names.length === 0) messageBox(surface, MESSAGE, 'WAITING FOR GUESTS');
  const tags = namesOnSt(names).map((name) => ({ name }));
  drawNameTags(surface, TAGS, tags);
  return surface;
}

function drawQrCode(surface: Surface, squares: Invitation['squares']): void {
  gilded(surface, QR, C.WHITE);
  const size = Math.floor((QR.width - 2) / squares.length);
  const margin = (QR.width - size * squares.length) >> 1;
  squares.forEach((row, down) =>
    row.forEach((isDark, across) => {
      const [x, y] = [QR.x + margin + across * size, QR.y + margin + down * size];
      if (isDark) surface.fill(area(x, y, size, size), C.BLACK);
    }),
  );
}
