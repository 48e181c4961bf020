import picture from '../../../../assets/page/wheel.png';
import type { Card } from '../card.ts';

export const wheel: Card = {
  id: 'wheel',
  title: 'Wheel-Of-Fortune',
  origin: 'Atari ST',
  blurb: 'The word game for two or three at one screen, with 312 puzzles and room for your own.',
  picture,
  display: 'st-colour',
  pixelAspect: 0.91,
  entrances: { 'Play alone': { rivals: 'easy' }, 'The ST’s desktop': { start: 'desktop' } },
  load: async () => (await import('./page.ts')).page,
};
