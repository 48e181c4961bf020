export function download(
  name: string,
  content: string | Uint8Array,
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob([content.slice()], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
