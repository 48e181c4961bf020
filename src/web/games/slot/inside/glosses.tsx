/** What we have to say about the listing. */
import { LINES, listingFor, rulesIn } from '../../../../games/slot/listing.ts';
import type { BasicLine } from '../../../../machines/sinclair/basic/program.ts';
import type { Gloss } from '../../sinclair/inside/listing.tsx';
import type { Verdict } from './verdict.ts';

export const MEANINGS = { M: 'money', B: 'bet', X: 'reel 1', Y: 'reel 2', Z: 'reel 3', C: 'times' };

/** Line 420 lets nothing through for which these are true. */
const NEVER_PAID = [450, 460];

/** A sentence on each part of the listing, by its first line. */
const PARTS: Readonly<Record<number, string>> = {
  10: 'A number costs six bytes more than a letter, so 2 and 3 are kept in E and F, and 0, 1, 5 and 6 are made from them.',
  40: 'RANDOMIZE starts RND afresh, and a toss picks the greeting. YOU LOST has nothing to do with your last spin.',
  80: 'D has a second job as the jackpot. The program shows your money, M, and waits for a bet, B, from 1 to 5.',
  130: 'The cabinet is printed again for every spin, in characters of four quarter blocks.',
  290: 'The last message is rubbed out.',
  320: 'One subroutine spins all three reels, and its answers are kept in X, Y and Z.',
  410: 'The bet is taken. Only a spin that gets past line 420 is paid, and symbol 3, F, is the seven.',
  430: 'C multiplies the bet: by 2 for one seven, 5 for two and 20 for three.',
  500: 'A reel’s symbol, A, is settled before it spins. The spinning is a count to 65.',
  550: 'YOU WIN is printed plain and then in inverse video, six times over.',
  670: 'The wait between flashes is a count to 3.',
  710: 'No game comes here. These lines save the program so that it runs when it is loaded.',
};

/** Only for the lines that are still as we wrote them. */
export function glossesOf(
  lines: readonly BasicLine[],
  verdict: Verdict | undefined,
): Partial<Record<number, Gloss>> {
  const rules = rulesIn(lines);
  const ours = new Map(listingFor('original').map(({ number, text }) => [number, text]));
  const glosses: Record<number, Gloss> = {};
  for (const { number, text } of lines) {
    if (ours.get(number) !== text) continue;
    const isNever = rules === 'original' && NEVER_PAID.includes(number);
    glosses[number] = {
      heading: PARTS[number],
      remark: isNever ? <small> never true</small> : undefined,
    };
  }
  glosses[LINES.faulty] = {
    marks: verdict?.causes,
    class: verdict?.isUnfair ? 'unfair' : undefined,
    remark: rules === 'fixed' ? <small class="mended"> mended</small> : undefined,
  };
  return glosses;
}
