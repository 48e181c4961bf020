/** From text as people write it to text as the board shows it. */

/** What NFKD would leave whole or spoil, and the plain form of each. */
const PLAIN_FORMS: [RegExp, string][] = [
  [/[‘’‚‛′ʼʻ´`]/, "'"],
  [/[“”„‟″«»]/, '"'],
  [/[\p{Pd}−]/u, '-'],
  [/[\p{M}\p{Cf}\0]/u, ''],
  [/\s/, ' '],
  [/⁄/, '/'],
  [/Æ/i, 'AE'],
  [/Œ/i, 'OE'],
  [/Ø/i, 'O'],
  [/[ÐĐ]/i, 'D'],
  [/Ħ/i, 'H'],
  [/Ł/i, 'L'],
  [/Þ/i, 'TH'],
  [/ẞ/, 'SS'],
];

const UNUSUAL = /[^ -_a-~]/gu;
/** Most cells need only capitals, and this test costs far less than the rest. */
const NEEDS_WORK = /[^ -_a-~]| {2}/;
const LIST_MARK = /^(?:\(?\d{1,6}[.)](?!\d)|\d{1,6} - (?=[A-Z])|[-+*>] |[•◦▪■□●○‣⁃·∙\uf0b7])/;
const FORMULA_GUARD = /^'(?='*[-+=@])/;

const known = new Map<string, string>();

/** Capitals, with no accents, and with plain quotes, dashes and spaces. */
export function plain(text: string): string {
  if (!NEEDS_WORK.test(text)) return text.trim().toUpperCase();
  return text.replace(UNUSUAL, plainCharacter).replace(/ {2,}/g, ' ').trim().toUpperCase();
}

/** Remembered, since a list has few different accents and marks but may have very many of each. */
function plainCharacter(character: string): string {
  let result = known.get(character);
  if (result === undefined) {
    const parts = Array.from(character.normalize('NFKD'));
    result = plainForm(character) ?? parts.map((part) => plainForm(part) ?? part).join('');
    known.set(character, result);
  }
  return result;
}

function plainForm(character: string): string | undefined {
  return PLAIN_FORMS.find(([pattern]) => pattern.test(character))?.[1];
}

/** Plain, and without the apostrophe that keeps a spreadsheet from reading a formula. */
export function cleanCell(cell: string): string {
  const text = plain(cell);
  return text.startsWith("'") ? text.replace(FORMULA_GUARD, '') : text;
}

export function cleanPuzzle(cell: string): string {
  const text = cleanCell(cell).replace(LIST_MARK, '').trimStart();
  return text.includes('-') ? text.replace(/ ?- ?/g, '-') : text;
}
