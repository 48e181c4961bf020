/** Reads one byte past the limit, which is enough to have the file refused. */
export async function readUpTo(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
