/** What the rivals have done since a person last played, for someone who skipped it. */
export class Recap {
  private turns: { name: string; deeds: string[] }[] = [];

  add(name: string, deed: string): void {
    const last = this.turns.at(-1);
    if (last?.name === name) last.deeds.push(deed);
    else this.turns.push({ name, deeds: [deed] });
  }

  clear(): void {
    this.turns = [];
  }

  inWords(): string {
    return this.turns
      .map(({ name, deeds }) => `${name} ${deeds.map(shortened).join(', ')}.`)
      .join(' ');
  }
}

/** Found one H, one S. */
function shortened(deed: string, index: number, deeds: readonly string[]): string {
  const verb = /^(found|bought) (?!no )/.exec(deed)?.[0];
  const isRepeated = verb && deeds[index - 1]?.startsWith(verb);
  return isRepeated ? deed.slice(verb.length) : deed;
}
