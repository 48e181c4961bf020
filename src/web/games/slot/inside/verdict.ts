/** What line 420 made of the last spin. */
import type { SlotView } from '../../../../games/slot/game.ts';
import { SEVEN, type Rules } from '../../../../games/slot/rules.ts';
import { amount } from '../../../../games/slot/words.ts';

export interface Verdict {
  /** The comparisons that threw the spin away, as the listing writes them. */
  causes: string[];
  /** Whether the mended line would have let it through. */
  isUnfair: boolean;
  words: string;
}

const SEVENS = ['One seven', 'Two sevens', 'Three sevens'];

export function verdictOf(
  { reels, missedWin, lastWin }: SlotView,
  rules: Rules,
): Verdict | undefined {
  const [x, y, z] = reels.filter((symbol) => symbol !== null);
  if (x === undefined || y === undefined || z === undefined) return undefined;
  if (x !== SEVEN) {
    const words = `X<>F is true: the first reel is ${x}, and a seven is 3. The bet is lost.`;
    return { causes: ['X<>F'], isUnfair: false, words };
  }
  if (lastWin > 0) {
    const words = 'The first reel is a seven and nothing in line 420 is true, so the spin is paid.';
    return { causes: [], isUnfair: false, words };
  }
  // The spin is still to be judged, or the line has been mended since.
  if (missedWin === 0 || rules === 'fixed') return undefined;
  const higher = Object.entries({ Y: y, Z: z }).filter(([, symbol]) => x <= symbol);
  const causes = higher.map(([name]) => `X<=${name}`);
  const values = higher.map(([name, symbol]) => `${name} is ${symbol}`).join(', ');
  const sevens = SEVENS[y !== SEVEN ? 0 : z !== SEVEN ? 1 : 2] ?? '';
  return {
    causes,
    isUnfair: true,
    words:
      `${causes.join(' and ')} ${causes.length > 1 ? 'are' : 'is'} true: X is ${x}, ${values}. ` +
      `${sevens} should have paid ${amount(missedWin)}, and got nothing.`,
  };
}
