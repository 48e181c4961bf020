import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** The first bytes of the SHA-256 of a value's JSON, in hexadecimal. */
export function digestOf(value: unknown, bytes: number): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))).subarray(0, bytes));
}
