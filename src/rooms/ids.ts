/** Rooms and guests are named by hashes of their secrets, so the server need remember none. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { CODE_LENGTH } from './relay.ts';

/** With no vowels they spell no words, and with no digits nothing is mistaken for anything. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

/** Only whoever has the secret can host this room, on any server and after any restart. */
export function roomIdOf(hostSecret: string): string {
  return hashOf(`room ${hostSecret}`).slice(0, 32);
}

/** The host knows a guest by this, and never learns the secret. */
export function guestIdOf(room: string, guestSecret: string): string {
  return hashOf(`guest ${room} ${guestSecret}`).slice(0, 16);
}

export function codeOf(room: string): string {
  const digits = parseInt(room.slice(0, 12), 16).toString(CODE_LETTERS.length);
  return Array.from(digits.padStart(CODE_LENGTH, '0').slice(-CODE_LENGTH), (digit) =>
    CODE_LETTERS.charAt(parseInt(digit, CODE_LETTERS.length)),
  ).join('');
}

function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
