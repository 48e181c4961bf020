/**
 * How long things take, in cycles of the Spectrum's 3.5 MHz clock. They are fitted to timings of
 * whole programs, so only their sums mean much. Recordings of BASIC depend on every figure.
 */
export const TICK = 69_888;
export const SECOND = 3_500_000;

export const COSTS = {
  statement: 1350,
  /** Each character that is read, or skipped on the way to a statement. */
  reading: 155,
  /** Each line that is passed in looking for another, and each variable. */
  line: 258,
  search: 280,
  jump: 900,
  newLine: 500,

  expression: 1300,
  literal: 1000,
  variable: 1850,
  /** Each letter of a name after its first. */
  letter: 400,
  stringVariable: 1500,
  inkey: 1600,
  subscript: 4800,
  assignment: 3500,
  stringAssignment: 6500,
  /** Each byte of a string that is copied. */
  copying: 42,
  /** Turning a number into a line, a place or a colour. */
  rounding: 1800,

  negation: 1400,
  power: 380_000,
  operator: 2340,
  fractionalSum: 1400,
  product: 1400,
  fractionalProduct: 5300,
  quotient: 7800,
  comparison: 1400,
  concatenation: 2200,

  if: 1900,
  for: 15_000,
  next: 10_500,
  /** Each item of DATA that is read, and each call of FN. */
  item: 7000,
  call: 8000,
  /** Each line that is searched for DATA, DEF FN or NEXT. */
  lookingAhead: 550,
  /** Each character that VAL checks and reads. */
  evaluating: 6000,

  /** Ours: each byte that PEEK or POKE has us convert, so that a loop of them cannot outrun its host. */
  converting: 8,

  opening: 1650,
  character: 1620,
  block: 380,
  control: 1000,
  number: 23_000,
  digit: 600,
  fraction: 4000,
  /** Each of the 24 rows. */
  clearing: 8700,
  scrolling: 8800,
  /** SCREEN$, and each character that it tries. */
  readingScreen: 16_000,
  matching: 110,
  pixel: 680,
  arc: 84_000,
  arcSetUp: 560_000,
  note: 58_000,
};
