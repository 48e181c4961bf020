import picture from '../../../../assets/page/fruit.png';
import type { Card } from '../card.ts';

export const fruit: Card = {
  id: 'fruit',
  title: 'Fruit Machine',
  origin: 'Klik & Play',
  blurb: 'A pub fruit machine from the 1990s, with holds, half wins and a treasure trail.',
  picture,
  display: 'sharp',
  pixelAspect: 1,
  load: async () => (await import('./page.ts')).page,
};
