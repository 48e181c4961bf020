import picture from '../../../../assets/page/wheel.png';
import type { Card } from '../card.ts';

export const wheel: Card = {
  id: 'wheel',
  title: 'Wheel-Of-Fortune',
  origin: 'Atari ST',
  blurb: 'The word game, against the computer or with friends.',
  picture,
  display: 'st-colour',
  pixelAspect: 0.91,
  entrances: {
    'Play alone': { rivals: 'easy' },
    'Use my own words': 'Your own puzzles',
    'ST desktop': { start: 'desktop' },
  },
  load: async () => (await import('./page.ts')).page,
};
