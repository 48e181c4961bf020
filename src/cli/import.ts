/** `puzzles import`. */
import { mkdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { filesFor, listFilesFor } from '../puzzles/files.ts';
import { importBytes } from '../puzzles/import/bytes.ts';
import { LARGEST_LIST } from '../puzzles/import/limits.ts';
import { ROLES, type Outcome, type Report, type Settings } from '../puzzles/import/report.ts';
import { LONGEST } from '../puzzles/list.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { toPuz } from '../puzzles/to-puz.ts';
import { about, Failure } from './failure.ts';
import { ask, ASKED, flagsOf, questionLines } from './import-question.ts';
import { reportLines, unusedSettings } from './import-report.ts';
import { leftoversIn } from './leftovers.ts';
import { print } from './stdout.ts';
import { withProgress } from './progress.ts';
import { readUpTo } from './input.ts';
import { save } from './output-files.ts';

export interface ImportOptions extends Omit<Settings, 'header' | 'countFrom'> {
  out: string;
  as: 'list' | 'puz';
  header?: 'yes' | 'no';
  countFrom?: '0' | '1';
  name?: string;
  reword?: Record<string, string>;
  json?: boolean;
  force?: boolean;
}

export async function importList(path: string, options: ImportOptions): Promise<void> {
  const { out, as, name = path, header, countFrom, reword, json, force, ...others } = options;
  const settings: Settings = {
    ...others,
    ...Object.fromEntries(
      ROLES.flatMap((role) =>
        /^\d+$/.test(String(others[role])) ? [[role, Number(others[role])]] : [],
      ),
    ),
    header: header && header === 'yes',
    countFrom: countFrom && Number(countFrom),
    rewordings: reword,
  };
  const canAsk = !json && process.stdin.isTTY && process.stderr.isTTY;
  const outcome = await about(path, () => importFile(path, settings, canAsk));
  if ('question' in outcome) {
    const choices = outcome.choices.map(({ settings, puzzles }) => ({
      flags: flagsOf(settings),
      puzzles,
    }));
    if (json) print(JSON.stringify({ question: outcome.question, choices }));
    console.error(`${path}: ${questionLines(outcome, true).join('\n')}`);
    process.exitCode = ASKED;
    return;
  }

  const forSt = as === 'puz' ? converted(outcome, reword) : undefined;
  const report = forSt ?? outcome;
  const title = Array.from(report.title || (options.name ?? parse(path).name))
    .slice(0, LONGEST.title)
    .join('');
  const { files, notes } = forSt
    ? filesFor(forSt.puzzles, name)
    : { files: listFilesFor({ title, puzzles: report.puzzles }, name), notes: [] };
  const names = Object.keys(files);
  if (names.length > 0) {
    await about(out, () => makeFolder(out));
    const leftovers = await about(out, () => leftoversIn(out, name, names, force));
    await save(
      Object.entries(files).map(([file, bytes]) => [join(out, file), bytes]),
      { input: path, force },
      leftovers.outdated.map((file) => join(out, file)),
    );
    notes.push(...leftovers.notes);
  }

  const full = {
    ...report,
    notes: [...report.notes, ...unusedSettings(settings, report), ...notes],
  };
  const puzzles =
    forSt?.puzzles ?? report.puzzles.map(({ text, category, clue }) => ({ text, category, clue }));
  if (json) print(JSON.stringify({ ...full, puzzles, preview: undefined, files: names }));
  else print(reportLines(full, names, out).join('\n'));
  if (names.length === 0)
    throw new Failure(
      path,
      new InputError(['The list has no usable puzzle.', ...report.warnings].join(' ')),
    );
}

async function importFile(path: string, given: Settings, canAsk: boolean): Promise<Outcome> {
  const bytes = await readUpTo(path, LARGEST_LIST);
  for (let settings = given; ;) {
    const outcome = await withProgress('Importing', (show) => importBytes(bytes, settings, show));
    const choice = canAsk && 'question' in outcome && (await ask(outcome));
    if (!choice) return outcome;
    settings = { ...settings, ...choice.settings };
  }
}

/** The report on a list, with all that the ST's files then lose. */
function converted(
  report: Report,
  rewordings: Record<string, string> = {},
): Report & { puzzles: (Report['puzzles'][number] & Puzzle)[] } {
  const [, blank = 'PHRASE'] =
    Object.entries(rewordings).find(([from]) => /^phrase$/i.test(from)) ?? [];
  const { kept, dropped } = toPuz(report.puzzles, report.taken.form === 'dta' ? undefined : blank);
  const originals = new Map(
    report.categories.map(({ category, original }) => [category, original]),
  );
  const categories = new Map<string, Report['categories'][number]>();
  const changed = [...report.changed];
  for (const {
    source,
    text,
    puzzle: { category },
  } of kept) {
    const { line, category: was } = source;
    if (text !== source.text && /[^ -~]/.test(source.text))
      changed.push({ line, from: source.text, to: text });
    const shortened = was !== undefined && was !== category;
    if (shortened) changed.push({ line, from: was, to: category });
    const original = was === undefined ? 'PHRASE' : (originals.get(was) ?? was);
    const tally = categories.get(original) ?? { original, category, count: 0, shortened };
    categories.set(original, tally);
    tally.count += 1;
  }
  const clues = kept.flatMap(({ source }) => source.clue ?? []);
  const unusedClues = clues
    .slice(0, 1)
    .map((example) => ({ column: report.taken.clueColumn, cells: clues.length, example }));
  const lost = dropped.map(({ source: { line, text }, reason }) => ({ line, text, reason }));
  const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;
  return {
    ...report,
    puzzles: kept.map(({ source: { line }, text, puzzle }) => ({ line, text, ...puzzle })),
    skipped: [...report.skipped, ...lost].sort(byLine),
    changed: changed.sort(byLine),
    unused: [...report.unused, ...unusedClues],
    categories: [...categories.values()],
    taken: { ...report.taken, clueColumn: 0 },
    notes: [
      ...report.notes,
      ...unusedClues.map(() => 'A .PUZ has no room for clues; a list keeps them.'),
    ],
  };
}

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: unknown) => {
    const isFile = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw isFile ? new InputError('It is a file, not a folder.') : error;
  });
}
