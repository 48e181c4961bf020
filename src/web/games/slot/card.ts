import picture from '../../../../assets/page/slot.png?no-inline';
import type { Card } from '../card.ts';

export const slot: Card = {
  id: 'slot',
  title: 'Slot Machine',
  origin: 'Sinclair BASIC',
  blurb: 'A type-in with a bug that swallows its own jackpot.',
  picture,
  display: 'crt',
  pixelAspect: 1,
  hasBorder: true,
  options: {
    rules: {
      label: 'Rules',
      values: [
        ['original', 'Original'],
        ['fixed', 'Fixed', 'line 420 mended'],
      ],
    },
    machine: {
      label: 'Machine',
      values: [
        ['spectrum', 'Spectrum'],
        ['zx81', 'ZX81', 'ZX81'],
      ],
    },
  },
  load: async () => (await import('./module.ts')).module,
};
