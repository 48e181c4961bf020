import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../engine/lists.ts';
import type { Run } from '../../../engine/run.ts';
import { rulesIn } from '../../../games/slot/listing.ts';
import { codeOf, multiplier, SEVEN, SYMBOLS, type Rules } from '../../../games/slot/rules.ts';
import { symbolName } from '../../../games/slot/words.ts';
import { MODELS, type ModelName } from '../../../machines/sinclair/models.ts';
import type { Workings } from '../../../machines/sinclair/workings.ts';
import { glyphPath } from '../sinclair/glyph-path.ts';

/** The symbols that a reel may show for a row to pay. */
type Among = readonly [number, ...number[]];

const ONLY_SEVEN: Among = [SEVEN];
const LOW: Among = [0, 1, 2];
const NOT_SEVEN: Among = [...LOW, 4, 5];
const ANY: Among = [0, ...range(SYMBOLS).slice(1)];

const JACKPOTS = [
  [ONLY_SEVEN, ONLY_SEVEN, ONLY_SEVEN],
  [ONLY_SEVEN, ONLY_SEVEN, NOT_SEVEN],
] as const;

/** What the program never told its player. There is no telling it once line 420 is the player's own. */
export function PayTable({ run }: { run: Run }): VNode | null {
  const { lines } = run.workings() as Workings;
  const machine = run.options.machine as ModelName;
  return useMemo(() => {
    const rules = rulesIn(lines);
    return rules ? <Table rules={rules} machine={machine} /> : null;
  }, [lines, machine]);
}

function Table({ rules, machine }: { rules: Rules; machine: ModelName }): VNode {
  const least =
    rules === 'original'
      ? ([ONLY_SEVEN, LOW, LOW] as const)
      : ([ONLY_SEVEN, NOT_SEVEN, ANY] as const);
  return (
    <div class="pay-table">
      <table>
        <caption>What pays</caption>
        <tbody>
          {[...JACKPOTS, least].map((reels, row) => {
            const line = [reels[0][0], reels[1][0], reels[2][0]] as const;
            const times = multiplier(line, rules);
            return (
              <tr key={row}>
                {reels.map((among, reel) => (
                  <td key={reel}>
                    <Window among={among} machine={machine} />
                  </td>
                ))}
                <th scope="row">
                  {times > 0 ? (
                    `×${times}`
                  ) : (
                    <span class="never">
                      <s>×{multiplier(line, 'fixed')}</s> never
                    </span>
                  )}
                </th>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rules === 'original' && (
        <p>
          “low” is any of{' '}
          <span>
            {LOW.map((symbol) => (
              <Picture key={symbol} symbol={symbol} machine={machine} />
            ))}
          </span>
        </p>
      )}
    </div>
  );
}

/** One thing to a reel: its symbol, or a word for its choices. */
function Window({ among, machine }: { among: Among; machine: ModelName }): VNode {
  if (among === ONLY_SEVEN) return <Picture symbol={SEVEN} machine={machine} />;
  return <>{among === ANY ? 'any' : among === LOW ? 'low' : 'other'}</>;
}

function Picture({ symbol, machine }: { symbol: number; machine: ModelName }): VNode {
  return (
    <svg role="img" aria-label={symbolName(symbol, machine)} viewBox="-1 -1 10 10">
      <path d={glyphPath([MODELS[machine].graphic(codeOf(symbol))])} />
    </svg>
  );
}
