/**
 * Trigonometry in degrees, good to a fraction of a pixel. It uses only arithmetic, because `Math.sin`
 * and its kin differ between JavaScript engines, and a replay's pixels must not.
 */
const RADIAN = 180 / Math.PI;

/** For angles from −180 to 180. */
export function sine(degrees: number): number {
  const x = degrees / RADIAN;
  let [total, term] = [0, x];
  for (let power = 1; power < 16; power += 2) {
    total += term;
    term *= (-x * x) / ((power + 1) * (power + 2));
  }
  return total;
}

export function cosine(degrees: number): number {
  return sine(90 - Math.abs(degrees));
}

/** The direction of a point, clockwise from straight up. */
export function bearing(across: number, up: number): number {
  // Halving the angle three times leaves one so small that two terms of its series will do.
  let forward = up;
  for (let halving = 0; halving < 3; halving++)
    forward += Math.sqrt(across * across + forward * forward);
  const tangent = across / forward;
  return 8 * RADIAN * (tangent - (tangent * tangent * tangent) / 3);
}
