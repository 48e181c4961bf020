import { readFileSync } from 'node:fs';

const SHEETS = /\/assets\/fruit\/(cabinet|parts|symbols)\.txt\?raw$/;

/** Letters and signs of Latin-1, but for those that mean something in a sheet or in a script. */
const CHARACTERS = String.fromCharCode(...Array(256).keys()).match(/(?![.;=[\\`$])[!-~À-ÿ]/g);

/** The same sheet with a key, and one character to a pixel in place of two. It gzips smaller. */
export function withShortCodes(sheet) {
  const key = new Map([['..', '.']]);
  const shorten = (code) => {
    if (key.size > CHARACTERS.length) throw new Error('The sheet has too many colours for a key.');
    if (!key.has(code)) key.set(code, CHARACTERS[key.size - 1]);
    return key.get(code);
  };
  const pictures = sheet
    .replace(/^;.*\n/gm, '')
    .replace(/ +/g, ' ')
    .replace(/^[^[\n].*/gm, (row) => row.replace(/\S\S/g, shorten));
  const entries = [...key].slice(1).map(([code, character]) => character + code);
  return `= ${entries.join(' ')}\n${pictures}`;
}

/** A Vite plugin, for the art whose codes have two characters. */
export const shortCodes = {
  name: 'short-codes',
  enforce: 'pre',
  load(id) {
    if (!SHEETS.test(id)) return;
    const file = id.replace('?raw', '');
    this.addWatchFile(file);
    return `export default ${JSON.stringify(withShortCodes(readFileSync(file, 'utf8')))};`;
  },
};
