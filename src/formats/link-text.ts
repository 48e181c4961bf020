/** Finding links in text. It loads no library, so the page can ask before its first picture. */

export const FRAGMENT = '#r=';
export const CONTEST_FRAGMENT = '#c=';
export const LIST_FRAGMENT = '#l=';

export type Fragment = typeof FRAGMENT | typeof CONTEST_FRAGMENT | typeof LIST_FRAGMENT;

const RECORDINGS: readonly Fragment[] = [FRAGMENT, CONTEST_FRAGMENT];

/** The base64url after a mark, without any bracket, quote or full stop that follows it. */
const LINK = /(?:#|%23)([rcl])(?:=|%3[Dd])([\w-]*)/g;

/** Mail programs wrap long lines, and put > before each line of a reply. */
const WRAPPING = /[\s>\u00ad\u200b]+/g;

/** Whether the text is meant as a link, sound or not. */
export function isLink(text: string, kinds = RECORDINGS): boolean {
  return linksIn(text, kinds).length > 0;
}

/** The fragment of each link of those kinds. A recording's seed may look like one, and is not. */
export function linksIn(text: string, kinds = RECORDINGS): string[] {
  if (text.trimStart().startsWith('{')) return [];
  return Array.from(text.replace(WRAPPING, '').matchAll(LINK)).flatMap(([, kind, payload = '']) => {
    const fragment = kinds.find((each) => each.charAt(1) === kind);
    // Words after a link look like its next line. Inflating ignores them, but they may leave one
    // character over, which is not base64.
    return fragment ? [fragment + (payload.length % 4 === 1 ? payload.slice(0, -1) : payload)] : [];
  });
}
