/** The first form of link: a recording's JSON or a list's file, in raw deflate and base64url. */
import { unpack, type Unpacked } from '../engine/packing.ts';
import { checkRecording, type Recording } from '../engine/recording.ts';
import { checkBulk } from './recording-file.ts';
import { shippedFile } from './shipped-files.ts';

export function oldContentOf(payload: string, mostBytes: number): Unpacked {
  // Inflating ignores words after the link, but they may leave one character over.
  const whole = payload.length % 4 === 1 ? payload.slice(0, -1) : payload;
  return unpack(whole.replaceAll('-', '+').replaceAll('_', '/'), mostBytes);
}

/** Nothing, if it is not JSON. */
export function oldRecordingIn(json: Uint8Array): Recording | undefined {
  checkBulk(json);
  let parsed: unknown;
  try {
    parsed = JSON.parse(new TextDecoder().decode(json));
  } catch {
    return undefined;
  }
  const recording = checkRecording(parsed);
  if (!recording.disk) return recording;
  const files = Object.entries(recording.disk).map(
    ([name, file]) =>
      [name, file.shipped === undefined ? file : shippedFile(file.shipped)] as const,
  );
  return { ...recording, disk: Object.fromEntries(files) };
}
