/** Reading and writing links and recording files, which needs libraries that a plain game does not. */
import type { Progress } from '../../engine/work.ts';
import type { Recording } from '../../engine/recording.ts';
import { readLink, readListLink, readRecordingOrLink, type FindList } from '../../formats/link.ts';
import { writeList, type List } from '../../puzzles/list.ts';
import { findGame } from '../games/cards.ts';

export { messageOf, send } from './result-message.ts';

export function readRecordingLink(
  link: string,
  findList?: FindList,
  progress?: Progress,
): Promise<Recording> {
  return readLink(link, findGame, findList, progress);
}

export function readRecordingFile(
  bytes: Uint8Array,
  findList?: FindList,
  progress?: Progress,
): Promise<Recording> {
  return readRecordingOrLink(bytes, findGame, findList, progress);
}

export function readSharedList(link: string): { list: List; bytes: Uint8Array } {
  const list = readListLink(link);
  return { list, bytes: writeList(list) };
}
