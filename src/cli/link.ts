import { CONTEST_FRAGMENT, FRAGMENT, linksIn, LIST_FRAGMENT } from '../formats/link-text.ts';
import { linkTo, linkToList, readListLink, recordingsIn } from '../formats/link.ts';
import { findGame } from '../games/find.ts';
import { readList, writeList } from '../puzzles/list.ts';
import { about, Failure } from './failure.ts';
import { bytesOf, isListFile, nameOf } from './source.ts';
import { print } from './stdout.ts';

export async function printLinks(sources: string[], { page }: { page: string }): Promise<void> {
  for (const source of sources) {
    try {
      print((await about(nameOf(source), () => linksFor(source, page))).join('\n'));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      error.report();
    }
  }
}

/** A text's lists come first, and then its games. */
async function linksFor(source: string, page: string): Promise<string[]> {
  const bytes = await bytesOf(source);
  const text = new TextDecoder().decode(bytes);
  const [games, lists] = [linksIn(text), linksIn(text, [LIST_FRAGMENT]).map(readListLink)];
  if (games.length + lists.length === 0 && isListFile(source, text)) lists.push(readList(bytes));
  const links = lists.map((list) => linkToList(writeList(list), page));
  if (games.length === 0 && lists.length > 0) return links;
  for (const [index, read] of recordingsIn(bytes, findGame).entries()) {
    const recording = await read();
    const kind = games[index]?.startsWith(CONTEST_FRAGMENT) ? CONTEST_FRAGMENT : FRAGMENT;
    const listByFingerprint = kind === CONTEST_FRAGMENT && recording.options.homework === 'yes';
    links.push(linkTo(findGame(recording.game), recording, page, { kind, listByFingerprint }));
  }
  return links;
}
