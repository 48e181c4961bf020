import { quote } from '../engine/errors.ts';
import { at } from '../engine/lists.ts';
import { counted } from '../engine/words.ts';
import { plain } from '../puzzles/import/cleaning.ts';
import { placeOf, type Choices, type Report } from '../puzzles/import/report.ts';

const FILES_NAMED = 6;
const FORMS = { text: 'text', json: 'JSON', xlsx: 'a workbook' };

/** What `puzzles import` prints. The list's own text is always quoted, so it cannot drive a terminal. */
export function reportLines(report: Report, files: readonly string[], folder: string): string[] {
  const { puzzles, skipped, passedOver, categories, notes, taken } = report;
  const place = (line: number): string => placeOf(taken.form, line);
  return [
    ...passedOver.map(
      ({ line, text, kind }) => `Passed over ${place(line)}, a ${kind}: ${quote(text)}`,
    ),
    ...skipped.map(({ line, text, reason }) => `Skipped ${place(line)}, ${quote(text)}: ${reason}`),
    ...categories
      .filter(({ shortened }) => shortened)
      .map(({ original, category }) => `Shortened ${quote(original)} to ${quote(category)}.`),
    whatWasTaken(report),
    ...notes,
    `Imported ${counted(puzzles.length, 'puzzle')} and skipped ${counted(skipped.length, 'row')}.`,
    ...(files.length > 0 ? [`Wrote ${someOf(files)} in ${folder}.`] : []),
  ];
}

/** A note on each option that made no difference. */
export function unusedChoices(choices: Choices, { taken, categories }: Report): string[] {
  const unused = (['sheet', 'separator', 'encoding'] as const).filter(
    (choice) => choices[choice] !== undefined && taken[choice] === undefined,
  );
  const unmatched = Object.keys(choices.rewordings ?? {}).filter(
    (from) => !categories.some(({ original }) => original === plain(from)),
  );
  return [
    ...unused.map((choice) => `--${choice} was not used: the list is ${FORMS[taken.form]}.`),
    ...unmatched.map((from) => `--reword was not used: there is no category ${quote(from)}.`),
  ];
}

function whatWasTaken({ taken, columns }: Report): string {
  const { puzzleColumn, categoryColumn, separator, encoding, sheet } = taken;
  const column = (wanted: number): string => {
    const name = columns.find(({ number }) => number === wanted)?.name;
    return name ? `column ${wanted} (${quote(name)})` : `column ${wanted}`;
  };
  const parts = [
    `puzzles from ${column(puzzleColumn)}`,
    categoryColumn > 0 ? `categories from ${column(categoryColumn)}` : 'no categories',
    sheet && `sheet ${quote(sheet)}`,
    separator && `separator ${quote(separator)}`,
    encoding && `encoding ${encoding}`,
  ];
  return `Took ${parts.filter(Boolean).join(', ')}.`;
}

export function someOf(files: readonly string[]): string {
  if (files.length <= FILES_NAMED) return files.join(', ');
  return `${files.length} files, ${at(files, 0)} to ${at(files, files.length - 1)},`;
}
