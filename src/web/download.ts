export function download(
  name: string,
  parts: readonly (string | Uint8Array)[],
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob(parts as BlobPart[], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
