/** 8.3 names that tell nothing but where their files come among the others. */
const CHARACTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-');
const LONGEST_STEM = 8;

/** A name for each of `hidden`, with the same ending and the same place in order among `all`. */
export function neutralNames(
  all: readonly string[],
  hidden: ReadonlySet<string>,
): Map<string, string> {
  const neutral = new Map<string, string>();
  let [before, between] = ['', [] as string[]];
  for (const name of [...all.toSorted(), '~']) {
    if (hidden.has(name)) {
      between.push(name);
      continue;
    }
    const names = namesBetween(before, between, name);
    between.forEach((own, index) => neutral.set(own, names?.[index] ?? own));
    [before, between] = [name, []];
  }
  return neutral;
}

/** Nothing, if the neighbours are so alike that they all but spell what lies between them. */
function namesBetween(
  before: string,
  names: readonly string[],
  after: string,
): string[] | undefined {
  const digits = String(names.length).length;
  for (const stem of stemsNear(before, after)) {
    const isNumbered = names.length > 1 || stem.length < LONGEST_STEM;
    if (isNumbered && stem.length + digits > LONGEST_STEM) continue;
    const neutral = names.map((name, index) =>
      name.replace(/^[^.]*/, isNumbered ? stem + String(index + 1).padStart(digits, '0') : stem),
    );
    if (neutral.every((name) => before < name && name < after)) return neutral;
  }
  return undefined;
}

/** The plainest first. */
function* stemsNear(...neighbours: string[]): Generator<string> {
  yield 'FILE';
  for (const character of CHARACTERS) yield `${character}_FILE`;
  for (let length = 0; length < LONGEST_STEM; length++)
    for (const neighbour of neighbours) {
      const start = neighbour.replace(/[.~].*/, '').slice(0, length);
      for (const character of CHARACTERS) yield start + character;
    }
}
