/** Which columns hold the puzzles, the categories and the clues. */
import { InputError, quote } from '../../engine/errors.ts';
import { range, sum } from '../../engine/lists.ts';
import { counted } from '../../engine/words.ts';
import { layOut } from '../layout.ts';
import { plain } from './cleaning.ts';
import { chosenName, isRarerName, namedColumns, nameOf, namesAKind } from './column-names.ts';
import {
  areAllPuzzles,
  areCategories,
  caseOf,
  explains,
  isText,
  meanWords,
  share,
} from './looks.ts';
import type { Choices } from './report.ts';
import { isFilled, MOST_COLUMNS, SAMPLE_ROWS, type Row } from './table.ts';

export interface Survey {
  /** From 0. */
  index: number;
  name: string;
  /** The filled cells near the top. */
  cells: string[];
  isText: boolean;
  isCategory: boolean;
}

/** Where the puzzles were guessed, the `rival` may hold them instead. */
type Picked = Partial<Record<'puzzle' | 'category' | 'clue' | 'rival', Survey>>;

const NAMES_IN_A_MESSAGE = 12;

export function survey(names: readonly string[], rows: readonly Row[]): Survey[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !row.fault);
  const width = Math.max(1, names.length, ...sample.map(({ cells }) => cells.length));
  return range(Math.min(width, MOST_COLUMNS)).map((index) => {
    const present = sample.flatMap(({ cells }) => cells[index] ?? []);
    // Blanks above the last filled cell count as repeats, since they often stand for them.
    const spanned = present.slice(0, present.findLastIndex(isFilled) + 1);
    const cells = present.filter(isFilled);
    const isCategory = present.length * 2 > sample.length && areCategories(spanned);
    const name = names[index]?.trim() ?? '';
    return { index, name, cells, isText: share(cells, isText) > 0.5, isCategory };
  });
}

/** The user's choice comes first, then the header's word, then what the cells look like. */
export function pickColumns(
  columns: readonly Survey[],
  choices: Choices,
  isTyped: boolean,
): Picked & { puzzle: Survey } {
  const chosen = [choices.puzzleColumn, choices.categoryColumn, choices.clueColumn];
  const picked = chosen.map((choice, role) =>
    role > 0 && String(choice) === '0' ? undefined : find(choice, columns),
  );
  if (picked.some((column, role) => column && picked.indexOf(column) < role)) {
    throw new InputError('The puzzles, the categories and the clues cannot be the same column.');
  }
  const isFree = (column: Survey | undefined): boolean => !picked.includes(column);
  const firstFree = (indexes: number[]): Survey | undefined =>
    indexes.map((index) => columns[index]).find(isFree);

  const named = namedColumns(columns.map(({ name }) => name));
  picked[0] ??= firstFree(named.puzzle);
  // A .PUZ has no room for a clue, so there a hint stands in for the category.
  picked[1] ??= firstFree(
    choices.as === 'list' ? named.category : [...named.category, ...named.hint],
  );
  picked[2] ??= firstFree(named.clue);
  let [puzzle, category, clue] = picked;
  const isGuess = !puzzle;
  const text = columns.filter(({ isText }) => isText);
  const free = text.filter(isFree);
  // A header that names the puzzles would have named the categories, if there were any.
  const isNamed = named.puzzle.some(
    (index) => chosen[0] === undefined || !isRarerName(columns[index]?.name ?? ''),
  );
  if (!isNamed || !puzzle) {
    const guess = clueAmong(text, isTyped) ?? backOfCards(text);
    // A .PUZ has no use for clues, so sentences that suit its board may be its puzzles.
    const mayBePuzzles = choices.as !== 'list' && !isTyped && guess?.cells.every(suitsABoard);
    if (isFree(guess) && !mayBePuzzles && (puzzle ?? free.length > 1)) clue ??= guess;
    const [first, second] = free.filter((column) => column !== clue);
    if (puzzle) category ??= first;
    else if (category || !first || !second)
      puzzle = first ?? (chosen[2] ? undefined : clue) ?? columns.find(isFree);
    else [category, puzzle] = [first, second].sort(byVariety);
  } else if (isRarerName(puzzle.name) || (nameOf(puzzle.name) === 'PHRASE' && !named.hint.length)) {
    category ??=
      free.find(({ name }) => namesAKind(name)) ??
      free.find((column) => choices.as !== 'list' && column.isCategory && text.indexOf(column) < 2);
    // The front of a card may be its question.
    const isFront = nameOf(puzzle.name) === 'FRONT' && (chosen[0] ?? chosen[2]) === undefined;
    if (isFront && clue && explains(puzzle.cells, clue.cells, 3)) [puzzle, clue] = [clue, puzzle];
  }
  if (!puzzle) throw new InputError('The list has no column left for the puzzles.');
  const rival =
    free.find((column) => column === category) ?? free.find((column) => column !== puzzle);
  const hasClue = choices.as === 'list' && String(chosen[2]) !== '0' && clue !== puzzle;
  return {
    puzzle,
    category: String(chosen[1]) === '0' ? undefined : category,
    clue: hasClue ? clue : undefined,
    rival: isGuess && !rival?.isCategory ? rival : undefined,
  };
}

/**
 * Of two columns that do not repeat, the one that explains the other, or that comes third. Long
 * puzzles are common in a table, and rare where people have typed a word and then more.
 */
export function clueAmong(text: readonly Survey[], isTyped = false): Survey | undefined {
  const [one, other] = text.slice(0, 3).filter(({ isCategory }) => !isCategory);
  if (!one || !other) return undefined;
  if (isTyped && text[2]?.isCategory)
    return meanWords(one.cells) > meanWords(other.cells) ? one : other;
  const fewestWords = isTyped ? 3 : 4.5;
  if (explains(one.cells, other.cells, fewestWords)) return one;
  const isMeaning = isTyped && share(one.cells, (cell) => caseOf(cell) === 0) > 0.5;
  return other === text[2] || isMeaning || explains(other.cells, one.cells, fewestWords)
    ? other
    : undefined;
}

/** Two columns that never repeat, in small letters or with far more in the second. */
function backOfCards([front, back, third]: readonly Survey[]): Survey | undefined {
  if (!front || !back || third || ![front, back].every(({ cells }) => areAllPuzzles(cells)))
    return undefined;
  const isSmall = ({ cells }: Survey): boolean => share(cells, (cell) => caseOf(cell) === 0) > 0.5;
  const isLonger = meanWords(back.cells) >= 2 * meanWords(front.cells);
  const areCards = isSmall(back) ? isSmall(front) || isLonger : isLonger && front.cells.length > 7;
  return areCards && front.cells.length > 3 ? back : undefined;
}

function suitsABoard(cell: string): boolean {
  return !cell.includes('?') && layOut(plain(cell)) !== undefined;
}

function find(choice: Choices['puzzleColumn'], columns: readonly Survey[]): Survey | undefined {
  if (choice === undefined) return undefined;
  const wanted = chosenName(choice);
  const column =
    wanted === undefined
      ? columns[Number(choice) - 1]
      : columns.find(({ name }) => name !== '' && nameOf(name) === wanted);
  if (column) return column;
  const names = columns.flatMap(({ name }) => (name === '' ? [] : quote(name)));
  const listed = names.length > 0 ? `: ${names.slice(0, NAMES_IN_A_MESSAGE).join(', ')}` : '';
  throw new InputError(
    `There is no column ${quote(choice)}; the list has ${counted(columns.length, 'column')}${listed}.`,
  );
}

/** Categories repeat, and are shorter than puzzles. */
function byVariety(one: Survey, other: Survey): number {
  const [ours, theirs] = [one.cells.map(plain), other.cells.map(plain)];
  const bulk = (cells: string[]): number => sum(cells.map((cell) => cell.length));
  return (
    new Set(ours).size - new Set(theirs).size ||
    Number(other.isCategory) - Number(one.isCategory) ||
    bulk(ours) - bulk(theirs)
  );
}
