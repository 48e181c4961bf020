export function asciiBytes(text: string): Uint8Array {
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

export function asciiText(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}
