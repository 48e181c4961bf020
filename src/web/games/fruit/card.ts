import picture from '../../../../assets/page/fruit.png';
import type { Card } from '../card.ts';

export const fruit: Card = {
  id: 'fruit',
  title: 'Fruit Machine',
  origin: 'Klik & Play',
  blurb: 'A pub machine of the 1990s, with holds and a treasure trail.',
  picture,
  display: 'sharp',
  pixelAspect: 1,
  load: async () => (await import('./page.ts')).page,
  loadInside: () => import('./inside/inside.tsx'),
};
