import picture from '../../../../assets/page/fruit.png?no-inline';
import type { Card } from '../card.ts';

export const fruit: Card = {
  id: 'fruit',
  title: 'Fruit Machine',
  origin: 'Klik & Play',
  blurb: 'A pub machine of the 1990s, with holds and a treasure trail.',
  picture,
  display: 'sharp',
  pixelAspect: 1,
  options: {
    games: {
      label: 'Games',
      values: [
        ['', 'Endless'],
        ['10', '10', '10 games'],
        ['30', '30', '30 games'],
      ],
    },
  },
  load: async () => (await import('./module.ts')).module,
};
