import picture from '../../../../assets/page/wheel.png';
import type { Card } from '../card.ts';

export const wheel: Card = {
  id: 'wheel',
  title: 'Wheel-Of-Fortune',
  origin: 'Atari ST',
  blurb: 'The word game for one, two or three players, with 312 puzzles and room for your own.',
  picture,
  display: 'st-colour',
  pixelAspect: 0.91,
  usual: { start: 'wheel', rivals: 'none' },
  entrances: { 'Play alone': { rivals: 'easy' }, 'ST desktop': { start: 'desktop' } },
  load: async () => (await import('./page.ts')).page,
};
