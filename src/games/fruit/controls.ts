import type { Control } from '../../engine/controls.ts';
import * as layout from './layout.ts';
import type { Machine } from './machine.ts';
import { canInsert, isBroke, POUND, STAKE, stakeSource } from './rules.ts';

export const HOLDS = ['hold-1', 'hold-2', 'hold-3'];

export function controlsOf(machine: Machine): Control[] {
  return [
    ...(machine.scorecard ? [] : waysToPay(machine)),
    ...HOLDS.map((id, position) => ({
      id,
      label: `${machine.reels[position]?.held ? 'Free' : 'Hold'} ${position + 1}`,
      enabled: machine.holdOffered,
      keys: [String(position + 1)],
      area: layout.holdButton(position),
    })),
    {
      id: 'collect',
      label: 'Collect',
      enabled: machine.bank > 0,
      keys: ['C'],
      area: layout.COLLECT,
    },
    {
      id: 'start',
      label: stakeSource(machine) === 'bank' ? 'Start from bank' : 'Start',
      enabled: stakeSource(machine) !== null,
      keys: [' ', 'Enter'],
      area: layout.START,
    },
  ];
}

function waysToPay(machine: Machine): Control[] {
  return [
    {
      id: 'coin-10p',
      label: 'Insert 10p',
      enabled: canInsert(machine, STAKE),
      keys: ['T'],
      area: layout.TEN_PENCE_COIN,
    },
    {
      id: 'coin-pound',
      label: 'Insert £1',
      enabled: canInsert(machine, POUND),
      keys: ['P'],
      area: layout.POUND_COIN,
    },
    { id: 'refill', label: 'Refill', enabled: isBroke(machine), keys: ['R'], area: layout.REFILL },
  ];
}
