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
  entrances: { 'Today’s 30 spins': { daily: 'today' } },
  dailyTitle: 'Daily 30 spins',
  loadDaily: () => import('../../../games/fruit/daily.ts'),
  load: async () => (await import('./page.ts')).page,
};
