import { quote } from '../engine/errors.ts';
import { at } from '../engine/lists.ts';
import { counted } from '../engine/words.ts';
import { placeOf, ROLES, type Report, type Settings } from '../puzzles/import/report.ts';
import { inCapitals, plainLetters } from '../puzzles/letters.ts';

const FILES_NAMED = 6;
const CHANGES_SHOWN = 20;
const FORMS = { text: 'text', dta: 'text', json: 'JSON', xlsx: 'a workbook', ods: 'a workbook' };

/** What `puzzles import` prints. The list's own text is always quoted, so it cannot drive a terminal. */
export function reportLines(report: Report, files: readonly string[], folder: string): string[] {
  const { puzzles, skipped, passedOver, categories, unused, notes, warnings, taken } = report;
  const place = (line: number): string => placeOf(taken.form, line);
  return [
    ...passedOver.map(
      ({ line, text, kind }) => `Passed over ${place(line)}, a ${kind}: ${quote(text)}`,
    ),
    ...skipped.map(({ line, text, reason }) => `Skipped ${place(line)}, ${quote(text)}: ${reason}`),
    ...categories
      .filter(({ shortened }) => shortened)
      .map(({ original, category }) => `Shortened ${quote(original)} to ${quote(category)}.`),
    ...changeLines(report),
    ...unused.map(
      ({ column, cells, example }) =>
        `Did not use column ${column}: ${counted(cells, 'cell')}, such as ${quote(example)}.`,
    ),
    whatWasTaken(report),
    ...notes,
    ...warnings.map((warning) => `Warning: ${warning}`),
    `Imported ${counted(puzzles.length, 'puzzle')} and skipped ${counted(skipped.length, 'row')}.`,
    ...(files.length > 0 ? [`Wrote ${someOf(files)} in ${folder}.`] : []),
  ];
}

/** Without the categories that were shortened, which have a line each. */
function changeLines({ changed, categories, taken }: Report): string[] {
  const shortened = new Set(
    categories.filter(({ shortened }) => shortened).map(({ category }) => category),
  );
  const others = changed.filter(({ from, to }) => from === '' || !shortened.has(to));
  const more = others.length - CHANGES_SHOWN;
  return [
    ...others
      .slice(0, CHANGES_SHOWN)
      .map(
        ({ line, from, to }) =>
          `Changed ${placeOf(taken.form, line)}: ${quote(from)} to ${quote(to)}.`,
      ),
    ...(more > 0 ? [`Made ${counted(more, 'more change')}, which --json lists.`] : []),
  ];
}

/** A note on each option that made no difference. */
export function unusedSettings(settings: Settings, { shape, taken, categories }: Report): string[] {
  const isUnused = {
    sheet: taken.sheet === undefined,
    separator: taken.separator === '',
    encoding: taken.encoding === undefined,
  };
  const unused = (['sheet', 'separator', 'encoding'] as const).filter(
    (name) => settings[name] && isUnused[name],
  );
  const plain = (text: string): string => plainLetters(inCapitals(text));
  const unmatched = Object.keys(settings.rewordings ?? {}).filter(
    (from) => !categories.some(({ original }) => plain(original) === plain(from)),
  );
  const columns = ROLES.filter((role) => taken.puzzleColumn === 0 && settings[role] !== undefined);
  return [
    ...columns.map(
      (role) =>
        `--${role.replace('Column', '-column')} was not used: the list was read as ${shape}.`,
    ),
    ...unused.map((name) => `--${name} was not used: the list is ${FORMS[taken.form]}.`),
    ...unmatched.map((from) => `--reword was not used: there is no category ${quote(from)}.`),
  ];
}

function whatWasTaken({ shape, taken, columns }: Report): string {
  const { puzzleColumn, categoryColumn, clueColumn, separator, encoding, sheet } = taken;
  const column = (wanted: number): string => {
    const name = columns.find(({ number }) => number === wanted)?.name;
    return name ? `column ${wanted} (${quote(name)})` : `column ${wanted}`;
  };
  const parts = [
    shape !== 'rows' && `the list as ${shape}`,
    ...(puzzleColumn === 0
      ? []
      : [
          `puzzles from ${column(puzzleColumn)}`,
          categoryColumn > 0 && `categories from ${column(categoryColumn)}`,
          clueColumn > 0 && `clues from ${column(clueColumn)}`,
        ]),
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
