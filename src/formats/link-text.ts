/** Finding a link in text. It loads no library, so the page can ask before its first picture. */

export const FRAGMENT = '#r=';
export const LIST_FRAGMENT = '#l=';

export type Fragment = typeof FRAGMENT | typeof LIST_FRAGMENT;

/** Mail programs wrap long lines, and put > before each line of a reply. */
const WRAPPING = /[\s>\u00ad\u200b]+/g;

/** Whether the text is meant as a link, sound or not. A recording's seed may look like one. */
export function isLink(text: string, fragment: Fragment = FRAGMENT): boolean {
  return !text.trimStart().startsWith('{') && payloadOf(text, fragment) !== undefined;
}

/** The base64url after the last such fragment, without any bracket, quote or full stop that follows it. */
export function payloadOf(text: string, fragment: Fragment): string | undefined {
  const mark = new RegExp(`(?:#|%23)${fragment.charAt(1)}(?:=|%3[Dd])`);
  const [, ...afterMarks] = text.replace(WRAPPING, '').split(mark);
  const payload = afterMarks.at(-1)?.match(/^[\w-]*/)?.[0];
  // Words after a link look like its next line. Inflating ignores them, but they may leave one
  // character over, which is not base64.
  return payload && payload.length % 4 === 1 ? payload.slice(0, -1) : payload;
}
