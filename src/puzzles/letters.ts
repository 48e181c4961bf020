/** Text as a list keeps it, and the plain letter that stands for each accented one. */

/** Unicode does not take these apart. */
const STRUCK: Partial<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ð: 'D', Ħ: 'H', Ŧ: 'T' };
const JOINED: Partial<Record<string, string>> = { Æ: 'AE', Œ: 'OE', Ĳ: 'IJ', Þ: 'TH', ẞ: 'SS' };

/** Most text has none of these, and then needs only trimming, which costs far less than the rest. */
const UNUSUAL = /[^ -_a-~À-ÅÇ-ÖØ-Ýà-åç-öø-ý]| {2}/;
const BEYOND_ASCII = /[^ -~]/gu;
/** `*` and `_` stand for squares in a view. */
const NO_PLAIN_SQUARE = /[^ -)+-^`{-~¿¡]/gu;

/** Ñ is N, and ø is o. Anything but a Latin letter stays as it is. */
export function plainLetter(character: string): string {
  const base = character.normalize('NFD').charAt(0);
  const struck = STRUCK[base.toUpperCase()];
  if (struck) return base in STRUCK ? struck : struck.toLowerCase();
  return /[A-Za-z]/.test(base) ? base : character;
}

export function plainLetters(text: string): string {
  return text.replace(BEYOND_ASCII, plainLetter);
}

/** The first character of a list's puzzle that no square can show. */
export function unshowableIn(text: string): string | undefined {
  return text.match(NO_PLAIN_SQUARE)?.find((character) => !/[A-Z]/.test(plainLetter(character)));
}

/** A clue or a title: on one line, with single spaces and nothing invisible. */
export function tidied(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim();
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/(?!\u200c|\u200d)\p{Cf}/gu, '')
    .replace(/ {2,}/g, ' ')
    .trim()
    .normalize();
}

export function withPlainMarks(text: string): string {
  return text
    .replace(/[‘’‚‛′ʼʻ´`]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('…', '...');
}

/** A puzzle or a category. Each letter is one character, so one that has no such form loses an accent. */
export function inCapitals(text: string): string {
  if (!UNUSUAL.test(text)) return text.trim().toUpperCase();
  return withPlainMarks(tidied(text).toUpperCase())
    .normalize('NFD')
    .replace(BEYOND_ASCII, (character) => JOINED[character] ?? character)
    .normalize()
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '');
}
