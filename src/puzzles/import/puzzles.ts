/** Cleans each entry into a list's puzzle, or says why it cannot be one. */
import { unguarded } from '../delimited.ts';
import { inCapitals, plainLetters, tidied, withPlainMarks } from '../letters.ts';
import { faultIn, type ListPuzzle } from '../list.ts';
import { SQUARES } from '../puzzle.ts';
import { SAMPLE_ROWS, type Grid } from './grid.ts';
import { withoutMarkup } from './markup.ts';
import { unnumbering } from './numbering.ts';
import { placeOf, type Entry, type Progress, type Report, type Settings } from './report.ts';

const ENTRIES_PER_STEP = 2000;
const LONGEST_SHOWN = 200;
/** Most puzzles are plain words that need only capitals, and this test costs far less than the rest. */
const SIMPLE = /^[A-Za-z]+(?:(?:[ '-]|, )[A-Za-z\d]+)*[.!?]?$/;
const PART_OF_SPEECH = / \((?:N|V|ADJ|ADV|PREP|NOUN|VERB|ADJECTIVE|ADVERB)\.?\)$/;
/** Some lists of whole lines mark where a board's rows end. */
const ROW_BREAK = /(?<=[^\s;|])[;|]+(?=[^\s;|])/g;

type Puzzles = Pick<Report, 'puzzles' | 'skipped' | 'changed' | 'categories'>;
type Category = Report['categories'][number];
type Label = { tally: Category; isReworded: boolean };
type Cleaner = (cell: string) => string;

export function puzzlesIn(
  entries: Entry[],
  grid: Grid,
  settings: Settings,
  progress?: Progress,
): Puzzles {
  const textOf = cleanerOf(entries, 'text', grid);
  const clueOf = cleanerOf(entries, 'clue', grid);
  const { labelOf, categories } = labelsOf(cleanerOf(entries, 'category', grid), settings);
  const hasRowBreaks = settings.shape === 'lines' || settings.shape === 'headings';
  const found: Omit<Puzzles, 'categories'> = { puzzles: [], skipped: [], changed: [] };
  const { puzzles, skipped, changed } = found;
  const firstLines = new Map<string, number>();
  const skip = ({ line, text, others = [] }: Entry, reason: string, puzzle?: ListPuzzle): void => {
    skipped.push({ line, text: shown(text), reason, ...(puzzle && { puzzle }) });
    for (const other of others)
      skipped.push({ ...other, reason: `It goes with ${placeOf(grid.form, line)}.` });
  };

  const add = (entry: Entry): void => {
    const { line, category: cell = '', isFilledDown } = entry;
    const isSimple = entry.text.length <= SQUARES && SIMPLE.test(entry.text);
    let text = isSimple ? entry.text.toUpperCase() : textOf(entry.text);
    if (!isSimple && !grid.own) text = text.replace(PART_OF_SPEECH, '');
    if (!isSimple && hasRowBreaks) text = text.replace(ROW_BREAK, ' ');
    const { tally, isReworded } = labelOf(cell);
    const { category } = tally;
    const clue = entry.clue ? clueOf(entry.clue) : '';

    // A word with two meanings is two puzzles.
    const key = clue ? `${text}\n${clue.toUpperCase()}` : text;
    const earlier = grid.own ? undefined : firstLines.get(key);
    if (earlier !== undefined) {
      skip(entry, `It repeats ${placeOf(grid.form, earlier)}.`);
      return;
    }
    const puzzle = { line, text, category: category || undefined, clue: clue || undefined };
    const fault = faultIn(puzzle);
    if (fault) {
      skip(entry, `It ${fault}.`, { text, category, clue });
      return;
    }

    firstLines.set(key, line);
    puzzles.push(puzzle);
    tally.count += 1;
    if (!isSimple) note(line, entry.text, text);
    if (isFilledDown ?? isReworded) note(line, isFilledDown ? '' : cell, category);
    if (entry.clue) note(line, entry.clue, clue);
  };
  const note = (line: number, from: string, to: string): void => {
    if (isChanged(from, to)) changed.push({ line, from: from.trim(), to });
  };
  entries.forEach((entry, index) => {
    if (index % ENTRIES_PER_STEP === 0) progress?.(index / entries.length);
    if (entry.fault) skip(entry, entry.fault);
    else add(entry);
  });
  const used = [...categories.values()].filter(({ original, count }) => original && count > 0);
  return { ...found, categories: used };
}

function cleanerOf(entries: Entry[], field: keyof ListPuzzle, { own, form }: Grid): Cleaner {
  const spelling = field === 'clue' ? tidied : inCapitals;
  if (own) return form === 'json' ? spelling : (cell) => spelling(unguarded(cell));
  const bare: Cleaner = (cell) => spelling(unguarded(withoutMarkup(cell)));
  const top = entries.slice(0, SAMPLE_ROWS).map((entry) => bare(shown(entry[field] ?? '')));
  const unnumbered = unnumbering(top);
  return (cell) => unnumbered(bare(cell));
}

/** Each category is worded once, however many rows have it. */
function labelsOf(
  clean: Cleaner,
  { rewordings = {} }: Settings,
): { labelOf: (cell: string) => Label; categories: Map<string, Category> } {
  const keyOf = (text: string): string => plainLetters(inCapitals(text));
  const wordings = new Map(Object.entries(rewordings).map(([from, to]) => [keyOf(from), to]));
  const [categories, labels] = [new Map<string, Category>(), new Map<string, Label>()];
  const add = (cell: string): Label => {
    const original = clean(cell);
    const category = inCapitals(wordings.get(keyOf(original)) ?? original);
    const tally = categories.get(original) ?? { original, category, count: 0, shortened: false };
    const label = { tally, isReworded: isChanged(cell, category) };
    categories.set(original, tally);
    labels.set(cell, label);
    return label;
  };
  return { labelOf: (cell) => labels.get(cell) ?? add(cell), categories };
}

/** Whether they differ by more than capitals, spacing and the kind of quote or dash. */
function isChanged(from: string, to: string): boolean {
  const essence = (text: string): string =>
    withPlainMarks(
      text
        .toUpperCase()
        .normalize()
        .replaceAll('…', '\0')
        .replace(/[\s\p{Cf}]/gu, ''),
    );
  return from !== to && from.toUpperCase() !== to && essence(from) !== essence(to);
}

export function shown(cell: string): string {
  const text = cell.trim();
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}
