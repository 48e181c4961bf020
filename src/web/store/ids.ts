/** `crypto.randomUUID` is missing on plain HTTP. */
export function newId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(parts, (part) => part.toString(36)).join('');
}
