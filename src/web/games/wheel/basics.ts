import type { Basics } from '../card.ts';

export const basics: Basics = {
  id: 'wheel',
  title: 'Wheel-Of-Fortune',
  display: 'st-colour',
  pixelAspect: 0.91,
};
