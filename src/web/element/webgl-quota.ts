/** A phone allows a page eight WebGL contexts, and the host page may want some. */
const MOST_CONTEXTS = 6;

/** From the least claim to the greatest. */
const CLAIMS = ['off screen', 'on screen', 'focused'] as const;

export type Claim = (typeof CLAIMS)[number];

/** Is told whether it may have a context. */
export type Claimant = (isGranted: boolean) => void;

/** Shares out WebGL contexts among a page's elements. Those that go without have a plain picture. */
export class WebGlQuota {
  private readonly claims = new Map<Claimant, Claim>();
  private holders = new Set<Claimant>();

  /** With no claim, it gives up its context and is forgotten. */
  claim(claimant: Claimant, claim: Claim | undefined): void {
    if (claim) this.claims.set(claimant, claim);
    else this.claims.delete(claimant);
    this.share();
  }

  /** A context is slow to make, so its holder keeps it until one with a greater claim needs it. */
  private share(): void {
    const before = this.holders;
    const rank = ([claimant, claim]: [Claimant, Claim]): number =>
      2 * CLAIMS.indexOf(claim) + Number(before.has(claimant));
    const chosen = [...this.claims]
      .filter((entry) => rank(entry) > 0)
      .sort((one, other) => rank(other) - rank(one))
      .slice(0, MOST_CONTEXTS);
    const after = (this.holders = new Set(chosen.map(([claimant]) => claimant)));
    for (const claimant of before) if (!after.has(claimant)) claimant(false);
    for (const claimant of after) if (!before.has(claimant)) claimant(true);
  }
}
