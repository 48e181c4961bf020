/** From a grid to its puzzles, or to a question if it can be read in more than one way. */
import { oneOf } from '../../engine/errors.ts';
import { at } from '../../engine/lists.ts';
import type { ListPuzzle } from '../list.ts';
import { candidateReadings } from './candidates.ts';
import { certainReadings } from './certainty.ts';
import { kindOf } from './column-names.ts';
import { givenColumns } from './columns.ts';
import { SAMPLE_ROWS, type Grid } from './grid.ts';
import { previewOf, read } from './read.ts';
import { readingOf, ROLES, SHAPE_LABELS, SHAPES } from './report.ts';
import type { Choice, Outcome, Progress, Reading, Settings } from './report.ts';
import { tablesOf, type Table } from './table.ts';

type Offer = { reading: Reading; puzzles: ListPuzzle[] };

export const MOST_CHOICES = 6;

export function importGrid(grid: Grid, settings: Settings, progress?: Progress): Outcome {
  const [table, readings, isGuess] = readingsOf(grid, settings);
  const offers = isGuess || readings.length > 1 ? offersOf(grid, readings, settings) : [];
  const reading = offers[0]?.reading ?? readings[0] ?? readingOf('lines', table.separator, false);
  const preview = previewOf(grid, reading, table);
  if (offers.length > Number(!isGuess)) return { ...questionOf(offers), preview };

  const quiz = table.columns[reading.puzzleColumn - 1]?.quiz;
  if (quiz && (quiz.countsFrom ?? settings.countFrom) === undefined) {
    const choices = [0, 1].map((countFrom) => {
      const puzzles = firstPuzzles(grid, { ...settings, countFrom });
      return choiceOf(`The first choice is number ${countFrom}`, { countFrom }, puzzles);
    });
    return { question: 'How are the right answers numbered?', choices, preview };
  }
  return { ...read(grid, reading, settings, { progress }), preview };
}

/** What the likeliest reading gives, from the top of the list. */
export function firstPuzzles(grid: Grid, settings: Settings): ListPuzzle[] {
  return offersOf(grid, readingsOf(grid, settings)[1], settings, 1)[0]?.puzzles ?? [];
}

export function choiceOf(label: string, settings: Settings, all: readonly ListPuzzle[]): Choice {
  const puzzles = all.slice(0, 3).map(({ text, category, clue }) => ({ text, category, clue }));
  return { label, settings, puzzles };
}

/** The likeliest table, and the readings that the settings leave open. */
function readingsOf(grid: Grid, settings: Settings): [Table, Reading[], isGuess?: boolean] {
  const { own } = grid;
  const columns = ROLES.map((role) => String(settings[role] ?? 0)).filter((each) => each !== '0');
  const isByName = columns.some((column) => !/^\d+$/.test(column));
  const header = settings.header ?? own?.header ?? (isByName || undefined);
  const separator = settings.separator ?? own?.separator ?? grid.separator;
  const given = { ...settings, header, separator };
  const tables = tablesOf(grid, given);
  const table = at(tables, 0);
  if (isComplete(given)) {
    const numbers = ROLES.map((role) => given[role]);
    return [table, [readingOf(given.shape, given.separator, given.header, ...numbers)]];
  }
  if (given.shape) oneOf('shape', given.shape, SHAPES);
  else if (own && columns.length === 0) {
    const [, category = own.categoryColumn, clue = own.clueColumn] = givenColumns(table, given);
    return [table, [{ ...own, categoryColumn: category, clueColumn: clue }]];
  } else if (columns.length > 0 && table.isSplit) given.shape = 'rows';
  else if (columns.some((column) => column !== '1')) given.shape = isByName ? 'rows' : 'records';
  // A shape or a column that the user has named says something of the first row too.
  const isName = table.namesIf(true).some(kindOf);
  if (given.shape && given.header === undefined && !table.isSplit && isName)
    table.headers = [given.shape === 'rows'];
  else if (columns.length > 0 && table.headers[0] === false) table.headers = [false];

  const all = grid.isMixed ? [] : certainReadings(table, tables.slice(1, -1), given);
  const certain = all.filter(({ shape }) => shape === (given.shape ?? shape));
  if (certain.length > 0) return [table, certain];
  return [table, candidateReadings(grid, tables, given), given.shape === undefined];
}

/** As a choice's settings are. */
function isComplete(given: Settings): given is Reading {
  const columns = ROLES.map((role) => given[role]);
  const areSet = columns.every(
    (each, index) =>
      typeof each === 'number' && (each === 0 ? index > 0 : columns.indexOf(each) === index),
  );
  return (
    areSet &&
    ['rows', 'records', 'headings'].includes(given.shape ?? '') &&
    given.header !== undefined &&
    given.separator !== undefined
  );
}

/** The first few readings that give puzzles, and no two the same ones. */
function offersOf(grid: Grid, all: Reading[], settings: Settings, most = MOST_CHOICES): Offer[] {
  const offers = new Map<string, Offer>();
  for (const reading of new Map(all.map((each) => [JSON.stringify(each), each])).values()) {
    const { puzzles } = read(grid, reading, settings, { most: SAMPLE_ROWS });
    const key = JSON.stringify(puzzles);
    if (puzzles.length > 0 && !offers.has(key)) offers.set(key, { reading, puzzles });
    if (offers.size === most) break;
  }
  return [...offers.values()];
}

function questionOf(offers: Offer[]): { question: string; choices: Choice[] } {
  const differ = (field: keyof Reading): boolean =>
    offers.some(({ reading }) => reading[field] !== offers[0]?.reading[field]);
  const isOnHeader =
    offers.length === 2 && differ('header') && !differ('shape') && !differ('puzzleColumn');
  const choices = offers.map(({ reading, puzzles }) => {
    const { shape, separator, header } = reading;
    const drops = header && shape !== 'columns' ? ', without the first line' : '';
    const label = isOnHeader
      ? `${header ? 'Leave out' : 'Keep'} the first line`
      : labelOf(reading) + drops;
    const settings = reading.puzzleColumn > 0 ? reading : { shape, separator, header };
    return choiceOf(label, settings, puzzles);
  });
  const question = isOnHeader
    ? 'Is the first line a heading, or one of the puzzles?'
    : 'This list can be read in more than one way. Which gives the right puzzles?';
  return { question, choices };
}

function labelOf({ shape, puzzleColumn }: Reading): string {
  if (puzzleColumn === 0) return SHAPE_LABELS[shape];
  if (shape === 'records') return `Line ${puzzleColumn} of each set of lines`;
  return `Column ${puzzleColumn}${shape === 'headings' ? ', under headings' : ''}`;
}
