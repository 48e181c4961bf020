const KEPT_MS = 60_000;

export function download(
  name: string,
  parts: readonly (string | Uint8Array)[],
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob(parts as BlobPart[], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari begins to read it only later.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
