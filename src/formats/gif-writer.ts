import { GIFEncoder } from 'gifenc';
import { TICKS_PER_SECOND } from '../engine/clock.ts';
import type { Patch } from './gif-canvas.ts';
import { coloursOf, enlarged } from './indexed-image.ts';

/** A delay is 16 bits of centiseconds. */
const MOST_TICKS_A_FRAME = Math.floor((0xffff * TICKS_PER_SECOND) / 100);
const LEAVE_IN_PLACE = 1;
const FOR_EVER = 0;
const BLACK = [0, 0, 0];

/** From a frame's start: its control extension and a separator come before its left and top. */
const POSITION_OFFSET = 9;

/** The file is put aside in blocks, so that it is never copied whole in order to grow. */
const BLOCK_BYTES = 64 * 1024;

/** Writes patches as the frames of a looping GIF. The first must cover the whole picture. */
export class GifWriter {
  private readonly encoder = GIFEncoder({ auto: false });
  private readonly blocks: Uint8Array<ArrayBuffer>[] = [];
  private globalPalette: Uint8Array | undefined;

  constructor(private readonly scale: number) {
    this.encoder.writeHeader();
  }

  show(patch: Patch, ticks: number): void {
    this.writeFrame(patch, Math.min(ticks, MOST_TICKS_A_FRAME));
    if (ticks <= MOST_TICKS_A_FRAME) return;
    // Painting one of its pixels again changes nothing, and carries the rest of the wait.
    const corner = { ...patch, width: 1, height: 1, pixels: patch.pixels.subarray(0, 1) };
    this.show(corner, ticks - MOST_TICKS_A_FRAME);
  }

  finish(): Uint8Array<ArrayBuffer>[] {
    this.encoder.finish();
    return [...this.blocks, this.encoder.bytes()];
  }

  private writeFrame(patch: Patch, ticks: number): void {
    const { encoder, scale, globalPalette } = this;
    const first = !globalPalette;
    const isGlobal =
      globalPalette?.length === patch.palette.length &&
      globalPalette.every((level, index) => level === patch.palette[index]);
    const colours = patch.palette.length / 3 + (patch.clear === undefined ? 0 : 1);
    const { width, height, pixels } = enlarged(patch, scale);
    const start = encoder.bytesView().length;
    encoder.writeFrame(pixels, width, height, {
      first,
      repeat: FOR_EVER,
      palette: isGlobal ? undefined : [...coloursOf(patch.palette), BLACK].slice(0, colours),
      colorDepth: Math.max(2, Math.ceil(Math.log2(colours))),
      transparent: !first && patch.clear !== undefined,
      transparentIndex: patch.clear,
      dispose: LEAVE_IN_PLACE,
      delay: (ticks * 1000) / TICKS_PER_SECOND,
    });
    if (first) this.globalPalette = patch.palette;
    else this.moveFrame(start, patch.x * scale, patch.y * scale);

    if (encoder.bytesView().length < BLOCK_BYTES) return;
    this.blocks.push(encoder.bytes());
    encoder.reset();
  }

  /** gifenc puts every frame at the top left, and has no option for it. */
  private moveFrame(start: number, left: number, top: number): void {
    const position = new DataView(this.encoder.buffer, start + POSITION_OFFSET);
    position.setUint16(0, left, true);
    position.setUint16(2, top, true);
  }
}
