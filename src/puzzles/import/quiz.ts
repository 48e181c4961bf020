/** Multiple-choice quizzes, whose right answer is given as a choice's letter or number. */
import { range } from '../../engine/lists.ts';
import { isQuestion, keyOf, most } from './cells.ts';
import { nameOf } from './column-names.ts';
import type { Row } from './grid.ts';

const CHOICE_WORD =
  '(?:(?:OP[TC]ION|CHOICE|ANSWER|ALTERNATIV[EA]|OPT|ANS|RESPUESTA|REPONSE|ANTWORT)(?:E?S)?[ _]?)?';
const CHOICE_NAME = new RegExp(`^${CHOICE_WORD}(?:[A-H]|\\d)$`);
const KEY = new RegExp(`^\\W?${CHOICE_WORD}(?:([A-H])(?:\\W?$|[.)] )|(\\d)\\W?$)`, 'i');
const SEVERAL_KEYS = /^[A-H\d](?:\s*(?:[,;&]|and)\s*[A-H\d])+$/i;

export interface Quiz {
  /** The columns of the choices, from 0. */
  choices: number[];
  /** The first choice's number, if the keys show it. */
  countsFrom?: number;
}

/** Undefined unless this column holds keys to the choices in others. */
export function quizIn(
  names: readonly string[],
  rows: readonly Row[],
  column: number,
): Quiz | undefined {
  const keyed = rows.filter(({ cells }) => KEY.test(cells[column]?.trim() ?? ''));
  if (keyed.length === 0) return undefined;
  const named = names.flatMap((name, index) =>
    index !== column && CHOICE_NAME.test(nameOf(name)) ? index : [],
  );
  const markOf = (index: number): number =>
    nameOf(names[index] ?? '')
      .slice(-1)
      .charCodeAt(0);
  named.sort((a, b) => markOf(a) - markOf(b));
  const width = keyed[0]?.cells.length ?? 0;
  const question =
    range(width).find((index) => most(rows, ({ cells }) => isQuestion(cells[index] ?? ''))) ??
    width;
  const unnamed = range(column > question + 1 ? column : width).filter(
    (index) => index > question && index !== column,
  );
  // A program's counters, which start at 0, are no choices.
  const isCounter = (index: number): boolean => most(rows, ({ cells }) => cells[index] === '0');
  const mayBeUnnamed =
    names.length === 0 && keyed.length * 2 > rows.length && !unnamed.some(isCounter);
  const choices = named.length > 1 ? named : mayBeUnnamed ? unnamed : [];
  // In a quiz on sums, a 2 may be the answer itself.
  const isItself = ({ cells }: Row): boolean =>
    choices.some((index) => keyOf(cells[index] ?? '') === keyOf(cells[column] ?? ''));
  if (choices.length < 2 || keyed.every(isItself)) return undefined;

  const numbers = keyed.map(({ cells }) => Number(KEY.exec(cells[column]?.trim() ?? '')?.[2]));
  if (numbers.includes(0)) return { choices, countsFrom: 0 };
  // People count from 1. A program's array, whose items are named as in `options 1`, may not.
  const mayBeIndexes =
    /S \d$/i.test(names[choices[0] ?? 0] ?? '') || /index/i.test(names[column] ?? '');
  const isOpen =
    mayBeIndexes && numbers.some((number) => number > 0) && !numbers.includes(choices.length);
  return { choices, countsFrom: isOpen ? undefined : 1 };
}

/** The column of the choice that a key names: -1 if it names none, and undefined if it is no key. */
export function columnFor(key: string, quiz: Quiz, first?: number): number | undefined {
  const { choices, countsFrom = 1 } = quiz;
  if (SEVERAL_KEYS.test(key.trim())) return -1;
  const [, letter, digit] = KEY.exec(key.trim()) ?? [];
  if (letter) return choices[parseInt(letter, 36) - 10] ?? -1;
  return digit === undefined ? undefined : (choices[Number(digit) - (first ?? countsFrom)] ?? -1);
}
