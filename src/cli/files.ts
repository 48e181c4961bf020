import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Recording } from '../engine/recording.ts';
import { LARGEST_FILE, readRecording } from '../formats/recording-file.ts';
import { about } from './failure.ts';

export async function loadRecording(path: string): Promise<Recording> {
  return readRecording(await buffer(createReadStream(path, { end: LARGEST_FILE })));
}

export function saveFile(path: string, bytes: Uint8Array, force = false): Promise<void> {
  return about(path, () => writeFile(path, bytes, { flag: force ? 'w' : 'wx' }));
}
