import { isDelimited } from '../delimited.ts';
import { checkRows, MOST_ROWS } from './limits.ts';
import type { Choices, Progress } from './report.ts';
import { separatorOf } from './separator.ts';
import { splitRows } from './split.ts';
import type { Row, Table } from './table.ts';

const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
/** Without these, splitting costs far less. */
const OTHER_ENDS = /[\r\x85\u2028\u2029]/;
/** The backticks round a list from a chat, Excel's hint, or the end of an array in a program. */
const FENCE = /^(?:```|sep=.$|\];?$)/;
const TOP_LINES = 10;
const ANKI_SETTING = /^#(?:separator|html|(?:tags|deck|notetype|guid)(?: column)?):/;
/** Quizlet can put all its cards on one line. */
const CARD = /^[^,\t]+(?:,(?! )|\t)/;

/** Separated text, pasted cells, or one puzzle a line. */
export function separatedTable(text: string, choices: Choices, progress: Progress): Table {
  const lines = text.split(OTHER_ENDS.test(text) ? LINE_END : '\n', MOST_ROWS + 2);
  if (lines.at(-1) === '' && lines.length <= MOST_ROWS + 1) lines.pop();
  checkRows(lines.length);
  if (isDelimited(text)) {
    const rows = splitRows(lines, ',', progress);
    const source = { form: 'text', separator: ',' } as const;
    return { source, rows, names: ['Category', 'Puzzle'], exact: 'boards' };
  }

  const settings = lines.slice(0, TOP_LINES).filter((line) => ANKI_SETTING.test(line));
  const fences = removeFences(lines, settings);
  const isOneLine = lines.length === 1 && choices.separator === undefined;
  const cards = isOneLine ? text.trim().split(';', MOST_ROWS + 1) : [];
  const areCards = cards.length > 2 && cards.every((card) => !card || CARD.test(card));
  const separator = separatorOf(areCards ? cards : lines, choices);
  return {
    source: { form: 'text', separator },
    rows: areCards
      ? splitRows(cards, separator).map((row) => ({ ...row, line: 1 }))
      : splitRows(lines, separator, progress),
    unsplit: (most) => splitRows(lines.slice(0, most), ''),
    names: settings.length > 0 && separator ? ankiNames(settings) : undefined,
    fences,
  };
}

/** Anki's export begins with lines such as `#deck column:2`. The first two others are the card. */
function ankiNames(settings: readonly string[]): string[] {
  const names: (string | undefined)[] = [];
  for (const setting of settings) {
    const [, name, number] = /^#(\w+) column:([1-9]\d?)\b/.exec(setting) ?? [];
    if (name) names[Number(number) - 1] = name;
  }
  const sides = ['Front', 'Back'];
  return [...Array.from(names, (name) => name ?? sides.shift() ?? ''), ...sides];
}

function removeFences(lines: string[], settings: readonly string[]): Row[] {
  const fences: Row[] = [];
  lines.forEach((text, index) => {
    const isOpening = index < TOP_LINES && (settings.includes(text) || text.endsWith('= ['));
    if (!isOpening && !FENCE.test(text)) return;
    fences.push({ line: index + 1, cells: [text] });
    lines[index] = '';
  });
  return fences;
}
