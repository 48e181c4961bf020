import picture from '../../../../assets/page/fruit.png';
import type { Card } from '../card.ts';
import { basics } from './basics.ts';

export const fruit: Card = {
  ...basics,
  origin: 'Klik & Play',
  blurb: 'A pub machine of the 1990s, with holds and a treasure trail.',
  picture,
  load: async () => (await import('./page.ts')).page,
};
