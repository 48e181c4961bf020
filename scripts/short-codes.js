import { readFileSync } from 'node:fs';

const WIDE_SHEETS = /\/assets\/fruit\/(cabinet|parts|symbols)\.txt\?raw$/;
const NARROW_SHEETS = /\/(fonts|assets\/wheel|assets\/atari-st)\/[^/]+\.txt\?raw$/;

/** Letters and signs of Latin-1, but for those that mean something in a sheet or in a script. */
const CHARACTERS = String.fromCharCode(...Array(256).keys()).match(/(?![.;=[\\`$])[!-~À-ÿ]/g);

const withoutLayout = (sheet) => sheet.replace(/^;.*\n/gm, '').replace(/ +/g, ' ');

/** The same sheet with a key, and one character to a pixel in place of two. It gzips smaller. */
export function withShortCodes(sheet) {
  const key = new Map([['..', '.']]);
  const shorten = (code) => {
    if (key.size > CHARACTERS.length) throw new Error('The sheet has too many colours for a key.');
    if (!key.has(code)) key.set(code, CHARACTERS[key.size - 1]);
    return key.get(code);
  };
  const pictures = withoutLayout(sheet).replace(/^[^[\n].*/gm, (row) =>
    row.replace(/\S\S/g, shorten),
  );
  const entries = [...key].slice(1).map(([code, character]) => character + code);
  return `= ${entries.join(' ')}\n${pictures}`;
}

/** A Vite plugin. Every sheet loses its comments, and codes of two characters become one. */
export const shortCodes = {
  name: 'short-codes',
  enforce: 'pre',
  load(id) {
    const shorten = WIDE_SHEETS.test(id) ? withShortCodes : NARROW_SHEETS.test(id) && withoutLayout;
    if (!shorten) return;
    const file = id.replace('?raw', '');
    this.addWatchFile(file);
    return `export default ${JSON.stringify(shorten(readFileSync(file, 'utf8')))};`;
  },
};
