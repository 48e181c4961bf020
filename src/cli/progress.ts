/** Gives `work` a way to show its share done on a terminal, and wipes the line when it ends. */
export async function withProgress<T>(
  doing: string,
  work: (onProgress: (share: number) => void) => T | Promise<T>,
): Promise<T> {
  let shown = '';
  const show = (text: string): void => {
    if (process.stderr.isTTY && text !== shown) process.stderr.write(`\r\x1b[K${text}`);
    shown = text;
  };
  try {
    return await work((share) => show(`${doing}: ${Math.floor(share * 100)}%`));
  } finally {
    show('');
  }
}
