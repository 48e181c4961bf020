const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
const PCM = 1;
const MONO = 1;

/** A 16-bit mono WAV file of `length` samples between −1 and 1, which come in blocks. */
export function encodeWav(
  blocks: Iterable<Float32Array>,
  length: number,
  rate: number,
): ArrayBuffer {
  const file = new DataView(new ArrayBuffer(HEADER_BYTES + length * SAMPLE_BYTES));
  const text = (offset: number, value: string): void =>
    new Uint8Array(file.buffer).set(new TextEncoder().encode(value), offset);
  text(0, 'RIFF');
  file.setUint32(4, file.byteLength - 8, true);
  text(8, 'WAVEfmt ');
  file.setUint32(16, 16, true);
  file.setUint16(20, PCM, true);
  file.setUint16(22, MONO, true);
  file.setUint32(24, rate, true);
  file.setUint32(28, rate * SAMPLE_BYTES, true);
  file.setUint16(32, SAMPLE_BYTES, true);
  file.setUint16(34, SAMPLE_BYTES * 8, true);
  text(36, 'data');
  file.setUint32(40, file.byteLength - HEADER_BYTES, true);
  let offset = HEADER_BYTES;
  for (const block of blocks) {
    for (const sample of block) {
      file.setInt16(offset, Math.round(sample * 0x7fff), true);
      offset += SAMPLE_BYTES;
    }
  }
  return file.buffer;
}
