/** An argument that stands for a recording: a link, or the path of a file that holds either. */
import { existsSync } from 'node:fs';
import type { Recording } from '../engine/recording.ts';
import { LIST_FRAGMENT } from '../formats/link-text.ts';
import { isLink, readLink, readRecordingOrLink } from '../formats/link.ts';
import { LARGEST_FILE } from '../formats/recording-file.ts';
import { findGame } from '../games/find.ts';
import { LIST_FORMAT } from '../puzzles/list.ts';
import { readUpTo } from './input.ts';

/** Links to one page all begin alike, so it is the tail that tells them apart. */
const [HEAD, TAIL] = [32, 8];

export async function loadRecording(source: string): Promise<Recording> {
  if (isMeantAsLink(source)) return readLink(source, findGame);
  return readRecordingOrLink(await readUpTo(source, LARGEST_FILE), findGame);
}

export async function bytesOf(source: string): Promise<Uint8Array> {
  return isMeantAsLink(source) ? new TextEncoder().encode(source) : readUpTo(source, LARGEST_FILE);
}

export function isListFile(source: string, text: string): boolean {
  return /\.lst$/i.test(source) || text.includes(`"${LIST_FORMAT}"`);
}

export function nameOf(source: string): string {
  if (!isMeantAsLink(source)) return source;
  const line = source.replace(/[\s\p{Cc}]/gu, '');
  return line.length > HEAD + TAIL ? `${line.slice(0, HEAD)}…${line.slice(-TAIL)}` : line;
}

/** An address that has lost its fragment is still no path, and a file may have any name. */
function isMeantAsLink(source: string): boolean {
  return (
    (isLink(source) || isLink(source, [LIST_FRAGMENT]) || /^https?:\/\//.test(source)) &&
    !existsSync(source)
  );
}
