import type { VNode } from 'preact';
import type { Workings } from '../../../../games/slot/workings.ts';

type Values = Workings['variables'];

const MEANINGS: [name: keyof Values, meaning: string][] = [
  ['M', 'money'],
  ['B', 'bet'],
  ['X', 'reel 1'],
  ['Y', 'reel 2'],
  ['Z', 'reel 3'],
  ['A', 'symbol'],
  ['I', 'count'],
  ['C', 'times'],
  ['D', 'prize'],
];

export function Variables({ values, line }: { values: Values; line: number }): VNode {
  const isTossing = line >= 50 && line < 80;
  return (
    <ul class="variables" aria-label="Variables">
      {MEANINGS.map(([name, meaning]) => (
        <li key={name} class={name === 'M' ? 'wide' : undefined}>
          <code>
            <b>{name}</b> {written(values[name])}
          </code>{' '}
          <small>{name === 'D' && isTossing ? 'toss' : meaning}</small>
        </li>
      ))}
    </ul>
  );
}

/** Cut and not rounded, or a toss just under 1 would seem to have gone the wrong way. */
export function written(value: number | undefined): string {
  return value === undefined ? '?' : String(value).replace(/(\.\d\d)\d+/, '$1');
}
