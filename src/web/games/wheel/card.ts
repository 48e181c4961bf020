import picture from '../../../../assets/page/wheel.png?no-inline';
import type { Card } from '../card.ts';

export const wheel: Card = {
  id: 'wheel',
  title: 'Wheel-Of-Fortune',
  origin: 'Atari ST',
  blurb: 'The word game, against the computer or with friends.',
  picture,
  display: 'st-colour',
  pixelAspect: 0.91,
  // They depend on each other, so Wheel has a New game dialog of its own.
  options: {},
  load: async () => (await import('./module.ts')).module,
};

/** It is reached through a room. */
export const tossUp: Card = {
  ...wheel,
  id: 'toss-up',
  title: 'Toss-up',
  blurb: 'The letters turn, and everybody answers at once.',
  load: async () => (await import('./toss-up.tsx')).tossUpModule,
};
