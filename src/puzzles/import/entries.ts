/** Gives each of a table's cells its place in the report. */
import { oneOf, quote } from '../../engine/errors.ts';
import { unguarded } from '../delimited.ts';
import { layOut } from '../layout.ts';
import { tidied } from '../letters.ts';
import { faultIn, LONGEST } from '../list.ts';
import { COLUMNS, hasLetter, NOT_FOR_BOARD, ROWS, SQUARES } from '../puzzle.ts';
import { Categories } from './categories.ts';
import { accented, cutAtWord, isChanged, plain } from './cleaning.ts';
import { isOurCsv } from './header.ts';
import { checkRows } from './limits.ts';
import { share, unmarked } from './looks.ts';
import { withoutHtml, withoutMarkdown } from './markup.ts';
import { unnumbering } from './numbering.ts';
import { placeOf, type Choices, type Line, type Progress, type Report } from './report.ts';
import { readTable } from './shapes/likeliest.ts';
import type { Entry } from './shapes/reader.ts';
import { exampleOf, filledCells, SAMPLE_ROWS, textIn, type Row, type Table } from './table.ts';
import { totalIn } from './titles.ts';

const ROWS_PER_STEP = 2000;
const LONGEST_TEXT = 200;
/** Most puzzles are plain words that need only capitals, and this test costs far less than the rest. */
const SIMPLE = /^[A-Za-z]+(?:(?:[ '-]|, )[A-Za-z\d]+)*[.!?]?$/;
const PART_OF_SPEECH = / \((?:N|V|ADJ|ADV|PREP|NOUN|VERB|ADJECTIVE|ADVERB)\.?\)$/;
const MOSTLY_LOST =
  'Most of the list gave no puzzle, or only a letter, so its shape or its columns may have been mistaken.';
const LONG_WORD = new RegExp(`[^ -]{${COLUMNS}}[^ ]`);

export function importTable(given: Table, choices: Choices, progress?: Progress): Report {
  oneOf('kind of file', choices.as ?? 'puz', ['puz', 'list']);
  const exact = isOurCsv(given.rows) ? 'list' : given.exact;
  const total = exact || given.names ? undefined : totalIn(given.rows);
  const rows = total ? given.rows.slice(0, -1) : given.rows;
  const table: Table = { ...given, exact, total, rows };
  const { entries, titles, headers = [], taken, ...reading } = readTable(table, choices);
  checkRows(entries.length);
  const found = puzzlesIn(entries, table, choices, progress);
  progress?.(1);

  const whole = (row: Row): Line => ({
    line: row.line,
    text: shown(filledCells(row).join(table.source.separator || ', ')),
  });
  const passedOver = [
    ...titles.concat(table.fences ?? []).map((row) => ({ ...whole(row), kind: 'title' as const })),
    ...headers.map((row) => ({ ...whole(row), kind: 'header' as const })),
  ];
  const [title = ''] = titles.map((row) => unmarked(tidied(filledCells(row).join(', '))));
  return {
    unused: [],
    columns: entries
      .slice(0, 1)
      .map(({ text }) => ({ number: 1, name: '', example: exampleOf(text) })),
    ...reading,
    ...found,
    warnings: [...reading.warnings, ...(isMostlyLost(found) ? [MOSTLY_LOST] : [])],
    title: table.title ?? cutAtWord(title, LONGEST.title),
    skipped: found.skipped.concat(total ? { ...whole(total), reason: 'It is a total.' } : []),
    passedOver: passedOver.sort((a, b) => a.line - b.line),
    sheets: [],
    taken: { ...table.source, puzzleColumn: 1, categoryColumn: 0, clueColumn: 0, ...taken },
    notes: table.notes ?? [],
  };
}

function puzzlesIn(
  entries: readonly Entry[],
  { exact, source }: Table,
  choices: Choices,
  progress?: Progress,
): Pick<Report, 'puzzles' | 'skipped' | 'changed' | 'categories'> {
  const isList = choices.as === 'list';
  // Flash cards are exported with tabs.
  const unformatted = (cell: string): string =>
    exact ? cell : withoutMarkdown(source.separator === '\t' ? withoutHtml(cell) : cell);
  const bare = exact && source.form === 'json' ? String : unguarded;
  const capitals = (cell: string): string => bare((isList ? accented : plain)(unformatted(cell)));
  const categories = new Categories(choices, capitals, exact === 'boards' ? '' : undefined);
  const top = entries.slice(0, SAMPLE_ROWS);
  const unnumbered = exact ? String : unnumbering(top.map(({ text }) => capitals(exampleOf(text))));
  const unnumberedClue = exact ? String : unnumbering(top.map(({ clue = '' }) => exampleOf(clue)));
  const firstLines = new Map<string, number>();
  const puzzles: Report['puzzles'] = [];
  const skipped: Report['skipped'] = [];
  const changed: Report['changed'] = [];

  /** Gives the reason if the puzzle cannot be added. */
  const add = (entry: Entry): string | undefined => {
    const { line, category: label = '', textWas = entry.text, categoryWas = label } = entry;
    const isSimple = entry.text.length <= SQUARES && SIMPLE.test(entry.text);
    let text = isSimple ? entry.text.toUpperCase() : unnumbered(capitals(entry.text));
    if (!isSimple && !exact && text.includes(isList ? '(' : '-'))
      text = isList ? text.replace(PART_OF_SPEECH, '') : text.replace(/ ?- ?/g, '-');
    const earlier = isList && exact ? undefined : firstLines.get(text);
    if (earlier !== undefined) return `It repeats ${placeOf(source.form, earlier)}.`;
    const squares =
      isSimple || (!isList && hasLetter(text) && !NOT_FOR_BOARD.test(text))
        ? layOut(text)
        : undefined;
    if (!squares && !isList) return whyNoBoard(text);
    const fault = squares ? undefined : faultIn({ text });
    if (fault) return `It ${fault}.`;

    firstLines.set(text, line);
    const { category, isReworded } = categories.count(label);
    const clue = entry.clue
      ? cutAtWord(unnumberedClue(bare(tidied(unformatted(entry.clue)))), LONGEST.clue)
      : '';
    puzzles.push(
      isList
        ? { line, text, ...(category && { category }), ...(clue && { clue }) }
        : { line, text, category, squares },
    );
    if (textWas !== entry.text || !isSimple) note(line, textWas, text);
    if (categoryWas === label ? isReworded : isChanged(categoryWas, category))
      changed.push({ line, from: categoryWas.trim(), to: category });
    if (entry.clue) note(line, entry.clue, clue);
    return undefined;
  };
  const note = (line: number, from: string, to: string): void => {
    if (isChanged(from, to)) changed.push({ line, from: from.trim(), to });
  };

  entries.forEach((entry, index) => {
    if (index % ROWS_PER_STEP === 0) progress?.(index / entries.length);
    const reason = entry.fault ?? add(entry);
    if (!reason) return;
    const { line, text, textWas = text, others = [] } = entry;
    skipped.push({ line, text: shown(textWas), reason });
    const goesWith = `It goes with ${placeOf(source.form, line)}.`;
    for (const row of others)
      skipped.push({ line: row.line, text: shown(textIn(row)), reason: goesWith });
  });
  return { puzzles, skipped, changed, categories: categories.list() };
}

/** As when the wrong column is read, or the letters of a multiple choice. */
function isMostlyLost({ puzzles, skipped }: Pick<Report, 'puzzles' | 'skipped'>): boolean {
  const lost = skipped.filter(({ reason }) => !/^It (?:repeats|goes with)/.test(reason));
  return (
    puzzles.length < lost.length ||
    share(puzzles.slice(0, SAMPLE_ROWS), ({ text }) => text.length === 1) > 0.5
  );
}

function whyNoBoard(text: string): string {
  const [character] = NOT_FOR_BOARD.exec(text) ?? [];
  if (character !== undefined) return `The board cannot show the character ${quote(character)}.`;
  if (!hasLetter(text)) return 'It has no letter.';
  return LONG_WORD.test(text)
    ? `It does not fit: a word is longer than a row of ${COLUMNS} squares.`
    : `It does not fit on ${ROWS} rows of ${COLUMNS} squares.`;
}

function shown(cell: string): string {
  const text = cell.trim();
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}
