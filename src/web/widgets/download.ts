const KEPT_MS = 60_000;

export type FilePart = string | Uint8Array | Blob;

export function download(
  name: string,
  parts: readonly FilePart[],
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob(parts as BlobPart[], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari begins to read it only later.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
