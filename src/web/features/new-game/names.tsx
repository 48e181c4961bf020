import type { VNode } from 'preact';
import { range } from '../../../engine/lists.ts';
import { MOST_TEAMS, NAME_LENGTH } from '../../../games/wheel/rules.ts';
import { Segments } from '../../widgets/segments.tsx';
import { namelessAt, type OurWay } from './play-modes.ts';

interface NamesProps {
  way: OurWay;
  names: readonly string[];
  onChange: (names: string[]) => void;
}

export function Names({ way, names, onChange }: NamesProps): VNode {
  const sizes = range(MOST_TEAMS - 1).map((index) => [index + 2, `${index + 2}`] as const);
  return (
    <>
      {way !== 'alone' && (
        <Segments
          label={way === 'class' ? 'Teams' : 'Players'}
          choices={sizes}
          value={names.length}
          onChoose={(size) => onChange(range(size).map((seat) => names[seat] ?? ''))}
        />
      )}
      <div class="setting">
        <span aria-hidden="true">{way === 'alone' ? 'Name' : 'Names'}</span>
        <div class="names">
          {names.map((name, seat) => (
            <input
              key={seat}
              aria-label={way === 'alone' ? 'Name' : `Name ${seat + 1}`}
              placeholder={namelessAt(way, seat)}
              maxLength={NAME_LENGTH}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              value={name}
              onInput={(event) => onChange(names.with(seat, event.currentTarget.value))}
            />
          ))}
        </div>
      </div>
    </>
  );
}
