/** Finding links in text. It loads no library, so the page can ask before its first picture. */

export const FRAGMENT = '#r=';
export const CONTEST_FRAGMENT = '#c=';
export const LIST_FRAGMENT = '#l=';

export type Fragment = typeof FRAGMENT | typeof CONTEST_FRAGMENT | typeof LIST_FRAGMENT;

const RECORDINGS: readonly Fragment[] = [FRAGMENT, CONTEST_FRAGMENT];

/** The letters after a mark, without any bracket, quote or full stop that follows it. */
const LINK = /(?:#|%23)([rcl])(?:=|%3[Dd])([\w-]*)/g;

/** Mail programs wrap long lines, and put > before each line of a reply. */
const WRAPPING = /[\s>\u00ad\u200b]+/g;

/** A seed or a clue in one of our own JSON files may look like a link, and is not one. */
const OWN_FORMAT = /"format"\s*:\s*"reels-and-wheels/;

/** Whether the text is meant as a link, sound or not. */
export function isLink(text: string, kinds = RECORDINGS): boolean {
  return linksIn(text, kinds).length > 0;
}

/** The fragment of each link of those kinds. Words after a link may be left on its end. */
export function linksIn(text: string, kinds = RECORDINGS): string[] {
  if (text.trimStart().startsWith('{') && OWN_FORMAT.test(text)) return [];
  return Array.from(text.replace(WRAPPING, '').matchAll(LINK)).flatMap(([, kind, payload = '']) => {
    const fragment = kinds.find((each) => each.charAt(1) === kind);
    return fragment ? [fragment + payload] : [];
  });
}
