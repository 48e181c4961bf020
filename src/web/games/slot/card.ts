import picture from '../../../../assets/page/slot.png';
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
  load: async () => (await import('./page.ts')).page,
  loadInside: () => import('./inside/inside.tsx'),
};
