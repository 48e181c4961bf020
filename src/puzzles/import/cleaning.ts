/** From text as people write it to text as the board shows it. */

const LOOKALIKES: [RegExp, string][] = [
  [/[‘’‚‛′ʼʻ´`]/g, "'"],
  [/[“”„‟″«»]/g, '"'],
  [/[\p{Pd}−]/gu, '-'],
];

/** What NFKD leaves whole. */
const SPELLED_OUT: Record<string, string> = {
  Æ: 'AE',
  Œ: 'OE',
  Ø: 'O',
  Ð: 'D',
  Đ: 'D',
  Ħ: 'H',
  Ł: 'L',
  Þ: 'TH',
  ẞ: 'SS',
  '⁄': '/',
};

/** Most cells need only capitals, and this test costs far less than the rest. */
const NEEDS_WORK = /[^ -_a-~]| {2}/;
const LIST_MARK = /^(?:\(?\d{1,6}[.)](?!\d)|\d{1,6} - (?=[A-Z])|[-+*>] |[•◦▪■□●○‣⁃·∙\uf0b7])/;
const FORMULA_GUARD = /^'(?='*[-+=@])/;

/** Capitals, with no accents, and with plain quotes, dashes and spaces. */
export function plain(text: string): string {
  if (!NEEDS_WORK.test(text)) return text.trim().toUpperCase();
  return LOOKALIKES.reduce((each, [marks, mark]) => each.replace(marks, mark), text)
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[^ -~]/g, (character) => SPELLED_OUT[character] ?? character)
    .replace(/\s+/g, ' ')
    .trim();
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
