/** From text as people write it to text as the board shows it. */
import { inCapitals, plainLetters, withPlainMarks } from '../letters.ts';

const UNUSUAL = /[^ -_a-~]/gu;
const MARK_OR_SPACE = /[^!-_a-~À-ž]/;

const known = new Map<string, string>();

/** Capitals, with no accents, and with plain quotes, dashes and spaces. */
export function plain(text: string): string {
  if (isOrdinary(text)) return text.trim().toUpperCase();
  const bare = text.replace(UNUSUAL, plainCharacter);
  return (bare.includes('  ') ? bare.replace(/ {2,}/g, ' ') : bare).trim().toUpperCase();
}

/** Remembered, since a list has few different accents and marks but may have very many of each. */
function plainCharacter(character: string): string {
  let result = known.get(character);
  if (result === undefined) {
    // ½ and ² would come apart into other numbers.
    const parts = /\p{No}/u.test(character)
      ? character
      : withPlainMarks(character).normalize('NFKD');
    const bare = parts.replace(/[\p{M}\p{Cf}\0]/gu, '');
    result = bare.replace(UNUSUAL, (part) =>
      /\s/.test(part) ? ' ' : /\p{Cc}/u.test(part) ? part : plainLetters(inCapitals(part)),
    );
    known.set(character, result);
  }
  return result;
}

/** As a list spells it, with its accents. */
export function accented(text: string): string {
  return isOrdinary(text) ? text.trim().toUpperCase() : inCapitals(text);
}

/** Whether they differ by more than capitals, spacing and the kind of quote or dash. */
export function isChanged(from: string, to: string): boolean {
  // Most changes show at the first character that differs, which costs far less to find.
  let index = 0;
  while (index < to.length && (from.charCodeAt(index) | 32) === (to.charCodeAt(index) | 32))
    index++;
  if (/[\dA-Za-zÀ-Þà-ÿ]/.test(from.charAt(index)) && /[\dA-Za-z]/.test(to.charAt(index)))
    return true;
  return from !== to && essence(from) !== essence(to);
}

/** Most cells need only trimming and capitals, and this test costs far less than the rest. */
function isOrdinary(text: string): boolean {
  return !/[^ -_a-~]/.test(text) && !text.includes('  ');
}

function essence(text: string): string {
  const capitals = text.toUpperCase().replaceAll(' ', '');
  if (!MARK_OR_SPACE.test(capitals)) return capitals;
  const whole = capitals.normalize().replaceAll('…', '\0');
  return withPlainMarks(whole.replace(/[\s\p{Cf}]/gu, ''));
}

/** No more than `most` characters, ending with a whole word if there is one. */
export function cutAtWord(text: string, most: number): string {
  const head = text.length > most ? Array.from(text.slice(0, 2 * most + 2)) : [];
  if (head.length <= most) return text;
  const space = head.lastIndexOf(' ', most);
  return head.slice(0, space > 0 ? space : most).join('');
}
