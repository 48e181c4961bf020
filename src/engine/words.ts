/** 1 game, 2 games. */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** 116.80% for 1.168. */
export function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}

/** 11/32 for 176 out of 512. */
export function fraction(top: number, bottom: number): string {
  let [divisor, rest] = [top, bottom];
  while (rest !== 0) [divisor, rest] = [rest, divisor % rest];
  return `${top / divisor}/${bottom / divisor}`;
}

/** Breaks text into lines at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const line = new RegExp(`\\S(?:.{0,${width - 2}}\\S)?(?=\\s|$)|\\S{${width}}`, 'g');
  return text.match(line) ?? [];
}
