import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { range } from '../../../../engine/lists.ts';
import { fruitAt, STOPS, STRIPS } from '../../../../games/fruit/rules.ts';
import type { FruitView } from '../../../../games/fruit/view.ts';
import { fruitName } from '../../../../games/fruit/words.ts';
import { objectName, valueOf, verdictOn } from './decoding.ts';
import { drawIcon } from './drawings.ts';
import { Pixels } from './pixels.tsx';

/** The fruit that the original kept off the screen, and the three markers that read them. */
export function PseudoArray({ view }: { view: FruitView }): VNode {
  const table = useMemo(fruitTable, []);
  return (
    <div class="decoding">
      <div class="pseudo-array">
        {table}
        {view.reels.map((reel, position) => (
          <span
            key={position}
            class="marker"
            style={{
              '--column': reel.strip - 1,
              '--row': reel.fruit ? valueOf(reel) : -1,
              '--reel': position,
            }}
            aria-hidden="true"
          >
            <b>{position + 1}</b>
          </span>
        ))}
      </div>
      <div class="readings">
        <dl>
          {view.reels.map((reel, position) => (
            <div key={position}>
              <dt class="small-print">Reel Score #{position + 1}</dt>
              <dd>{reel.fruit ? `Row ${valueOf(reel)}: ${fruitName(reel.fruit)}` : 'Waiting'}</dd>
            </div>
          ))}
        </dl>
        <p class="verdict">{verdictOn(view)}</p>
      </div>
    </div>
  );
}

function fruitTable(): VNode {
  return (
    <table aria-label="The pseudo-array">
      <thead>
        <tr>
          <th>
            <span class="unseen">Row</span>
          </th>
          {STRIPS.map((_, strip) => (
            <th key={strip}>{objectName(strip + 1)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(STOPS).map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {STRIPS.map((_, strip) => fruitAt(strip, row)).map((fruit, strip) => (
              <td key={strip}>
                <span role="img" aria-label={fruitName(fruit)}>
                  <Pixels frame={drawIcon(fruit)} />
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
