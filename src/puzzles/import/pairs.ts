/** Lines such as `Place: Oslo` or `oak - it has acorns`. */
import { share } from './looks.ts';
import { SAMPLE_ROWS, textIn, type Row } from './table.ts';

const LABEL =
  /^((?:\s*- )?[^,;|\t"]{1,40}?)(?:::?(?!\/|\d\d)|[-=]>|[—→]|=(?!=| ?\[)|(?<=[\p{L} ])[-–] )\s*(\S.*)/u;
export const LABELS = [
  LABEL,
  /^\[([^\]]{2,40})\]:? +(\S.*)/,
  /^(\p{Lu}[\p{L} &]{2,30})[#/](\p{L}.*)/u,
];
/** The ways to type two things on a line. A list keeps to one. */
const PAIRS = [
  // A question and its answer.
  /^(.{8,200}\?) +(?:[-–—=]+ +)?(?:Answer: )?[([]?([^?()[\]]{1,80})[)\]]?\s*$/,
  ...LABELS,
  // As in a dictionary: `coax (v.) to persuade`.
  /^([^,;(]{1,40} \((?:n|v|adj|adv|noun|verb|adjective)\.?\)) (\p{L}.*)/u,
  // A long meaning before its word, or an aside after it.
  /^([^,;|\t]{12}.{0,200}?)(?::| [-–—=]) ([^,:]{1,30})$/,
  /^([^,;(]{1,60}) \(([^()]+)\)\s*$/,
  // Lined up with spaces; an answer in capitals before its clue; a word and how common it is.
  /^([^,;]{0,39}?[^,; ]) {3,}(?! |.* {3})(\S+ .+|\p{Lu}\p{L}+$)/u,
  /^(\p{Lu}{3,}) (\p{Lu}\p{Ll}* \p{Ll}.*)/u,
  /^(\p{Ll}+) (\d+)$/u,
];

/** For the odd line that the list's own pattern does not split. */
const ANY_PAIR = /^(.{1,200}?)(?::| [-–—]) (\S.*)/;

/** The two halves, or the line alone. A number before a dash is no half. */
export function pairIn(line: string, pair = LABEL): string[] {
  const [, left = '', right = ''] = pair.exec(line) ?? [];
  return /\p{L}/u.test(left) ? [left, right] : [line];
}

/** The pattern that splits the most of these lines in two, if it splits enough. */
export function pairingOf(
  lines: readonly string[],
  pairs = PAIRS,
  enough = 2 / 3,
): RegExp | undefined {
  const top = lines.slice(0, SAMPLE_ROWS);
  const shares = pairs.map((pair) => share(top, (line) => pairIn(line, pair).length > 1));
  const most = Math.max(...shares);
  return most >= enough ? pairs[shares.indexOf(most)] : undefined;
}

/** A list without columns has two if its lines are pairs, or three if all split again. */
export function pairsIn(rows: readonly Row[]): Row[] | undefined {
  const top = rows.slice(0, SAMPLE_ROWS);
  const pair = top.every(({ cells }) => cells.length === 1) && pairingOf(top.map(textIn));
  if (!pair) return undefined;
  const areThree = pairingOf(
    top.flatMap((row) => pairIn(textIn(row), pair)[1] ?? []),
    [pair],
    1,
  );
  return rows.map((row) => {
    const line = textIn(row);
    const [left = '', right] = pairIn(line, pair.test(line) ? pair : ANY_PAIR);
    if (row.fault || right === undefined) return row;
    return { ...row, cells: [left, ...(areThree ? pairIn(right, pair) : [right])] };
  });
}
