import picture from '../../../../assets/page/slot.png';
import type { Card } from '../card.ts';
import { basics } from './basics.ts';

export const slot: Card = {
  ...basics,
  origin: 'Sinclair BASIC',
  blurb: 'A type-in with a bug that swallows its own jackpot.',
  picture,
  load: async () => (await import('./page.ts')).page,
  loadInside: () => import('./inside/inside.tsx'),
};
