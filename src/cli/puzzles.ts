import { format, parse } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError } from '../engine/errors.ts';
import { delimit } from '../puzzles/delimited.ts';
import {
  DESCRIPTOR_LENGTH,
  FULL_FILE_SIZE,
  PUZZLES_PER_FILE,
  readPuzzleFile,
  requireFull,
  writePuzzleFile,
  type PuzzleFile,
} from '../puzzles/file.ts';
import { areEnoughForAGame, FEWEST_FOR_A_GAME, filledUp } from '../puzzles/files.ts';
import { SHAPES } from '../puzzles/import/report.ts';
import { inCapitals, plainLetters } from '../puzzles/letters.ts';
import { LARGEST_LIST_FILE, readList, type List } from '../puzzles/list.ts';
import { listingOf } from '../puzzles/listing.ts';
import { NOT_FOR_LABEL, textOf } from '../puzzles/puzzle.ts';
import { about } from './failure.ts';
import { SEPARATOR_WORDS } from './import-question.ts';
import type { ImportOptions } from './import.ts';
import { print } from './stdout.ts';
import { readUpTo } from './input.ts';
import { save } from './output-files.ts';

interface Output {
  out?: string;
  force?: boolean;
}

export function addPuzzleCommands(program: Command): void {
  const puzzles = program.command('puzzles').description("make and read the wheel's puzzle files");

  puzzles
    .command('import')
    .description('make puzzle files from a spreadsheet or a list')
    .argument('<list>', 'CSV or other text, .xlsx, .ods, JSON, or a .LST file')
    .requiredOption('--out <folder>', 'where to write the files')
    .addOption(
      new Option('--as <kind>', 'list for a .LST, or puz for .PZ and .PUZ files')
        .choices(['list', 'puz'])
        .default('list'),
    )
    .addOption(new Option('--shape <shape>', 'how the list is set out').choices(SHAPES))
    .addOption(
      new Option('--header <answer>', 'whether the first row names the columns').choices([
        'yes',
        'no',
      ]),
    )
    .option('--name <name>', "up to 8 letters and digits for the files (default: the list's name)")
    .option('--puzzle-column <column>', 'its name, or its number from 1')
    .option('--category-column <column>', 'its name, its number from 1, or 0 for none')
    .option('--clue-column <column>', 'likewise')
    .option('--separator <text>', 'one or more characters, tab, or none', separator)
    .addOption(
      new Option('--count-from <number>', "the number of a quiz's first choice").choices([
        '0',
        '1',
      ]),
    )
    .option('--encoding <label>', 'such as utf-8 or windows-1252')
    .option('--sheet <sheet>', "a workbook's sheet, by name or number")
    .option('--reword <old=new>', 'reword a category (may be repeated)', addRewording)
    .option('--json', 'print the report as JSON')
    .option('--force', 'replace files that exist')
    .action(async (path: string, options: ImportOptions) =>
      (await import('./import.ts')).importList(path, options),
    );

  puzzles
    .command('list')
    .description("print a file's puzzles, as FILELIST does")
    .argument('<file>', 'a .PZ, .PUZ or .LST file')
    .option('--json', 'print JSON')
    .action(list);

  puzzles
    .command('encode')
    .description('make the .PUZ file that the game plays, as FILECODE does')
    .argument('<file>', 'a .PZ file')
    .option('--out <file>', 'the file to write (default: the same name with .PUZ)')
    .option('--descriptor <text>', 'a title for the game to show', descriptor)
    .option('--fill', `repeat a short file's puzzles to make ${PUZZLES_PER_FILE}`)
    .option('--force', 'replace the file if it exists')
    .action(encode);

  puzzles
    .command('delimit')
    .description('write the puzzles as CSV, as DELIMIT does')
    .argument('<file>', 'a .PZ file')
    .option('--out <file>', 'the file to write (default: the same name with .DTA)')
    .option('--force', 'replace the file if it exists')
    .action(writeDelimited);
}

function separator(text: string): string {
  return SEPARATOR_WORDS.get(text.toLowerCase()) ?? text;
}

function addRewording(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, from, to] = /^(.+)=(.+)$/.exec(text) ?? [];
  if (from === undefined || to === undefined)
    throw new InvalidArgumentError('Write it as OLD=NEW.');
  return { ...earlier, [from]: to };
}

function descriptor(text: string): string {
  const label = plainLetters(inCapitals(text));
  if (label.length <= DESCRIPTOR_LENGTH && !NOT_FOR_LABEL.test(label)) return label;
  throw new InvalidArgumentError(`It must be at most ${DESCRIPTOR_LENGTH} plain characters.`);
}

async function list(path: string, { json }: { json?: boolean }): Promise<void> {
  const bytes = await about(path, () => readUpTo(path, LARGEST_LIST_FILE));
  if (/\.lst$/i.test(path) || /^\s*\{/.test(Buffer.from(bytes).toString())) {
    printList(await about(path, () => readList(bytes)), json);
    return;
  }
  const { puzzles } = await about(path, () =>
    readPuzzleFile(bytes.subarray(0, FULL_FILE_SIZE + 1)),
  );
  const entries = puzzles.map((puzzle, index) => ({
    number: index + 1,
    category: puzzle.category,
    text: textOf(puzzle),
  }));
  for (const line of json ? [JSON.stringify(entries)] : listingOf(puzzles)) print(line);
}

function printList({ puzzles }: List, json = false): void {
  const entries = puzzles.map((puzzle, index) => ({ number: index + 1, ...puzzle }));
  const width = Math.max(...puzzles.map(({ category = '' }) => category.length));
  const lines = entries.map(({ number, category = '', text, clue }) =>
    [String(number).padStart(4), category.padEnd(width), text, clue && `(${clue})`]
      .filter(Boolean)
      .join('  '),
  );
  print(json ? JSON.stringify(entries) : lines.join('\n'));
}

function encode(
  path: string,
  options: Output & { descriptor?: string; fill?: boolean },
): Promise<void> {
  return convert(path, '.PUZ', options, ({ encoded, descriptor, puzzles }) => {
    if (encoded) throw new InputError('The file is already encoded.');
    if (options.fill && puzzles.length < PUZZLES_PER_FILE && !areEnoughForAGame(puzzles)) {
      throw new InputError(`A game needs at least ${FEWEST_FOR_A_GAME} different puzzles.`);
    }
    return writePuzzleFile({
      encoded: true,
      descriptor: options.descriptor ?? descriptor,
      puzzles: options.fill ? filledUp(puzzles) : puzzles,
    });
  });
}

function writeDelimited(path: string, options: Output): Promise<void> {
  return convert(path, '.DTA', options, ({ puzzles }) => {
    requireFull(puzzles);
    return delimit(puzzles);
  });
}

async function convert(
  path: string,
  ext: string,
  { out = format({ ...parse(path), base: undefined, ext }), force }: Output,
  conversion: (file: PuzzleFile) => Uint8Array,
): Promise<void> {
  const bytes = await about(path, async () => conversion(await loadPuzzleFile(path)));
  await save([[out, bytes]], { input: path, force });
  print(`Wrote ${out}.`);
}

async function loadPuzzleFile(path: string): Promise<PuzzleFile> {
  return readPuzzleFile(await readUpTo(path, FULL_FILE_SIZE));
}
