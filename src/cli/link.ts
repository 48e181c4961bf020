import { CONTEST_FRAGMENT, FRAGMENT, isLink, LIST_FRAGMENT } from '../formats/link-text.ts';
import { linkTo, linkToList, readListLink, readRecordingOrLink } from '../formats/link.ts';
import { findGame } from '../games/find.ts';
import { readList, writeList } from '../puzzles/list.ts';
import { about, Failure } from './failure.ts';
import { print } from './stdout.ts';
import { bytesOf, isListFile, nameOf } from './source.ts';

export async function printLinks(sources: string[], { page }: { page: string }): Promise<void> {
  for (const source of sources) {
    try {
      print(await about(nameOf(source), () => linkFor(source, page)));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      error.report();
    }
  }
}

async function linkFor(source: string, page: string): Promise<string> {
  const bytes = await bytesOf(source);
  const text = new TextDecoder().decode(bytes);
  if (isLink(text, [LIST_FRAGMENT])) return linkToList(writeList(readListLink(text)), page);
  if (isListFile(source, text)) return linkToList(writeList(readList(bytes)), page);
  const recording = await readRecordingOrLink(bytes, findGame);
  const kind = isLink(text, [CONTEST_FRAGMENT]) ? CONTEST_FRAGMENT : FRAGMENT;
  return linkTo(findGame(recording.game), recording, page, { kind });
}
