/** Finding a link in text. It loads no library, so the page can ask before its first picture. */

export const FRAGMENT = '#r=';

const MARK = /(?:#|%23)r(?:=|%3[Dd])/;

/** Mail programs wrap long lines, and put > before each line of a reply. */
const WRAPPING = /[\s>\u00ad\u200b]+/g;

/** Whether the text is meant as a link, sound or not. A recording's seed may look like one. */
export function isLink(text: string): boolean {
  return !text.trimStart().startsWith('{') && payloadOf(text) !== undefined;
}

/** The base64url after the last `#r=`, without any bracket, quote or full stop that follows it. */
export function payloadOf(text: string): string | undefined {
  const [, ...afterMarks] = text.replace(WRAPPING, '').split(MARK);
  const payload = afterMarks.at(-1)?.match(/^[\w-]*/)?.[0];
  // Words after a link look like its next line. Inflating ignores them, but they may leave one
  // character over, which is not base64.
  return payload && payload.length % 4 === 1 ? payload.slice(0, -1) : payload;
}
