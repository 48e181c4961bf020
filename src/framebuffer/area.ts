export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Area extends Point, Size {}

export function area(x: number, y: number, width: number, height: number): Area {
  return { x, y, width, height };
}

/** The same area, smaller by `margin` on every side. A negative margin makes it larger. */
export function inset({ x, y, width, height }: Area, margin: number): Area {
  return area(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
}

export function centreOf({ x, y, width, height }: Area): Point {
  return { x: x + Math.floor(width / 2), y: y + Math.floor(height / 2) };
}

export function contains({ x, y, width, height }: Area, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}
