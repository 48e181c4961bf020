/** Bytes as a link's letters and digits, with their length and a checksum. See docs/recordings.md. */
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { base58xmr } from '@scure/base';
import { areSameBytes } from '../engine/disk.ts';
import { InputError } from '../engine/errors.ts';
import { deflate, inflate, type Unpacked } from '../engine/packing.ts';
import { compress, countsFrom, decompress, type Counts } from './compressor.ts';
import { sample } from './link-sample.ts';

/** As base64 it would begin a deflate block of the reserved type, so no older link has it. */
export const MARK = 'Rw';

const FORMS = { predicted: 0, deflated: 1 };
/** The first four bytes hold the form, times this, plus the number of bytes in the link. */
const PER_FORM = 2 ** 28;
const CHECKSUM_BYTES = 4;
/** Past this, deflate does nearly as well and is far quicker. */
const MOST_PREDICTED = 0xffff;

/** Base58 in Monero's way writes every 8 bytes as 11 letters, and fewer as so many. */
const [BLOCK_BYTES, BLOCK_LETTERS] = [8, 11];
const lettersFor = (bytes: number): number => Math.ceil((bytes * BLOCK_LETTERS) / BLOCK_BYTES);

let counts: Counts | undefined;
const sampleCounts = (): Counts => (counts ??= countsFrom(sample()));

export function lettersOf(content: Uint8Array): string {
  const [form, packed] = smallestOf(content);
  const bytes = concatBytes(new Uint8Array(4), packed);
  new DataView(bytes.buffer).setUint32(0, form * PER_FORM + bytes.length + CHECKSUM_BYTES);
  return MARK + base58xmr.encode(concatBytes(bytes, checksumOf(bytes)));
}

/** Whatever follows the link's last letter is ignored. */
export function contentOf(letters: string, mostBytes: number): Unpacked {
  const head = decoded(letters, BLOCK_BYTES);
  if (!head) return 'damaged';
  const heading = new DataView(head.buffer, head.byteOffset).getUint32(0);
  const [form, size] = [Math.floor(heading / PER_FORM), heading % PER_FORM];
  const whole = decoded(letters, size);
  if (!whole) return 'damaged';
  const bytes = whole.subarray(0, -CHECKSUM_BYTES);
  if (!areSameBytes(checksumOf(bytes), whole.subarray(-CHECKSUM_BYTES))) return 'damaged';

  const packed = bytes.subarray(4);
  if (form === FORMS.deflated) return inflate(packed, mostBytes);
  if (form !== FORMS.predicted)
    throw new InputError(
      'The link is from a newer version of Reels & Wheels, so update to open it.',
    );
  const [high = 0, low = 0] = packed;
  return decompress(packed.subarray(2), high * 256 + low, sampleCounts());
}

function smallestOf(content: Uint8Array): [form: number, packed: Uint8Array] {
  const { length } = content;
  const deflated = deflate(content);
  if (length > MOST_PREDICTED) return [FORMS.deflated, deflated];
  const predicted = concatBytes(
    Uint8Array.of(length >> 8, length),
    compress(content, sampleCounts()),
  );
  return predicted.length < deflated.length
    ? [FORMS.predicted, predicted]
    : [FORMS.deflated, deflated];
}

function decoded(letters: string, bytes: number): Uint8Array | undefined {
  const end = MARK.length + lettersFor(bytes);
  try {
    return end <= letters.length ? base58xmr.decode(letters.slice(MARK.length, end)) : undefined;
  } catch {
    return undefined;
  }
}

function checksumOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, CHECKSUM_BYTES);
}
