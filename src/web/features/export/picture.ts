import { InputError } from '../../../engine/errors.ts';
import type { Frame } from '../../../framebuffer/surface.ts';
import { encodePng } from '../../../formats/png.ts';
import type { Look } from '../../display/modes.ts';
import { openOffScreen, scaledSize } from '../../display/off-screen.ts';

const SHARP_SCALE = 3;

/** Enough rows for the shape of the beam, and two for each of the monochrome monitor's dots. */
const TUBE_SCALE = 4;

/** A PNG. Without a tube it has the frame's own palette. */
export async function makePicture(frame: Frame, look: Look): Promise<Blob | Uint8Array> {
  if (!look.tube) return encodePng(frame, SHARP_SCALE);
  const display = await openOffScreen(look, scaledSize(frame, look, TUBE_SCALE));
  try {
    display.show(frame, { ms: 0, steady: true });
    const png = await new Promise<Blob | null>((resolve) => display.canvas.toBlob(resolve));
    if (!png) throw new InputError('The browser could not make the picture; choose Sharp.');
    return png;
  } finally {
    display.dispose();
  }
}
