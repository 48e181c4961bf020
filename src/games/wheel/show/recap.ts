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
    return this.turns.map(({ name, deeds }) => `${name} ${deeds.join(', ')}.`).join(' ');
  }
}
