/** How large the picture is drawn, and which source pixel is where. */
import type { Point, Size } from '../../framebuffer/area.ts';
import type { Look, Tube } from './modes.ts';

/** Both sizes are in device pixels. Where they differ, the browser scales the one to the other. */
export interface Fit {
  drawn: Size;
  shown: Size;
}

/** Past this a shader costs more and shows nothing new. */
const LARGEST_SHADED_SCALE = 6;

/** The least of the room that a whole multiple must fill, before smooth scaling is preferred. */
const LEAST_FILL = 0.93;

export function withBorder({ width, height }: Size, { border }: Tube): Size {
  return { width: width + 2 * border.x, height: height + 2 * border.y };
}

export function fit(source: Size, room: Size, { tube, pixelAspect }: Look): Fit {
  const raster = tube ? withBorder(source, tube) : source;
  const width = raster.width * (tube ? pixelAspect : 1);
  const scaled = (scale: number): Size => ({
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(raster.height * scale)),
  });
  const most = Math.min(room.width / width, room.height / raster.height);
  if (tube) return { drawn: scaled(Math.min(most, LARGEST_SHADED_SCALE)), shown: scaled(most) };
  const whole = Math.floor(most);
  if (whole >= most * LEAST_FILL) return { drawn: scaled(whole), shown: scaled(whole) };
  return { drawn: scaled(whole + 1), shown: scaled(most) };
}

/** The source pixel at a place on the canvas, given from 0 to 1. It bends as glass.glsl does. */
export function sourcePixel(place: Point, source: Size, tube: Tube | undefined): Point {
  const { curvature = 0, border = { x: 0, y: 0 } } = tube ?? {};
  const raster = tube ? withBorder(source, tube) : source;
  const [x, y] = [place.x * 2 - 1, place.y * 2 - 1];
  return {
    x: Math.floor(((x * (1 + curvature * y * y) + 1) / 2) * raster.width - border.x),
    y: Math.floor(((y * (1 + curvature * x * x) + 1) / 2) * raster.height - border.y),
  };
}
