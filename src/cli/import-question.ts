/** The importer's questions, as flags for a program and as a menu for a person. */
import { createInterface } from 'node:readline';
import { quote } from '../engine/errors.ts';
import type { Choice, Question, Settings } from '../puzzles/import/report.ts';

export const ASKED = 3;

export const SEPARATOR_WORDS = new Map([
  ['tab', '\t'],
  ['\\t', '\t'],
  ['comma', ','],
  ['semicolon', ';'],
  ['none', ''],
]);

export function flagsOf(settings: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    const word = name === 'separator' && [...SEPARATOR_WORDS].find(([, mark]) => mark === value);
    const text = typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
    return [`--${name.replace(/[A-Z]/, '-$&').toLowerCase()}`, word ? word[0] : text];
  });
}

/** The list's own text is always quoted, so it cannot drive a terminal. */
export function questionLines({ question, choices }: Question, withFlags: boolean): string[] {
  const printable = (text: string): string => text.replace(/\p{Cc}/gu, '?');
  const forShell = (word: string): string =>
    /^[\w-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const linesOf = ({ label, settings, puzzles }: Choice, index: number): string[] => [
    '',
    printable(`${index + 1}. ${label}`),
    ...puzzles.map(({ text, category, clue }) =>
      [`     ${quote(text)}`, category && `in ${quote(category)}`, clue && `for ${quote(clue)}`]
        .filter(Boolean)
        .join(' '),
    ),
    ...(withFlags ? [printable(`   Add: ${flagsOf(settings).map(forShell).join(' ')}`)] : []),
  ];
  return [question, ...choices.flatMap(linesOf)];
}

/** Undefined if the user gives no answer. */
export async function ask(question: Question): Promise<Choice | undefined> {
  const { choices } = question;
  console.error(`${questionLines(question, false).join('\n')}\n`);
  const prompt = `Choose 1 to ${choices.length}, or press Enter to see the flags and stop: `;
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt });
  try {
    terminal.prompt();
    for await (const line of terminal) {
      const choice = choices[Number(line) - 1];
      if (choice || line.trim() === '') return choice;
      terminal.prompt();
    }
    return undefined;
  } finally {
    terminal.close();
  }
}
