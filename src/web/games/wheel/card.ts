import picture from '../../../../assets/page/wheel.png';
import { LIST_FRAGMENT } from '../../../formats/link-text.ts';
import type { Card } from '../card.ts';

export const wheel: Card = {
  id: 'wheel',
  title: 'Wheel-Of-Fortune',
  origin: 'Atari ST',
  blurb: 'The word game, against the computer or with friends.',
  picture,
  display: 'st-colour',
  pixelAspect: 0.91,
  firstOptions: { rules: 'friendly', players: 'PLAYER', rivals: 'easy', file: 'GENERAL.PUZ' },
  entrances: {
    'Use my own words': 'My lists',
    'ST desktop': { start: 'desktop' },
  },
  fragment: LIST_FRAGMENT,
  dailyTitle: 'Daily puzzle',
  loadDaily: () => import('./daily.ts'),
  hasBanner: true,
  load: async () => (await import('./page.ts')).page,
};
