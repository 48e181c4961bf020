import type { Action } from './controls.ts';

export const LARGEST_CHECK = 0xffff;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * FNV-1a over the action and the values joined by commas, folded to 16 bits. Every stored recording
 * depends on this exact sum.
 */
export function checkOf(action: Action, values: readonly (number | string)[]): number {
  const hash = fnv1a(`${action},${values.join()}`);
  return (hash ^ (hash >>> 16)) & LARGEST_CHECK;
}

/** The 32-bit hash of a text's UTF-16 code units. */
export function fnv1a(text: string): number {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  }
  return hash >>> 0;
}
