import type { Size } from './area.ts';

/** Palette indices, row by row. */
export interface Sprite extends Size {
  pixels: Uint8Array;
}

/** The index of a pixel that is not drawn. */
export const CLEAR = 255;
