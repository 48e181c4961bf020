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
